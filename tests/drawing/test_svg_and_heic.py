import gzip
from base64 import b64encode
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from mazeart.core import limits
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.drawing.images import encode_png, open_picture

from support import librsvg

SPACES = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
DISC = '<circle cx="20" cy="10" r="8" fill="#f00"/>'
RED = encode_png(Image.new("RGB", (4, 2), "red"))


def svg(body=DISC, size='viewBox="0 0 40 20"'):
    return f"<svg {SPACES} {size}>{body}</svg>"


def embedded(data, kind):
    return f'<image width="40" height="20" xlink:href="data:{kind};base64,{b64encode(data).decode()}"/>'


def opened(text, side=200):
    return open_picture(Asset("art.svg", text.encode() if isinstance(text, str) else text), side)


def code_of(text):
    with pytest.raises(InputError) as refusal:
        opened(text)
    assert "art.svg" in str(refusal.value)
    return refusal.value.code


ILLUSTRATOR = f"""<?xml version="1.0" encoding="utf-8"?>
<!-- Generator: a drawing program -->
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [
<!ENTITY ns_svg "http://www.w3.org/2000/svg"><!ENTITY ns_ai "urn:editor"><!ENTITY st0 "fill:#f00;">]>
<svg xmlns="&ns_svg;" xmlns:i="&ns_ai;" viewBox="0 0 40 20" xml:space="preserve"><switch>
<foreignObject requiredExtensions="&ns_ai;"><i:ref href="#own"/></foreignObject>
<g i:extraneous="self">{DISC.replace('fill="#f00"', 'style="&st0;"')}</g></switch><i:pgf id="own">AAAA</i:pgf></svg>"""


@pytest.mark.parametrize(
    "saved",
    [
        ILLUSTRATOR,
        "\ufeff\n<!-- first -->" + svg(),
        svg(size='width="40mm" height="20mm" viewBox="0 0 40 20"'),
        svg(size='width="100%" height="100%" viewBox="0 0 40 20"'),
        f'<svg viewBox="0 0 40 20">{DISC}</svg>',
        gzip.compress(svg().encode()),
        svg().encode("utf-16"),
        ('<?xml version="1.0" encoding="Shift_JIS"?>' + svg("<title>丸</title>" + DISC)).encode("shift_jis"),
        svg(f'<a href="page.html">{DISC}</a>'),
        svg(
            '<style>@font-face{src:url(a.woff)} g>.a{fill:red}</style><g><circle class="a" cx="20" cy="10" r="8"/></g>'
        ),
        svg(f'<defs><g id="d">{DISC}</g></defs><use href="#d"/>'),
        svg(embedded(svg().encode(), "image/svg+xml")),
    ],
    ids=range(12),
)
def test_an_svg_as_editors_save_it_is_drawn_at_the_size_asked(saved):
    picture = opened(saved)
    assert picture.size == (200, 100)
    ours = Image.alpha_composite(Image.new("RGBA", picture.size, "white"), picture).convert("RGB")
    theirs = librsvg(
        svg('<path d="M0 0H40V20H0z" fill="#fff"/>' + DISC, 'width="200" height="100" viewBox="0 0 40 20"').encode()
    )
    assert np.abs(np.asarray(ours, int) - np.asarray(theirs.convert("RGB"))).mean() < 1


def test_without_a_side_an_svg_has_its_own_size():
    assert opened(svg(size='width="48" height="96"'), None).size == (48, 96)
    assert opened(svg(size='width="48" height="96"')).size == (100, 200)


def test_embedded_pictures_and_text_are_drawn():
    assert opened(svg(embedded(RED, "image/png"))).getpixel((100, 50)) == (255, 0, 0, 255)
    lines = [("Unknown", "Hi"), ("Lilita One", "Hi"), ("Unknown", "猫"), ("Unknown", "犬")]
    drawn = [opened(svg(f'<text y="15" font-family="{face}">{words}</text>')) for face, words in lines]
    assert all(each.getbbox() for each in drawn) and len({each.tobytes() for each in drawn}) == 4


