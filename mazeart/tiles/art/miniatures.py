"""The markers at 8 px, where shapes blur and every pixel has to be placed."""

import numpy as np

from mazeart.tiles.art.canvas import Field
from mazeart.tiles.art.inks import BONE, CLEAR, OUTLINE, WHITE, WOOD

# "+", "o" and "-" are the marker's own colour: light, plain and dark.
_PICTURES = {
    "stairs": "######## #g####g# #g----g# #g####g# #goooog# #g----g# #g++++g# ########",
    "chest": "........ .######. #+bbbbo# #+bbbbo# #++WW+o# #-d++d-# #odddd-# ########",
    "flag": ".######. #W++ooo# #Wooo-#. #Woo---# #W#####. #W#..... #gg#.... ####....",
    "house": "..####.. .#++oo#. #+ooooo# #------# .#WWWg#. .#WdWg#. .#WdWg#. .######.",
    "tent": "...##... ..#+o#.. ..#+o#.. .#+oo-#. .#+##-#. #+o##o-# #+o##o-# ########",
    "igloo": "........ ..####.. .#++oo#. #+oooo-# #oWWWW-# #oW##W-# #oW##W-# ########",
    "gem": "..####.. .#W++o#. #W+++oo# #oo+o--# .#o+o-#. ..#o-#.. ...##... ........",
    "airlock": ".######. #gWWWWg# #W+o#og# #Woo#og# #Wo#o-g# #Wo#--g# #gggggg# .######.",
    "portal": "..####.. .#++++#. #+--o-o# #+oWW-o# #+-WWoo# #+-o--o# .#oooo#. ..####..",
    "boat": "...##... ..#d+#.. .#Wd+o#. #WWd+oo# ######## #bbbbbb# .#dddd#. .WWWWWW.",
    "lighthouse": "...##... ..#oo#.. WW#WW#WW ..#o-#.. ..#Wg#.. .#ooo-#. .#WWWg#. W######W",
    "pawn": "...##... ..#+o#.. .#+oo-#. ..#o-#.. ..#o-#.. .#+oo-#. #+ooo--# .######.",
}
_INKS = {".": CLEAR, "#": OUTLINE, "W": WHITE, "g": BONE - 1, "b": WOOD, "d": WOOD - 2}


def miniature(name: str, ink: int, size: int) -> Field:
    inks = _INKS | {"+": ink + 1, "o": ink, "-": ink - 1}
    picture = np.array([[inks[mark] for mark in row] for row in _PICTURES[name].split()], np.int16)
    spare = size - len(picture)
    return np.pad(picture, (spare // 2, spare - spare // 2))
