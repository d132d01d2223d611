"""Clip art of the kinds that users bring."""

from PIL import Image

from mazeart.core.assets import Asset
from mazeart.drawing.images import open_picture

from support import encoded

CAT = """<g stroke="#111" stroke-width=".9" stroke-linejoin="round" fill="#f49a3a">
<path d="M30 50Q12 80 20 112H80Q88 80 70 50z"/><ellipse cx="50" cy="90" rx="16" ry="17" fill="#fff0d0"/>
<path d="M22 24V3L42 12zM78 24V3L58 12z"/><ellipse cx="50" cy="33" rx="33" ry="24"/>
<circle cx="39" cy="31" r="3" fill="#111"/><circle cx="61" cy="31" r="3" fill="#111"/>
<path d="M43 43q4 3 7-2q3 5 7 2" fill="none"/></g>"""
# No outline, a gleam, spots and a hairline.
BEETLE = """<radialGradient id="g"><stop stop-color="#8ab"/><stop offset="1" stop-color="#135"/></radialGradient>
<circle cx="50" cy="16" r="13"/><ellipse cx="50" cy="68" rx="44" ry="48" fill="url(#g)"/>
<circle cx="29" cy="55" r="8"/><circle cx="70" cy="82" r="9"/>
<path d="M48 34L53 104" stroke="#000" stroke-width=".25"/>"""
# A bold outline, with bold lines that part it.
KITE = """<g stroke="#222" stroke-width="2.6" stroke-linejoin="round">
<path d="M50 4L96 48H50zM50 116L4 48H50z" fill="#fd4"/>
<path d="M50 4L4 48H50zM50 116L96 48H50z" fill="#c22"/></g>"""


def drawn(body):
    return Asset("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 120">{body}</svg>'.encode())


def saved_as(picture, kind):
    data = encoded(picture.convert("RGB") if kind == "JPEG" else picture, kind, quality=60)
    return Asset(f"art.{kind.lower()}", data)


def on_paper(body, kind):
    picture = open_picture(drawn(body), 800)
    return saved_as(Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture), kind)
