import re
from pathlib import Path

import pdf_reading
import pytest

import mazeart

from support import output_of

RED = "1 0 0 rg 0 100 432 100 re f"
FONT = "/Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>"
FAINT = "/ExtGState<</G<</ca 0.5>>>>"
FORM = "/Subtype/Form/BBox[0 0 432 648]"
TILE = "/PatternType 1/PaintType 1/TilingType 1/BBox[0 0 9 9]/XStep 9/YStep 9"
SQUARE = "100 100 50 50 re f"


def stream(entries, data):
    return f"<<{entries}/Length {len(data)}>>stream\n{data}\nendstream"


def front(content, resources="", *more, setup="/OFF[5 0 R]", page="", printer="kdp"):
    """A book whose first page has a black box and this content. Layers are objects 5 and 6, and `more` start at 7."""
    objects = [
        f"<</Type/Catalog/Pages 2 0 R/OCProperties<</OCGs[5 0 R 6 0 R]/D<<{setup}>>>>>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 432 648]/Contents 4 0 R/Resources<<{resources}>>{page}>>",
        stream("", f"200 500 72 72 re f {content}"),
        "<</Type/OCG/Name(Guides)>>",
        "<</Type/OCG/Name(Art)>>",
        *more,
    ]
    text, table = "%PDF-1.6\n", ""
    for number, each in enumerate(objects, 1):
        table += f"{len(text):010} 00000 n \n"
        text += f"{number} 0 obj\n{each}\nendobj\n"
    size = len(objects) + 1
    ending = (
        f"xref\n0 {size}\n0000000000 65535 f \n{table}trailer<</Size {size}/Root 1 0 R>>\nstartxref\n{len(text)}\n%%EOF"
    )
    Path("front.pdf").write_bytes((text + ending).encode())
    count = 18 if printer == "kdp" else 1
    options = {"paper": "6x9in", "seed": 1, "size": 4, "theme": "plain"}
    return mazeart.book(count=count, front="front.pdf", printer=printer, **options).render("pdf")


def has_red(pdf):
    page = pdf_reading.pages(pdf, 12)[0].astype(int)
    assert page.max(axis=2).min() < 60, "the black box stays"
    return (page[..., 0] - page[..., 1] > 100).any()


@pytest.mark.parametrize(
    ("layer", "setup", "printed"),
    [
        ("5 0 R", "/OFF[5 0 R]", False),
        ("6 0 R", "/OFF[5 0 R]", True),
        ("5 0 R", "/BaseState/OFF/ON[6 0 R]", False),
        ("6 0 R", "/BaseState/OFF/ON[6 0 R]", True),
        ("<</Type/OCG/Name(Screen)/Usage<</Print<</PrintState/OFF>>>>>>", "", False),
        ("<</Type/OCMD/OCGs 5 0 R>>", "/OFF[5 0 R]", False),
        ("<</Type/OCMD/OCGs[5 0 R 6 0 R]>>", "/OFF[5 0 R]", True),
        ("<</Type/OCMD/OCGs[5 0 R 6 0 R]/P/AllOn>>", "/OFF[5 0 R]", False),
        ("<</Type/OCMD/OCGs[5 0 R]/P/AllOff>>", "/OFF[5 0 R]", True),
        ("<</Type/OCMD/VE[/And 6 0 R[/Not 5 0 R]]>>", "/OFF[5 0 R]", True),
        ("<</Type/OCMD/VE[/Or 5 0 R[/Not 6 0 R]]>>", "/OFF[5 0 R]", False),
    ],
)
def test_only_layers_that_show_are_printed(folder, layer, setup, printed):
    content = f"/OC/L BDC /Span BMC EMC {RED} EMC"
    assert has_red(front(content, f"/Properties<</L {layer}>>", setup=setup, printer="home")) == printed


