"""Languages as messages name them. Alone, a code such as 'it', 'no' or 'he' reads as an English word."""

_WRITTEN = (
    "ar=Arabic bg=Bulgarian ca=Catalan cs=Czech cy=Welsh da=Danish de=German el=Greek en=English eo=Esperanto "
    "es=Spanish et=Estonian eu=Basque fa=Persian fi=Finnish fr=French ga=Irish gl=Galician he=Hebrew hi=Hindi "
    "hr=Croatian hu=Hungarian id=Indonesian is=Icelandic it=Italian ja=Japanese ko=Korean lt=Lithuanian lv=Latvian "
    "nb=Norwegian nl=Dutch no=Norwegian pl=Polish pt=Portuguese ro=Romanian ru=Russian sk=Slovak sl=Slovenian "
    "sr=Serbian sv=Swedish th=Thai tr=Turkish uk=Ukrainian vi=Vietnamese zh=Chinese"
)
NAMES = dict(pair.split("=") for pair in _WRITTEN.split())


def language_name(code: str) -> str:
    name = NAMES.get(code.partition("-")[0])
    return f"{name} ({code})" if name else f"the language '{code}'"
