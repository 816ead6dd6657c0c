"""Opening a source: its pack, rules, options, language and setup."""