@pytest.mark.parametrize(
    "body",
    [
        '<image width="40" height="20" href="FILE"/>',
        '<image width="40" height="20" xlink:href=" file://FILE"/>',
        '<s:image xmlns:s="http://www.w3.org/2000/svg" xmlns:l="http://www.w3.org/1999/xlink" l:href="FILE"/>',
        '<image href="#/../FILE"/>',
        '<filter id="f"><feImage href="FILE"/></filter>',
        '<use href="FILE#part"/>',
        '<path d="M0 0H9V9z" style="fill:url(\'FILE#paint\')"/>',
        '<style>@import "FILE";</style>',
    ],
)
def test_an_svg_that_names_another_file_is_refused(body, tmp_path):
    (tmp_path / "red.png").write_bytes(RED)
    text = svg(body.replace("FILE", (tmp_path / "red.png").as_posix()))
    for each in (text, svg(embedded(gzip.compress(text.encode()), "text/plain"))):
        assert code_of(each) == "pictures.svg_names_file"


def test_an_entity_may_not_name_a_file(tmp_path):
    text = f'<!DOCTYPE svg [<!ENTITY a SYSTEM "{tmp_path}/a.txt">]>' + svg("<text>&a;</text>")
    assert code_of(text) == "pictures.svg_names_file"


def test_a_huge_svg_is_refused(monkeypatch):
    uses = "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 10 + "</g>" for n in range(9))
    nested = svg()
    for _ in range(5):
        nested = svg(embedded(nested.encode(), "image/svg+xml"))
    for text in (
        svg(f'<g id="g0">{DISC}</g>{uses}'),
        svg("<g>" * 3000 + "</g>" * 3000),
        svg('<filter id="f"><feTurbulence numOctaves="1000000"/></filter>'),
        '<!DOCTYPE svg [<!ENTITY a "aaaa"><!ENTITY b "&a;&a;">]>' + svg("<text>&b;</text>"),
        svg('<filter id="f" width="2000" height="2000"><feGaussianBlur stdDeviation="9999"/></filter>'),
        svg('<filter id="f"><feMorphology radius="40"/></filter>'),
        nested,
    ):
        assert code_of(text) == "pictures.svg_too_heavy"
    monkeypatch.setattr(limits.SVG_BYTES, "most", 100_000)
    monkeypatch.setattr(limits.SVG_ELEMENTS, "most", 100)
    for text in (
        gzip.compress(svg(" " * 200_000).encode()),
        svg(DISC * 101),
        f'<!DOCTYPE svg [<!ENTITY a "{"a" * 1000}">]>' + svg(f"<text>{'&a;' * 1000}</text>"),
    ):
        assert code_of(text) == "pictures.svg_too_big"


def test_drawing_that_takes_too_long_is_stopped(monkeypatch):
    monkeypatch.setattr(limits.SVG_SECONDS, "most", 0)
    assert code_of(svg(DISC * 3)) == "pictures.svg_too_slow"


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (svg()[:-9], "pictures.svg_broken_at"),
        (gzip.compress(svg().encode())[:40], "pictures.svg_broken"),
        (svg(size='width="0" height="0"'), "pictures.svg_broken"),
        (svg(embedded(b"nothing", "image/png")), "pictures.svg_broken"),
        ("<html><p>Not found</p></html>", "drawing.not_a_picture"),
        (b"\0\0\0\x18ftypheic" + bytes(40), "drawing.not_a_picture"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_refused(data, code):
    assert code_of(data) == code


def test_a_heic_photo_is_upright():
    """It is stored on its side, with its red half on the left."""
    picture = open_picture(Asset("photo", Path(__file__).with_name("turned.heic").read_bytes()))
    assert picture.size == (64, 128)
    assert np.allclose([picture.getpixel((32, y)) for y in (20, 108)], [(255, 0, 0, 255), (0, 0, 255, 255)], atol=12)
