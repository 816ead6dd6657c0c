"""A page of each script, set by pnpkit and by Chromium in the same fonts.

`python -m tests.text.beside_a_browser FOLDER` writes each pair side by side, with their difference, to be looked at.
"""

import html
import io
import sys
import tempfile
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter

import generator
from generator.text.shipped import builtin_path, package_folder
from tests.browser import chromium
from tests.support import write

PAGES = {
    "en": "AVATAR, Toy and WAVE: the official waffle flies off to Yvette’s “Tavern”, at 7:15 (or later), and stays.",
    "ru": "Возьмите две карты, затем сбросьте одну. Γειά σου κόσμε. Tiếng Việt rất đẹp, ǟ và x̂ cũng vậy.",
    "he": "קח 2 קלפים (או 3) ושלם 10% מהזהב כדי לקבל Haste Token עד סוף התור. שׁוֹמֵר הַלַּיְלָה אינו יכול לתקוף!",
    "ar": "اسحب بطاقتين (أو ٣) ثم ادفع 25 نقطة لتحصل على Haste. لا يمكن للخصم أن يهاجم، وَيَفْقِدُ كُلَّ ذَهَبِهِ.",
    "hi": "दो पत्ते खींचें और किसी एक प्रतिद्वंद्वी को 3 अंक दें। क्षत्रिय की यह शक्ति पूरे दौर तक चलती है, फिर कार्ड हटाएँ।",
    "th": "จั่วการ์ดสองใบแล้วทิ้งหนึ่งใบผู้เล่นฝ่ายตรงข้ามทุกคนเสียพลังชีวิต 2 หน่วยจนกว่าจะจบเทิร์นนี้ น้ำที่ป่าปู่",
    "ja": "カードを2枚引く。その後「ショートソード」を持つクリーチャー1体に3点のダメージを与える。直ちに骨を捨てる。",
    "zh-Hans": "抽两张牌，然后弃一张牌。每个对手失去1点生命，直到回合结束。骨头不能被摧毁。",
    "ko": "카드를 두 장 뽑은 다음 한 장을 버립니다. 각 상대는 생명 1점을 잃습니다.",
}
WIDTH, HEIGHT, MARGIN, SIZE, LEADING, ZOOM = 384, 192, 24, 20, 1.5, 2
"""In a browser's pixels."""
_MM = 25.4 / 96
_FONTS = [
    builtin_path("sans"),
    *(
        next((package_folder(f"fontpkg_{name}") / "files").iterdir())
        for name in ("heebo", "noto_sans_arabic", "noto_sans_devanagari", "noto_sans_thai")
    ),
    package_folder("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf",
]
_BASELINE = (SIZE * LEADING + 0.689 * SIZE) / 2


def by_pnpkit(language, folder):
    text = {"text": PAGES[language], "x": MARGIN * _MM, "y": MARGIN * _MM, "width": (WIDTH - 2 * MARGIN) * _MM}
    text |= {"size": SIZE * 0.75, "leading": LEADING, "color": "black", "hyphenate": False}
    page = {"size": f"{WIDTH * _MM}mm x {HEIGHT * _MM}mm", "front": {"elements": [{"text": text}]}}
    pack = write({"pack.yaml": {"language": language, "components": {"page": page}}}, Path(folder, language))
    printing = generator.Printing(formats=["svg"])
    assert not generator.kit(pack, only=["page"], printing=printing, out=pack / "out").problems
    return next(pack.glob("out/svg/pieces/*/*.svg"))


def _web_page(language):
    faces = "".join(
        f"@font-face{{font-family:f{number};src:url('{path.as_uri()}');font-weight:100 900}}"
        for number, path in enumerate(_FONTS)
    )
    families = ",".join(f"f{number}" for number in range(len(_FONTS)))
    # The line's height is the first font's alone, as it is in pnpkit, where a browser would make room for each.
    top = MARGIN + _BASELINE - (SIZE * LEADING + (0.935 - 0.265) * SIZE) / 2
    style = (
        f"position:absolute;left:{MARGIN}px;top:{top}px;width:{WIDTH - 2 * MARGIN}px;"
        f"font:{SIZE}px/{LEADING} {families};"
        "line-break:strict;text-spacing-trim:space-all;text-autospace:no-autospace;text-rendering:geometricPrecision;"
        f"word-break:{'keep-all' if language == 'ko' else 'normal'}"
    )
    text = html.escape(PAGES[language])
    return f'<meta charset=utf-8><style>{faces}</style><div lang={language} dir=auto style="{style}">{text}</div>'


def pair(page, language, folder):
    """Both are drawn by the browser, pnpkit's from its SVG of outlines, so that only the setting can differ."""
    theirs = Path(folder, f"{language}.html")
    theirs.write_text(_web_page(language), "utf-8")
    pictures = []
    for file in (by_pnpkit(language, folder), theirs):
        page.goto(file.absolute().as_uri())
        page.evaluate("document.fonts.ready")
        pictures.append(Image.open(io.BytesIO(page.screenshot())).convert("L"))
    return pictures


def new_page(browser):
    return browser.new_page(device_scale_factor=ZOOM, viewport={"width": WIDTH, "height": HEIGHT}, offline=True)


def stray_ink(one, other):
    """The share of the ink that has none of the other's within a pixel and a half, which is 0.075 em."""
    stray = total = 0
    for own, beside in ((one, other), (other, one)):
        ink = own.point(lambda level: 255 * (level < 110))
        reach = beside.point(lambda level: 255 * (level < 200)).filter(ImageFilter.MaxFilter(3 * ZOOM + 1))
        stray += ImageChops.subtract(ink, reach).histogram()[255]
        total += ink.histogram()[255]
    return stray / total


def main(out):
    Path(out).mkdir(parents=True, exist_ok=True)
    with chromium() as browser, tempfile.TemporaryDirectory() as folder:
        page = new_page(browser)
        for language in PAGES:
            ours, theirs = pair(page, language, folder)
            sheet = Image.new("RGB", (3 * ours.width, ours.height))
            for index, picture in enumerate((ours, theirs, Image.merge("RGB", (ours, theirs, theirs)))):
                sheet.paste(picture, (index * ours.width, 0))
            sheet.save(Path(out, f"{language}.png"))
            print(f"{language}: {stray_ink(ours, theirs):.2%} of the ink is astray")


if __name__ == "__main__":
    main(sys.argv[1])
