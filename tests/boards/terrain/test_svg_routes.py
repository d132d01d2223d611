"""Which line of a drawing is taken for the route, and where it lies."""

import gzip
import re
from io import BytesIO

import numpy as np
import pytest
import shapely
from PIL import Image

import mazeart
from mazeart.boards.layout.curves import as_points
from mazeart.boards.terrain.svg_route import svg_route
from mazeart.core.assets import Asset
from mazeart.core.errors import InputError
from mazeart.kernels.rng import Rng

from support import librsvg, run

BENDS = "M40 250C20 40 150 20 160 140S290 290 280 140 400 40 370 250"
LINE = f'<path d="{BENDS}" fill="none" stroke="#000"/>'
INKSCAPE = 'xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" xmlns:xlink="http://www.w3.org/1999/xlink"'
SHORT = '<path id="river" d="M10 10L60 30" fill="none" stroke="blue"/>'
OTHER = '<path id="coast" d="M10 10H400V280" fill="none" stroke="blue"/>'


def drawing(body, page='width="420" height="297" viewBox="0 0 420 297"'):
    return f'<svg xmlns="http://www.w3.org/2000/svg" {INKSCAPE} {page}>{body}</svg>'.encode()


def taken(data):
    return svg_route(Asset("way.svg", data))


@pytest.mark.parametrize(
    "shape",
    [
        f'<path d="{BENDS}"/>',
        '<path d="m4e1,2.5E2q50-3e2 100-100t100 20l-.5e2 80h120v-200"/>',
        '<path d="M40 200a60 40 20 01120-30A50 50 0 1 0 300 100a0 0 0 0 0 60 60"/>',
        '<g transform="translate(200) rotate(35 20 90) scale(.5,.7)"><polyline points="0,0 200,40 90,300"/></g>',
        '<polygon transform="matrix(.8 .1 -.2 .7 90 20)skewX(12),skewY(-8)" points="9,90 300,60 99,280"/>',
        '<rect x="60" y="40" width="250" height="5cm" rx="40"/>',
        '<ellipse cx="200" cy="150" rx="150" ry="90" transform="rotate(-20,200,150)"/>',
        '<svg x="100" y="40" width="200" height="200" viewBox="0 0 200 300"><circle cx="99" cy="150" r="90"/></svg>',
        '<line x1="20" y1="30" x2="380" y2="200"/>',
        '<path d="M200 150L300 40"/><path d="M30 30L100 250 200 150M380 250L300 40"/>',
    ],
)
def test_the_line_lies_where_another_program_draws_it(shape):
    check_against_librsvg(shape)


def check_against_librsvg(shape):
    data = drawing(
        f'<rect width="420" height="297" fill="#fff"/><g fill="none" stroke="#000" stroke-width="3">{shape}</g>'
    )
    ink = np.argwhere(np.asarray(librsvg(data, 96).convert("L")) < 128)[:, ::-1] + 0.5
    line = shapely.LineString(as_points(taken(data).line))
    assert shapely.distance(line, shapely.points(ink)).max() < 4
    assert shapely.distance(shapely.multipoints(ink), shapely.points(line.segmentize(5).coords)).max() < 1.5


@pytest.mark.parametrize(
    ("body", "reason"),
    [
        (LINE, "only"),
        (f'<image xlink:href="file:///home/me/map.png" width="420" height="297"/>{LINE}', "only"),
        (f'<defs>{OTHER}</defs><clipPath>{OTHER}</clipPath><g style="display:none">{OTHER}</g>{LINE}', "only"),
        (f'<style>.st0,.st1{{fill:none;stroke:#000}}</style><circle r="200"/><path class="st1" d="{BENDS}"/>', "only"),
        (f'<rect x="1" y="1" width="418" height="295" fill="none" stroke="red"/>{LINE}<text>Sea</text>', "only"),
        (f'<path d="{BENDS}" style="fill:#ff0;stroke:#000"/><circle r="200" fill="tan" stroke="#000"/>', "only"),
        (f"<style>/* {{ */.a{{stroke:red}}/**/#coast{{display:none!important}}</style>{OTHER}{LINE}", "only"),
        (SHORT + LINE, "longest"),
        (f'{OTHER}<g id="layer2" inkscape:label="Route">{LINE}</g>', "named"),
        (f'{OTHER}<g id="route_1_" display="none">{LINE}</g>', "named"),
        (f'{OTHER}<g id="_x30EB_" data-name="ルート">{LINE}</g>', "named"),
    ],
)
def test_the_route_is_found_among_other_things(body, reason):
    found = taken(drawing(body))
    assert np.allclose(found.line, taken(drawing(LINE)).line)
    assert found.note.code == f"routes.took_{reason}"


