"""The user's country, which decides between A4 and Letter."""

import os
import re
import sys

_LETTER_COUNTRIES = ("US", "CA", "MX", "PH", "CL", "CO", "CR", "DO", "GT", "NI", "PA", "PR", "SV", "VE", "BZ")


def local_paper() -> str:
    return "letter" if _country() in _LETTER_COUNTRIES else "a4"


def _country() -> str:
    """The system's region counts before LANG, which some terminals set to en_US in any country."""
    asked_for = os.environ.get("LC_ALL") or os.environ.get("LC_PAPER") or ""
    return _country_of(asked_for) or _system_country() or _country_of(asked_for or os.environ.get("LANG", ""))


def _country_of(locale_name: str) -> str:
    """As in en_US.UTF-8 or zh-Hans_US. macOS adds a region that is not the language's own, as in en_US@rg=gbzzzz."""
    found = re.search(r"[@;]rg=([a-z]{2})", locale_name) or re.search(r"[_-]([A-Z]{2})(?![A-Za-z])", locale_name)
    return found[1].upper() if found else ""


def _system_country() -> str:
    if sys.platform == "win32":
        import ctypes
        import locale

        kernel, name = ctypes.windll.kernel32, ctypes.create_unicode_buffer(16)
        # Windows 10 before 2017 can only tell its format for dates and numbers.
        if hasattr(kernel, "GetUserDefaultGeoName") and kernel.GetUserDefaultGeoName(name, len(name)):
            return name.value
        return _country_of(locale.windows_locale.get(kernel.GetUserDefaultLCID(), ""))
    if sys.platform == "darwin":
        import subprocess

        try:
            answer = subprocess.run(
                ["defaults", "read", "-g", "AppleLocale"], capture_output=True, text=True, timeout=5
            )
        except (OSError, ValueError, subprocess.SubprocessError):
            return ""
        return _country_of(answer.stdout)
    return ""
