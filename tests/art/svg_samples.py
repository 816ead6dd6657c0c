"""Small drawings of one feature each: those that must look as in a browser, and those that must be reported."""

import base64

from tests.packs.builders import encoded, halves

HEAD = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
BOX = 'x="20" y="20" width="60" height="40"'
STOPS = '<stop stop-color="red"/><stop offset="1" stop-color="blue"/>'
STAR = "M50 5L77 90L5 37H95L23 90Z"
RING = "M10 10H90V90H10ZM30 30H70V70H30Z"
PNG = "data:image/png;base64," + base64.b64encode(encoded(halves())).decode()
DOT = '<circle cx="5" cy="5" r="4" fill="red"/>'
ALL = '<rect width="100" height="100" fill="navy" {}/>'


def whole(body, root='viewBox="0 0 100 100"'):
    return body if body.startswith(("<svg xmlns", "<?xml")) else f"<svg {HEAD} {root}>{body}</svg>"


def rect(attributes=""):
    return f"<rect {BOX} {attributes}/>"


def line(attributes):
    return f'<path d="M15 85L50 25L65 85L85 50" fill="none" stroke="navy" {attributes}/>'


def thick(attributes):
    return line(f'stroke-width="9" {attributes}')


def text(attributes="", content="Hag", at='x="20" y="55"'):
    return f'<g font-family="mono" font-size="25"><text {at} {attributes}>{content}</text></g>'


def fine_text(attributes, content="Hag", at='x="200" y="550"'):
    """In small units, because Chromium rounds a font's heights to whole ones."""
    return f'<text transform="scale(.1)" font-family="mono" font-size="250" {at} {attributes}>{content}</text>'


def sheet(css, attributes=""):
    return f'<style>{css}</style><g class="g"><circle r="15"/><rect {BOX} id="r" class="a b" {attributes}/></g>'


def gradient(kind, attributes, stops=STOPS):
    return f'<{kind}Gradient id="g" {attributes}>{stops}</{kind}Gradient>' + rect('fill="url(#g)"')


def clip(content, attributes=""):
    return f'<clipPath id="c" {attributes}>{content}</clipPath>' + ALL.format('clip-path="url(#c)"')


def mask(content, attributes=""):
    return f'<mask id="m" {attributes}>{content}</mask>' + ALL.format('mask="url(#m)"')


def pattern(attributes, content=DOT):
    return f'<pattern id="p" {attributes}>{content}</pattern>' + rect('fill="url(#p)"')


COLORS = (
    "#f80|#F80A|#ff880080|RebeccaPurple|rgb(10%,60%,30%)|rgb(200 0 90 / 50%)|rgba(0,0,255,.4)|hsl(120,80%,30%)|"
    "hwb(200 10% 20%)|lab(50 40 30)|lch(60 40 200)|oklch(0.6 0.15 30)|oklab(0.5 -0.1 0.05)|transparent|none"
)
TRANSFORMS = (
    "translate(10)|translate(10-5)|scale(.5)|scale(1.2,.5)|rotate(20)|rotate(45 50 50)|skewX(20)|skewY(-15)|scale(0)|"
    "matrix(1 .2 -.3 1 9 4)|translate(50,0) rotate(30),scale(.7)|scale(-1 1) translate(-90 20)"
)
SELECTORS = (
    "rect|.a|.a.b|#r|*|g > rect|.g .a|circle + rect|circle ~ *|[id=r]|[class~=b]|rect:last-child|:nth-child(2)|"
    "g :not(circle)|circle, rect|:root rect|rect:hover|:is(rect, p)|.none"
)
BASELINES = "middle central hanging mathematical text-before-edge text-after-edge ideographic alphabetic"
ASPECTS = ("none", "xMinYMin", "xMaxYMax meet", "xMidYMid slice", "xMinYMax slice")

