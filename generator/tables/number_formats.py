"""A number as a spreadsheet shows it. XLSX stores 007, 25% and 1/2 as a value and a format code."""

import re
from datetime import datetime, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

_TOKEN = re.compile(r'"[^"]*"|\\.|[_*].|\[[^\]]*\]|general|am/pm|e[+-]|y+|m+|d+|h+|s+|.', re.IGNORECASE | re.DOTALL)
_MONTHS = "January February March April May June July August September October November December"
_DAYS = "Monday Tuesday Wednesday Thursday Friday Saturday Sunday"
_EXACT = Context(prec=700, rounding=ROUND_HALF_UP)


def general(value: float) -> str:
    """Fifteen digits are all that a spreadsheet keeps, so 0.1 + 0.2 is 0.3."""
    text = f"{value:.15g}" if abs(value) >= 1e10 else f"{value:.10g}"
    return f"{Decimal(text):f}" if 1e-10 < abs(value) < 1 else text.upper()


def _literal(token: str) -> str:
    if token[0] == "[":
        return token[2:-1].partition("-")[0] if token[1] == "$" else ""
    return token[1:-1] if token[0] == '"' else token[1:] if token[0] == "\\" else "" if token[0] in "_*" else token


def is_date(code: str) -> bool:
    return any(re.fullmatch(r"\[?(y+|m+|d+|h+|s+)\]?", token, re.IGNORECASE) for token in _TOKEN.findall(code[:255]))


def shown(value: float, code: str, epoch: datetime) -> str:
    if code in ("General", "@", ""):
        return general(value)
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(code[:255]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    if is_date(code):
        # This one code stands for the reader's own short date, which the file doesn't record.
        return _date(value, _TOKEN.findall("yyyy-mm-dd") if code == "mm-dd-yy" else sections[0], epoch)
    index = 1 if value < 0 and len(sections) > 1 else 2 if value == 0 and len(sections) > 2 else 0
    text = _number(abs(value), sections[index]).strip()
    return f"-{text}" if value < 0 and index == 0 and re.search("[1-9]", text) else text


def _number(value: float, tokens: list[str]) -> str:
    slots = [index for index, token in enumerate(tokens) if token in ("0", "#", "?")]
    if not slots:
        return "".join(general(value) if t.lower() in ("general", "@") else _literal(t) for t in tokens)
    start, end = slots[0] - (tokens[: slots[0]][-1:] == ["."]), slots[-1] + 1
    while end < len(tokens) and (tokens[end] in (",", "/") or tokens[end].isdigit()):
        end += 1
    pattern = "".join(tokens[start:end])
    exact = _EXACT.multiply(Decimal(f"{value:.15g}"), 100 ** min(tokens.count("%"), 2))
    if fraction := re.fullmatch(r'([#0?]+["\\ ]+)?[#0?]+/([#0?]{1,6}|[1-9]\d{0,5})', pattern):
        digits = _fraction(Fraction(exact), fraction[2], mixed=bool(fraction[1]))
    elif scientific := re.fullmatch(r"[#0]*\.?([#0]*)e[+-][#0]+", pattern, re.IGNORECASE):
        digits = f"{float(exact):.{len(scientific[1])}E}"
    else:
        digits = _digits(exact.scaleb(-3 * (len(pattern) - len(pattern.rstrip(",")))), tokens[start:end])
    return "".join([*map(_literal, tokens[:start]), digits, *map(_literal, tokens[end:])])


def _digits(value: Decimal, tokens: list[str]) -> str:
    point = tokens.index(".") if "." in tokens else len(tokens)
    before, after = tokens[:point], [token for token in tokens[point:] if token in ("0", "#", "?")]
    whole, _, decimals = f"{value.quantize(Decimal(1).scaleb(-len(after)), context=_EXACT):f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    if "," in "".join(before).rstrip(","):
        whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole)
    else:
        # Digits fill the slots from the right, around literals such as the dash of 000-000.
        rest, whole = whole, ""
        for token in reversed([token for token in before if token != ","]):
            rest, whole = (rest[:-1], rest[-1:] + whole) if token in "0#?" else (rest, _literal(token) + whole)
        whole = rest + whole
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(value: Fraction, below: str, *, mixed: bool) -> str:
    fixed = below[0] in "123456789"
    denominator = int(below) if fixed else value.limit_denominator(10 ** len(below) - 1).denominator
    numerator = round(value * denominator)
    whole, numerator = divmod(numerator, denominator) if mixed else (0, numerator)
    return f"{whole or ''} {numerator}/{denominator}".strip() if numerator else str(whole)


def _date(value: float, tokens: list[str], epoch: datetime) -> str:
    seconds = round(value * 86400)
    # Spreadsheets count a 29 February 1900.
    moment = epoch + timedelta(days=0 < value < 60 and epoch.year < 1900, seconds=seconds)
    codes = [token.lower() for token in tokens]
    units = [(i, code.strip("[]")[0]) for i, code in enumerate(codes) if re.fullmatch(r"\[?[ymdhs]+\]?", code)]
    around = zip([(0, ""), *units], units, [*units[1:], (0, "")], strict=False)
    minutes = {index for (_, last), (index, _), (_, following) in around if last == "h" or following == "s"}
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    parts = []
    for index, (token, code) in enumerate(zip(tokens, codes, strict=True)):
        if code == "am/pm":
            parts.append("AM" if moment.hour < 12 else "PM")
        elif index not in dict(units):
            parts.append(_literal(token))
        elif code[0] == "[":
            parts.append(str(seconds // {"h": 3600, "m": 60}.get(code[1], 1)).zfill(len(code) - 2))
        elif code[0] == "y":
            parts.append(str(moment.year)[-2 if len(code) < 3 else 0 :])
        elif code[0] in "md" and len(code) > 2:
            name = _MONTHS.split()[moment.month - 1] if code[0] == "m" else _DAYS.split()[moment.weekday()]
            parts.append(name[:3] if len(code) == 3 else name)
        else:
            month = moment.minute if index in minutes else moment.month
            parts.append(str({"m": month, "d": moment.day, "h": hour, "s": moment.second}[code[0]]).zfill(len(code)))
    return "".join(parts)