@pytest.mark.parametrize(
    "saved",
    [
        gzip.compress,
        lambda data: b"\xef\xbb\xbf" + data.replace(b"><", b">\r\n<"),
        lambda data: data.decode().encode("utf-16"),
        lambda data: (
            b'<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]>'
            + data.replace(b"http://www.w3.org/2000/svg", b"&ns;")
        ),
    ],
)
def test_however_it_was_saved(saved):
    assert np.array_equal(taken(saved(drawing(LINE))).line, taken(drawing(LINE)).line)


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (drawing(LINE + OTHER), "routes.unclear"),
        (drawing(f'<g id="route">{LINE}{OTHER}</g>'), "routes.unclear"),
        (drawing('<circle r="90"/><rect width="9" height="9"/>'), "routes.unclear"),
        (drawing(f'{LINE}<g id="router">{OTHER}</g>'), "routes.unclear"),
        (drawing("<text>Start</text>"), "routes.no_line"),
        (drawing('<path d="M20 20H300V250H303V17H20Z"/>'), "routes.outlined_stroke"),
        (drawing('<path d="M20 20C1 2 3" stroke="red"/>'), "pictures.svg_broken"),
        (drawing('<path d="M20 20L1e999 3" stroke="red"/>'), "pictures.svg_broken"),
        (drawing(LINE)[:-9], "pictures.svg_broken_at"),
        (b'<!DOCTYPE svg [<!ENTITY e SYSTEM "secret.txt">]>' + drawing(f"{LINE}&e;"), "pictures.svg_names_file"),
        (b"<html><body/></html>", "routes.not_svg"),
        (b"\x89PNG", "routes.not_svg"),
    ],
)
def test_what_is_no_route_is_refused(data, code):
    with pytest.raises(InputError) as caught:
        taken(data)
    assert caught.value.code == code


def test_the_command_says_which_line_it_took(tmp_path):
    (tmp_path / "way.svg").write_bytes(drawing(SHORT + LINE.replace("<path", '<path id="path7"')))
    done = run("board", "--route", tmp_path / "way.svg", "--squares", 24, "-o", tmp_path / "a.json")
    assert re.search(r"path7.*longest\s+line", done.stderr)


def test_a_line_drawn_over_a_copy_of_the_map_is_in_register_with_it():
    Image.new("RGB", (840, 594), "tan").save(picture := BytesIO(), "PNG")
    over = (
        f'<g transform="translate(30 200) scale(.5)"><image xlink:href="map.png" width="420" height="297"/>{LINE}</g>'
    )
    on_page, on_copy = (
        mazeart.board(seed=1, squares=24, map=picture.getvalue(), route=route)
        for route in (drawing(LINE), drawing(over, 'viewBox="0 0 300 500"'))
    )
    assert np.allclose(*([square.centre for square in board.squares] for board in (on_page, on_copy)), atol=0.05)
    assert on_page.squares[0].centre == pytest.approx((40, 250), abs=5)
    with pytest.raises(InputError, match="not the shape of"):
        mazeart.board(map=picture.getvalue(), route=drawing(LINE, 'viewBox="0 0 420 420"')).render("json")


def test_a_drawing_of_very_many_lines_is_refused_unless_they_are_solid_or_one_is_named():
    with pytest.raises(InputError, match="which of 601 lines"):
        taken(drawing(SHORT * 600 + LINE))
    solid = '<path d="M5 5h9v9z" stroke="red"/><circle r="4" stroke="red"/>' * 300
    for body in (solid + LINE, f'{SHORT * 600}<g id="route">{LINE}</g>'):
        assert np.allclose(taken(drawing(body)).line, taken(drawing(LINE)).line)


@pytest.mark.parametrize("seed", range(20))
def test_any_path_under_any_transform_lies_where_another_program_draws_it(seed):
    rng = Rng(seed, "path")

    def numbers(count, reach):
        forms = (rng.choice(["{:.1f}", "{:.0f}", "{:+.2e}"]) for _ in range(count))
        return rng.choice([" ", ",", " , ", "\n"]).join(form.format(rng.uniform(-reach, reach)) for form in forms)

    counts = {"l": 4, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2}
    steps = [f"{letter}{numbers(counts[letter], 20)}" for letter in rng.shuffled(list(counts))[:4]]
    radii = f"{rng.uniform(12, 30)} {rng.uniform(12, 30)}"
    steps.insert(rng.below(4), f"a{radii} {numbers(1, 90)} {rng.below(2)}{rng.below(2)}{numbers(2, 20)}")
    moves = [f"rotate({numbers(1, 180)})", f"skewX({numbers(1, 15)})", f"translate({numbers(2, 20)})", "scale(-1 1)"]
    path = f'<path d="M0 0{"".join(steps)}" transform="{" ".join(rng.shuffled(moves)[:3])}"/>'
    check_against_librsvg(f'<g transform="translate(210 150)" stroke-linejoin="round">{path}</g>')
