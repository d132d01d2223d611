import pytest
from PIL import Image

import mazeart

SIZES = ["Size|Large|normal", "大きさ|大|ふつう", "Tamaño|Grande|pequeña", "Größe|groß|klein", "GRÖSSE|GROSS|-"]
SIZES += ["Taille|grande|petite", "Tamanho|grande|média", "大小|大|小", "크기|크게|보통"]


def board_of(folder, text):
    (folder / "events.csv").write_text(text, "utf-8")
    return mazeart.board(events=folder / "events.csv", seed=1)


@pytest.mark.parametrize("words", SIZES)
def test_the_size_column_is_read_in_every_language(tmp_path, words):
    heading, large, usual = words.split("|")
    board = board_of(tmp_path, f"square,text,{heading}\n3,A,{large}\n5,B,{usual}\n7,C,\n")
    assert [square.label for square in board.track.squares if square.large] == ["3"]


def test_a_size_that_we_do_not_know_is_refused_by_cell(tmp_path):
    with pytest.raises(mazeart.InputError, match=r"C2.*not a size"):
        board_of(tmp_path, "square,text,size\n3,A,5 cm\n")


def test_a_photo_takes_the_icons_place_and_a_landmark_is_saved(tmp_path):
    Image.new("RGB", (40, 30), "teal").save(tmp_path / "us.png")
    board = board_of(tmp_path, "square,text,icon,photo,size\n3,A,🐝,us.png,large\n6,B,🐝,,\n")
    assert (board.track.squares[3].icon.name, board.track.squares[6].icon) == ("us.png", "🐝")
    assert [square.large for square in mazeart.load(board.to_dict()).track.squares[3:5]] == [True, False]