DRAWN = {
    **{f"fill {color}": rect(f'fill="{color}"') for color in COLORS.split("|")},
    **{f"transform {step}": rect(f'transform="{step}"') for step in TRANSFORMS.split("|")},
    **{f"selector {selector}": sheet(selector + "{fill:red}") for selector in SELECTORS.split("|")},
    **{f"baseline {name}": fine_text(f'dominant-baseline="{name}"') for name in BASELINES.split()},
    **{
        f"length {size}": f'<rect x="5" y="5" width="{size}" height="50"/>'
        for size in ("60px", ".5in", "2cm", "15mm", "40pt", "3pc", "70%", "3em", "5e1")
    },
    **{f"image {how}": f'<image href="{PNG}" {BOX} preserveAspectRatio="{how}"/>' for how in ASPECTS},
    **{f"inner svg {how}": f'<svg {BOX} viewBox="1 1 8 8" preserveAspectRatio="{how}">{DOT}</svg>' for how in ASPECTS},
    **{f"cap {cap}": thick(f'stroke-linecap="{cap}"') for cap in ("round", "square")},
    **{f"join {join}": thick(f'stroke-linejoin="{join}"') for join in ("round", "bevel")},
    **{f"miter limit {limit}": thick(f'stroke-miterlimit="{limit}"') for limit in (1, 10)},
    **{f"anchor {side}": text(f'text-anchor="{side}"', at='x="60" y="50"') for side in ("middle", "end")},
    **{f"spread {how}": gradient("linear", f'x1=".4" x2=".6" spreadMethod="{how}"') for how in ("repeat", "reflect")},
    **{
        f"dashes on {tag.split()[0]} {len(tag)}": f'<{tag} stroke="red" stroke-width="6" stroke-dasharray="30 45"/>'
        for tag in (
            f"rect {BOX}",
            f'rect {BOX} rx="12"',
            'circle cx="50" cy="50" r="35"',
            'ellipse cx="50" cy="50" rx="40" ry="20"',
        )
    },
    "corners of two radii": rect('rx="28" ry="9"'),
    "corners by ry": rect('ry="99"'),
    "polygon": '<polygon points="10,10 90-0 50.5.9e2"/>',
    "polyline": '<polyline points="10 10 90 20 50 90" fill="gold" stroke="red" stroke-width="5"/>',
    "line": '<line x1="10%" y2="90" x2="90" stroke="red" stroke-width="5%"/>',
    "curves": '<path d="M10 50Q30 0 50 50T90 50C90 90 70 90 60 70S20 90 10 50z"/>',
    "packed arcs": '<path d="M20 50a30 20 30 1160 0 5 5 0 01-30 20A0 9 0 0 0 20 90z"/>',
    "drawing on after a close": '<path d="M50 50h40v-40zq-60 0-30 40z"/>',
    "a dot of no length": '<path d="M50 50h0" stroke="red" stroke-width="30" stroke-linecap="round"/>',
    "a closed dot": '<path d="M50 50z" stroke="red" stroke-width="30" stroke-linecap="round"/>',
    "even-odd": f'<path d="{STAR}" fill-rule="evenodd"/>',
    "dashes": thick('stroke-dasharray="16,9,5"'),
    "dash offset": thick('stroke-dasharray="20 12" stroke-dashoffset="-9"'),
    "dotted": thick('stroke-dasharray="0 16" stroke-linecap="round"'),
    "a stroke of no width": line('stroke-width="0"'),
    "stroke opacity": rect('fill="red" stroke="blue" stroke-width="14" stroke-opacity="50%"'),
    "paint order": rect('fill="gold" stroke="blue" stroke-width="14" paint-order="stroke"'),
    "current colour": f'<g color="teal" fill="currentColor"><rect {BOX} color="red"/></g>',
    "inherit": f'<g fill="red" opacity=".6"><rect {BOX} fill="inherit" opacity="inherit"/></g>',
    "hidden": f'<g visibility="hidden">{DOT}<rect {BOX} visibility="visible"/></g>',
    "not displayed": f'<g display="none" filter="url(#f)"><rect {BOX} display="inline"/></g>',
    "unused effects": '<defs><filter id="f"><feBlend/></filter><marker id="k"/></defs>' + rect(),
    "specificity": sheet("#r{fill:red} .a{fill:blue}", 'fill="lime"'),
    "important": sheet(".a{fill:red !important}", 'style="fill:blue"'),
    "style with comments": rect('style="/* a */ FILL : Red /* b */;;"'),
    "variables": sheet(":root{--a:red;--b:var(--a)} rect{fill:var(--b);stroke:var(--c,rgb(0,0,255));stroke-width:8}"),
    "a dark theme": sheet("@media (prefers-color-scheme: dark){rect{fill:red}}"),
    "all media": sheet("@media all{rect{fill:red}}"),
    "transform in CSS": rect('style="transform:translate(9px,5px) rotate(.1turn);transform-origin:center"'),
    "transform about its own box": rect(
        'style="transform:rotate(30deg);transform-box:fill-box;transform-origin:bottom left"'
    ),
    "gradient at a slant": gradient("linear", 'x2="100%" y2="100%"'),
    "gradient in user space": gradient("linear", 'gradientUnits="userSpaceOnUse" x1="30" x2="60%"'),
    "gradient turned": gradient("linear", 'gradientTransform="rotate(70)"'),
    "gradient of one stop": gradient("linear", "", '<stop stop-color="red"/>'),
    "gradient of no stops": gradient("linear", "", ""),
    "gradient with a step": gradient("linear", "", '<stop offset="50%" style="stop-color:red"/><stop offset=".2"/>'),
    "gradient fading out": gradient("radial", "", '<stop stop-color="red"/><stop offset="1" stop-opacity="0"/>'),
    "gradient from another": f'<linearGradient id="h" y2="1">{STOPS}</linearGradient>'
    + gradient("linear", 'xlink:href="#h"', ""),
    "gradient on a curve": f'<linearGradient id="g" x2="0" y2="1">{STOPS}</linearGradient>'
    '<path d="M9 90C9-20 90-20 90 90" fill="url(#g)"/>',
    "radial, off centre": gradient("radial", 'cx=".3" cy="20%" r=".7"'),
    "radial, reflected": gradient("radial", 'r=".2" spreadMethod="reflect"'),
    "pattern": pattern('width="12" height="12" patternUnits="userSpaceOnUse" patternTransform="rotate(20)"'),
    "pattern by shares": pattern('x=".1" width=".25" height=".5" viewBox="0 0 10 10"'),
    "pattern of a picture": pattern(
        'width="1" height="1" patternContentUnits="objectBoundingBox"',
        f'<image href="{PNG}" transform="scale(.0025 .005)"/>',
    ),
    "clip": clip(f'<path d="{STAR}" transform="scale(.8)"/>', 'transform="translate(9)"'),
    "clip, even-odd": clip(f'<path d="{RING}" style="clip-rule:evenodd"/>'),
    "clip of shapes that overlap": clip('<circle cx="40" cy="40" r="30"/><path d="M30 30V90C50 99 70 99 90 90V30z"/>'),
    "clip by shares": clip(
        '<circle cx=".5" cy=".5" r=".4"/>', 'clipPathUnits="objectBoundingBox" transform="translate(9)"'
    ),
    "clip by use": f'<defs><rect {BOX} id="r"/></defs>' + clip('<use href="#r" y="20"/>'),
    "clip by text": clip('<text y="70" font-size="70" font-family="mono">Ab</text>'),
    "clip of a clip": f'<clipPath id="d">{rect()}</clipPath>' + clip('<circle r="70"/>', 'clip-path="url(#d)"'),
    "clip of nothing": clip(""),
    "mask of white shapes": mask(f'<path d="{STAR}" fill="#fff"/>', f'maskUnits="userSpaceOnUse" {BOX}'),
    "mask by opacity": mask('<circle cx="50" cy="50" r="30" fill="#d9d9d9"/>', 'style="mask-type:alpha"'),
    "use": f'<defs><rect {BOX} id="r"/></defs><use xlink:href="#r" x="9" y="30" fill="red" transform="scale(.8)"/>',
    "use, clipped": f'<clipPath id="c"><circle r="60"/></clipPath><rect {BOX} id="r"/>'
    '<use href="#r" y="35" fill="red" clip-path="url(#c)"/>',
    "symbol": f'<symbol id="s" viewBox="0 0 7 7">{DOT}</symbol><use href="#s" {BOX}/>',
    "overflow": f'<svg {BOX} overflow="visible"><circle r="18"/></svg>',
    "switch": f'<switch><circle r="50" systemLanguage="tlh"/>{rect()}<circle r="30"/></switch>',
    "link": f'<a href="#top" fill="red">{rect()}</a>',
    "image of one side": f'<image href="{PNG}" y="9" width="80" opacity=".5"/>',
    "viewBox moved": whole(rect(), 'viewBox="10 -20 100 100"'),
    "size without viewBox": whole(rect(), 'width="1in" height="72pt"'),
    "size unlike viewBox": whole(
        ALL.format(""), 'width="80" height="80" viewBox="0 0 100 50" preserveAspectRatio="xMinYMax"'
    ),
    "size as shares": whole(rect(), 'width="100%" height="100%" viewBox="0 0 100 100" opacity=".5"'),
    "sizes from the root's font": whole(text('font-size="2.5rem"'), 'viewBox="0 0 100 100" font-size="10"'),
    "background": whole(rect(), 'viewBox="0 0 100 100" style="background:gold"'),
    "text": text('fill="red"'),
    "text in bold italics": text('font-weight="700" font-style="italic"'),
    "text by shorthand": text('style="font:italic bold 1.2em/2 mono"'),
    "text outlined": text(
        'fill="white" stroke="black" stroke-width="6" paint-order="stroke" dominant-baseline="middle"'
    ),
    "text stroked over": text('fill="gold" stroke="black" stroke-width="2"'),
    "text hollow": text('fill="none" stroke="red"', "Åé"),
    "text spaced": text('letter-spacing="5" word-spacing="-.4em"', "a b c"),
    "text in capitals": text('style="text-transform:uppercase"'),
    "text with spaces": text("", "\n  a  <tspan> b</tspan> "),
    "text with spaces kept": text('xml:space="preserve"', " a  b"),
    "text in spans": text("", 'a<tspan fill="red" dy="-9" font-size="150%" opacity=".6">b</tspan>c'),
    "text in lines": text('text-anchor="middle"', '<tspan x="50">abc</tspan><tspan x="50" dy="1.2em">d</tspan>'),
    "text letter by letter": text('rotate="0 30"', at='x="9 40 70" y="40 60"'),
    "text raised": fine_text("", 'a<tspan baseline-shift="super">2</tspan><tspan baseline-shift="-30%">b</tspan>'),
    "text with a gradient": f'<linearGradient id="g">{STOPS}</linearGradient>'
    + text('fill="url(#g)" font-weight="bold"'),
    "text on a path": '<defs><path id="p" d="M90 800Q500-100 900 800"/></defs>'
    + fine_text('text-anchor="middle"', '<textPath href="#p" startOffset="50%">Hagen</textPath>', at=""),
    "as Inkscape writes": f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
        <svg {HEAD} xmlns:inkscape="urn:i" xmlns:sodipodi="urn:s" xmlns:rdf="urn:r" width="50mm" height="50mm"
          viewBox="0 0 100 100" version="1.1" id="svg5" inkscape:version="1.3" sodipodi:docname="a.svg">
        <sodipodi:namedview pagecolor="#ffffff"><inkscape:grid/></sodipodi:namedview><metadata><rdf:RDF/></metadata>
        <defs><inkscape:path-effect effect="spiro"/></defs><g inkscape:label="Layer 1" inkscape:groupmode="layer">
        <path d="{STAR}" sodipodi:nodetypes="cccc" style="color:#000;font-style:normal;font-variant:normal;
          font-stretch:condensed;font-size:medium;line-height:normal;font-family:Unheard;font-feature-settings:normal;
          text-indent:0;text-align:start;text-decoration:none;text-decoration-line:none;text-decoration-style:solid;
          text-decoration-color:#000;letter-spacing:normal;text-transform:none;writing-mode:lr-tb;direction:ltr;
          text-orientation:mixed;dominant-baseline:auto;baseline-shift:baseline;white-space:normal;shape-padding:0;
          clip-rule:nonzero;display:inline;overflow:visible;visibility:visible;opacity:1;isolation:auto;
          mix-blend-mode:normal;color-interpolation:sRGB;color-interpolation-filters:linearRGB;solid-color:#000;
          solid-opacity:1;vector-effect:none;fill:#fc0;stroke:#000;stroke-width:2;stroke-dasharray:none;marker:none;
          paint-order:markers fill stroke;color-rendering:auto;image-rendering:auto;shape-rendering:auto;
          enable-background:accumulate;-inkscape-stroke:none;stop-color:#000"/>
        <text xml:space="preserve" x="30" y="55" style="font-size:16px;line-height:1.25;font-family:mono;
          -inkscape-font-specification:'mono, Normal';font-variant-ligatures:normal;font-variant-caps:normal;
          letter-spacing:0px;word-spacing:0px;stroke-width:.2"><tspan sodipodi:role="line">Ace</tspan></text>
        </g></svg>""",
    "as Illustrator writes": f"""<?xml version="1.0" encoding="utf-8"?><!-- Generator -->
        <!DOCTYPE svg [<!ENTITY ns_ai "urn:ai">]>
        <svg version="1.1" id="Layer_1" {HEAD} xmlns:i="&ns_ai;" x="0px" y="0px" viewBox="0 0 100 100"
          style="enable-background:new 0 0 100 100;" xml:space="preserve" data-name="Layer 1">
        <style type="text/css">.st0{{clip-path:url(#B);fill:#E30613;stroke:#1D1D1B;stroke-miterlimit:10;}}</style>
        <switch><foreignObject requiredExtensions="&ns_ai;" width="1" height="1"><i:pgfRef/></foreignObject>
        <g i:extraneous="self"><defs><rect id="A" {BOX}/></defs>
        <clipPath id="B"><use xlink:href="#A" style="overflow:visible;"/></clipPath><path class="st0" d="{STAR}"/></g>
        </switch><i:pgf>abc</i:pgf></svg>""",
    "as Figma writes": f"""<svg {HEAD} width="100" height="100" viewBox="0 0 100 100" fill="none">
        <g clip-path="url(#clip0)"><path fill-rule="evenodd" clip-rule="evenodd" d="{RING}" fill="url(#paint0)"/></g>
        <defs><radialGradient id="paint0" cx="0" cy="0" r="1" gradientUnits="userSpaceOnUse"
          gradientTransform="translate(50 50) rotate(90) scale(50 70)">{STOPS}</radialGradient>
        <clipPath id="clip0"><rect width="80" height="80" fill="white" transform="translate(0 4)"/></clipPath>
        </defs></svg>""",
    "as icon sets write": f"""<svg {HEAD} width="1em" height="1em" viewBox="0 0 24 24" fill="none"
        stroke="currentColor" stroke-width="2" stroke-linecap="round" class="icon"
        role="img" aria-hidden="true" focusable="false">
        <title>Tick</title><desc>A tick</desc>
        <path stroke="none" d="M0 0h24v24H0z"/><path d="m5 12 5 5L20 7"/></svg>""",
}

REPORTED = {
    "Filters": rect('style="filter:blur(2px)"'),
    "Masks": mask('<circle r="80" fill="gray"/>'),
    "Markers": '<marker id="k"/>' + line('marker-end="url(#k)"'),
    "Animation": f'<rect {BOX}><set attributeName="fill" to="red"/></rect>',
    "focus": gradient("radial", 'fx=".2"'),
    "line with a gradient": f'<linearGradient id="g">{STOPS}</linearGradient>' + rect('stroke="url(#g)"'),
    "line with a pattern": '<pattern id="p"/>' + rect('stroke="url(#p)"'),
    "so many tiles": pattern('width=".001" height=".001"'),
    "repeats so often": gradient("linear", 'x2=".0001" spreadMethod="repeat"'),
    "lose their detail": '<circle r=".005" transform="scale(9000)"/>',
    "Holes": clip(f'<path d="{RING}" clip-rule="evenodd"/>{DOT}'),
    "one part of a clip": clip('<circle r="9" clip-path="url(#c)"/>'),
    "within itself": '<g id="g"><use href="#g"/></g>',
    "'#gone'": rect('fill="url(#gone)"'),
    "other files": rect('fill="url(paints.svg#a)"'),
    "embedded as data": '<image href="data:image/svg+xml,%3Csvg/%3E"/>',
    "'foreignObject'": f"<foreignObject {BOX}/>",
    "'flowRoot'": "<flowRoot/>",
    "'tref'": text("", "a<tref/>"),
    "'pathLength'": thick('pathLength="10" stroke-dasharray="1"'),
    "'textLength'": text('textLength="70"'),
    "'fil'": rect('fil="red"'),
    "'rx'": rect('style="rx:9px"'),
    "'rotate'": rect('style="rotate:9deg"'),
    "mix-blend-mode": rect('style="mix-blend-mode:multiply"'),
    "vector-effect": thick('vector-effect="non-scaling-stroke"'),
    "text-decoration": text('text-decoration="underline"'),
    "writing-mode": text('writing-mode="tb"'),
    "font-variant": text('style="font:small-caps 20px mono"'),
    "direction": text('direction="rtl"'),
    "image-rendering": f'<image href="{PNG}" style="image-rendering:pixelated"/>',
    "color-interpolation": gradient("linear", 'color-interpolation="linearRGB"'),
    "'Fancy'": text('font-family="Fancy"'),
    "'rde'": rect('fill="rde"'),
    "'context-fill'": rect('fill="context-fill"'),
    "'color(display-p3 1 0 0)'": rect('fill="color(display-p3 1 0 0)"'),
    "'var(--gone)'": rect('style="fill:var(--gone)"'),
    "'9vw'": '<circle r="9vw"/>',
    "'calc(9px + 1%)'": line('style="stroke-width:calc(9px + 1%)"'),
    "'1e99'": '<circle r="1e99"/>',
    "'arcs'": thick('stroke-linejoin="arcs"'),
    "'circle(40%)'": rect('style="clip-path:circle(40%)"'),
    "'rotateX(9deg)'": rect('style="transform:rotateX(9deg)"'),
    "'M9 9L50'": '<path d="M9 9L50"/>',
    "'scale(2)'": whole(rect(), 'viewBox="0 0 100 100" transform="scale(2)"'),
    "'text::first-letter'": sheet("text::first-letter{fill:red}"),
    "'rect:nonsense'": sheet("rect:nonsense{fill:red}"),
    "'@supports'": sheet("@supports (fill:red){rect{fill:red}}"),
    "'(min-width:9px)'": sheet("@media (min-width:9px){rect{fill:red}}"),
    "Style sheets": sheet("@import 'more.css';"),
    "Part of a style": sheet("g{rect{fill:red}}"),
    "animation": sheet("@keyframes a{to{fill:red}} rect{animation:a 1s}"),
}
"""By words of the warning."""