@pytest.mark.parametrize(
    "parts",
    [
        ("/X Do", "/XObject<</X 7 0 R>>", stream(f"{FORM}/OC 5 0 R", RED)),
        ("/X Do", "/XObject<</X 7 0 R>>/Properties<</L 5 0 R>>", stream(FORM, f"/OC/L BDC {RED} EMC")),
        (
            "/X Do",
            "/XObject<</X 7 0 R>>",
            stream(f"{FORM}/Resources<</XObject<</Y 8 0 R>>>>", "/Y Do"),
            stream(f"{FORM}/Resources<</Properties<</L 5 0 R>>>>", f"/OC/L BDC {RED} EMC"),
        ),
        ("/OC/L BDC 1 0 0 rg BT /F 99 Tf 0 99 Td (Secret) Tj ET EMC", f"{FONT}/Properties<</L 5 0 R>>"),
        ("BT 3 Tr /F 99 Tf 0 99 Td (Secret) Tj ET", FONT),
    ],
)
def test_what_is_hidden_breaks_no_rule_and_leaves_no_trace(folder, parts):
    pdf = front(*parts, page="/Annots[<</Subtype/FreeText/F 2/Rect[0 0 99 99]/Contents(Secret)>>]")
    assert not has_red(pdf)
    assert not re.search(rb"Secret|Guides|Helvetica|/OC|/Image", pdf_reading.expanded(pdf))


def test_a_hidden_layer_still_sets_the_colour_and_moves_the_text(folder):
    def words(setup):
        content = "BT /F 40 Tf 50 99 Td /OC/L BDC 1 0 0 rg (Draft ) Tj EMC (Kept) Tj ET"
        pdf = front(content, f"{FONT}/Properties<</L 5 0 R>>", setup=setup, printer="home")
        assert has_red(pdf)
        return re.findall(rb'xMin="([\d.]+)".*>Kept<', output_of("pdftotext", "-bbox", "-", "-", data=pdf))

    assert words("/OFF[5 0 R]") == words("") != []


@pytest.mark.parametrize(
    "parts",
    [
        (
            f"/Pattern cs /P scn {SQUARE}",
            "/Pattern<</P 7 0 R>>",
            stream(f"{TILE}/Resources<<{FAINT}>>", "/G gs 0 0 9 9 re f"),
        ),
        (
            f"/Pattern cs /P scn {SQUARE}",
            "/Pattern<</P<</PatternType 2/ExtGState<</ca 0.5>>/Shading<</ShadingType 2/ColorSpace/DeviceGray"
            "/Coords[0 0 400 0]/Function<</FunctionType 2/Domain[0 1]/N 1>>>>>>>>",
        ),
        ("/X Do", "/XObject<</X 7 0 R>>", stream(f"{FORM}/Resources<<{FAINT}>>", f"/G gs {SQUARE}")),
        (f"/G gs {SQUARE}", "/ExtGState<</G<</BM[/Multiply]>>>>"),
        (
            f"/G gs {SQUARE}",
            "/ExtGState<</G<</SMask<</S/Luminosity/G 7 0 R>>>>>>",
            stream(f"{FORM}/Group<</S/Transparency/CS/DeviceGray>>", f"0.5 g {SQUARE}"),
        ),
        (
            "BT /T 50 Tf 100 100 Td (a) Tj ET",
            "/Font<</T<</Type/Font/Subtype/Type3/FontBBox[0 0 1 1]/FontMatrix[1 0 0 1 0 0]/FirstChar 97/LastChar 97"
            f"/Widths[1]/Encoding<</Differences[97/a]>>/CharProcs<</a 7 0 R>>/Resources<<{FAINT}>>>>>>",
            stream("", "1 0 d0 /G gs 0 0 1 1 re f"),
        ),
    ],
)
def test_no_transparency_reaches_kdp_however_deep_it_lies(folder, parts):
    pdf = front(*parts)
    assert not re.search(rb"/(SMask|ca |BM |Transparency|DeviceRGB)", pdf_reading.expanded(pdf))
    assert pdf_reading.pages(pdf, 18, "L")[0][131, 31] < 245


def test_transparency_that_is_never_used_costs_a_page_nothing(folder):
    assert not re.search(rb"/(ca |Image)", pdf_reading.expanded(front("", FAINT)))


def test_every_black_in_a_book_is_the_same_one(folder):
    tile = stream(f"{TILE}/Resources<<>>", "0 0 0 rg 0 0 9 9 re f")
    pdf = front(f"0 0 0 1 k {SQUARE} /Pattern cs /P scn {SQUARE}", "/Pattern<</P 7 0 R>>", tile)
    assert {operator for operator, _ in pdf_reading.colours(pdf)} == {"g"}


def test_a_books_identifier_follows_its_own_pages_too(folder):
    first, again, other = (front(content, printer="home") for content in (SQUARE, SQUARE, RED))
    assert first == again
    assert not set(pdf_reading.identifier(first)) & set(pdf_reading.identifier(other))
    assert b"/PrintScaling /None" in pdf_reading.expanded(first)
