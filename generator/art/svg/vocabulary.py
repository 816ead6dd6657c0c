"""The allow-lists. An element, attribute or property that is on none of them is reported."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_BOX = "x y width height"
_VIEW = "viewBox preserveAspectRatio"
_GLYPH_POSITIONS = "x y dx dy rotate"
_GRADIENT = "href gradientUnits gradientTransform spreadMethod"
ATTRIBUTES = {
    "svg": _words(f"{_BOX} {_VIEW} version baseProfile zoomAndPan contentScriptType contentStyleType"),
    "symbol": _words(f"{_BOX} {_VIEW}"),
    "g": _words(""),
    "switch": _words(""),
    "a": _words("href target rel download"),
    "use": _words(f"{_BOX} href"),
    "image": _words(f"{_BOX} href preserveAspectRatio decoding crossorigin"),
    "path": _words("d"),
    "rect": _words(f"{_BOX} rx ry"),
    "circle": _words("cx cy r"),
    "ellipse": _words("cx cy rx ry"),
    "line": _words("x1 y1 x2 y2"),
    "polyline": _words("points"),
    "polygon": _words("points"),
    "text": _words(_GLYPH_POSITIONS),
    "tspan": _words(_GLYPH_POSITIONS),
    "textPath": _words("href startOffset"),
    "linearGradient": _words(f"{_GRADIENT} x1 y1 x2 y2"),
    "radialGradient": _words(f"{_GRADIENT} cx cy r fx fy fr"),
    "stop": _words("offset"),
    "pattern": _words(f"{_BOX} {_VIEW} href patternUnits patternContentUnits patternTransform"),
    "clipPath": _words("clipPathUnits"),
    "mask": _words(f"{_BOX} maskUnits maskContentUnits"),
}
"""The elements that are read, each with the attributes that it heeds."""

MEANINGFUL_ELSEWHERE = _words(f"{_BOX} {_VIEW} cx cy r rx ry x1 y1 x2 y2 dx dy d points version offset")
"""On an element that doesn't heed them, no browser does either. Editors leave them behind."""

COMMON_ATTRIBUTES = _words("""
    id class style lang role tabindex focusable name title alt label type media autofocus
    systemLanguage requiredFeatures requiredExtensions externalResourcesRequired
""")
COMMON_PREFIXES = ("data-", "aria-", "on")

NEVER_DRAWN_IN_PLACE = _words("""
    defs symbol linearGradient radialGradient stop pattern clipPath mask marker filter style
    title desc metadata script view cursor color-profile font font-face
""")
ANIMATIONS = _words("animate animateColor animateMotion animateTransform set discard")

INHERITED = _words("""
    color fill fill-opacity fill-rule clip-rule paint-order visibility
    stroke stroke-width stroke-opacity stroke-linecap stroke-linejoin stroke-miterlimit
    stroke-dasharray stroke-dashoffset
    font-family font-size font-style font-weight text-anchor dominant-baseline letter-spacing word-spacing
    text-transform white-space white-space-collapse
""")
NOT_INHERITED = _words("""
    display opacity overflow clip-path mask mask-type transform transform-origin transform-box
    stop-color stop-opacity alignment-baseline baseline-shift vector-effect
""")

ONLY_IF_PLAIN = {
    "filter": "none",
    "mix-blend-mode": "normal",
    "clip": "auto",
    "animation": "none",
    "animation-name": "none",
    "color-interpolation": "auto srgb",
}
"""Properties that are never drawn, with the values at which they change nothing."""
ONLY_IF_PLAIN_ON_LINES = {"marker-start": "none", "marker-mid": "none", "marker-end": "none"}
ONLY_IF_PLAIN_ON_IMAGES = {"image-rendering": "auto optimizequality optimizespeed smooth high-quality"}
ONLY_IF_PLAIN_ON_TEXT = {
    "font": "",
    "direction": "ltr",
    "unicode-bidi": "normal embed isolate",
    "writing-mode": "lr lr-tb horizontal-tb",
    "font-stretch": "normal 100%",
    "font-size-adjust": "none",
    "font-variant": "normal",
    "font-variant-caps": "normal",
    "font-variant-position": "normal",
    "font-variant-numeric": "normal",
    "font-variant-alternates": "normal",
    "font-variant-east-asian": "normal",
    "font-feature-settings": "normal",
    "font-variation-settings": "normal",
    "text-decoration": "none",
    "text-decoration-line": "none",
    "text-shadow": "none",
    "glyph-orientation-horizontal": "0 0deg",
}
BACKGROUNDS = ("background-color", "background")
"""Only the whole drawing can have one."""

HARMLESS = _words("""
    enable-background isolation shape-rendering text-rendering color-rendering buffered-rendering color-profile
    color-interpolation-filters flood-color flood-opacity lighting-color solid-color solid-opacity
    cursor pointer-events user-select touch-action transition will-change outline
    animation-delay animation-duration animation-timing-function animation-iteration-count animation-fill-mode
    line-height text-align text-align-last text-indent text-orientation block-progression glyph-orientation-vertical
    text-decoration-color text-decoration-style text-wrap text-wrap-mode inline-size
    shape-inside shape-subtract shape-padding shape-margin
    font-kerning kerning font-variant-ligatures font-optical-sizing marker
    position top left right bottom z-index margin vertical-align flex max-width max-height
""")
"""They are about screens, editors or the page around a drawing, or serve something that is itself reported."""
HARMLESS_PREFIXES = ("--", "-inkscape-", "-moz-", "-ms-", "-webkit-font-", "-webkit-user-", "-webkit-tap-")

PASSED_DOWN = INHERITED | {*ONLY_IF_PLAIN_ON_LINES, *ONLY_IF_PLAIN_ON_IMAGES, *ONLY_IF_PLAIN_ON_TEXT}
KNOWN_PROPERTIES = PASSED_DOWN | NOT_INHERITED | HARMLESS | {*ONLY_IF_PLAIN, *BACKGROUNDS}

STYLE_ATTRIBUTES = KNOWN_PROPERTIES - _words("""
    font mix-blend-mode text-transform text-shadow transform-box white-space white-space-collapse
    background background-color animation animation-name
""")
"""The properties that may also be written as attributes."""
