"""CSV, workbooks, JSON and YAML -> rows that know their place."""
