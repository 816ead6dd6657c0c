"""Commands for the user to type, quoted for their shell."""

import os
import re
import shlex
import sys

from generator.core.patterns import pattern

_PLAIN_ON_WINDOWS = pattern(r"[\w.:/\\+=-]+")
_SPECIAL_IN_POWERSHELL = pattern('[$`"“”„]')


def command_line(*words: str) -> str:
    if sys.platform != "win32" or os.environ.get("MSYSTEM"):  # Git Bash sets that.
        return shlex.join(words)
    return " ".join(map(_for_windows, words))


def path_argument(path: str) -> str:
    """A name that starts with a dash would be taken for a flag."""
    return os.path.join(os.curdir, path) if path.startswith("-") else path


def _for_windows(word: str) -> str:
    """Double quotes serve both cmd and PowerShell, but for a few characters."""
    if _PLAIN_ON_WINDOWS.fullmatch(word):
        return word
    in_cmd = "PROMPT" in os.environ  # PowerShell doesn't set it.
    if not in_cmd and _SPECIAL_IN_POWERSHELL.search(word):
        return "'" + re.sub("(['‘’‚‛])", r"\1\1", word) + "'"
    if in_cmd and word.count("%") > 1:
        # Even in quotes, cmd takes %name% for a variable.
        return "^%".join(_in_double_quotes(part) if part else "" for part in word.split("%"))
    return _in_double_quotes(word)


def _in_double_quotes(word: str) -> str:
    """A backslash just before a quote would escape it."""
    doubled = re.sub(r'(\\+)(?="|$)', r"\1\1", word)
    return '"' + doubled.replace('"', '""') + '"'
