"""The markers at 8 px, where shapes blur and every pixel has to be placed."""

import numpy as np

from mazeart.tilesets.art.canvas import Field
from mazeart.tilesets.art.inks import BONE, CLEAR, OUTLINE, WHITE, WOOD

# "+", "o" and "-" are the marker's own colour: light, plain and dark.
_PICTURES = {
    "stairs": "..####.. .#gWWg#. #gW++gg# #g++++g# #gWooWg# ##----## #Wo++oW# ########",
    "chest": "........ .######. #+bbbbo# #+bbbbo# #++WW+o# #-d++d-# #odddd-# ########",
    "flag": ".######. #W++ooo# #Wooo-#. #Woo---# #W#####. #W#..... #gg#.... ####....",
    "house": "..####.. .#++oo#. #+ooooo# #------# .#WWWg#. .#WdWg#. .#WdWg#. .######.",
    "tent": "...##... ..#+o#.. ..#+o#.. .#+oo-#. .#+##-#. #+o##o-# #+o##o-# ########",
    "igloo": "........ ..####.. .#++oo#. #+oooo-# #oWWWW-# #oW##W-# #oW##W-# ########",
    "gem": "..####.. .#W++o#. #W+++oo# #oo+o--# .#o+o-#. ..#o-#.. ...##... ........",
    "airlock": ".######. #gW++Wg# #W####g# #W+oo-g# #WoWW-g# #Wooo-g# #Wo---g# ########",
    "portal": "..####.. .#++++#. #+--o-o# #+oWW-o# #+-WWoo# #+-o--o# .#oooo#. ..####..",
    "boat": "...##... ..#d+#.. .#Wd+o#. #WWd+oo# ######## #bbbbbb# .#dddd#. .WWWWWW.",
    "lighthouse": "...##... ..#oo#.. WW#WW#WW ..#o-#.. ..#Wg#.. .#ooo-#. .#WWWg#. W######W",
    "cupcake": "...##... ..#--#.. .#WWWW#. #++oooo# #oooo--# .#bdbd#. .#bdbd#. ..####..",
    "toadstool": "..####.. .#+Woo#. #+oooWo# #Woooo-# ######## .#WddW#. .#Wddg#. .######.",
    "torii": "######## #++++oo# .#o##o#. #oooooo# .#o##o#. .#o##o#. .#g##g#. .######.",
    "daruma": "..####.. .#+ooo#. #+WWWW-# #o#WW#-# #oWWWW-# #obob--# .#----#. ..####..",
    "pawn": "...##... ..#+o#.. .#+oo-#. ..#o-#.. ..#o-#.. .#+oo-#. #+ooo--# .######.",
}
_INKS = {".": CLEAR, "#": OUTLINE, "W": WHITE, "g": BONE - 1, "b": WOOD, "d": WOOD - 2}


def miniature(name: str, ink: int, size: int) -> Field:
    inks = _INKS | {"+": ink + 1, "o": ink, "-": ink - 1}
    picture = np.array([[inks[mark] for mark in row] for row in _PICTURES[name].split()], np.int16)
    spare = size - len(picture)
    return np.pad(picture, (spare // 2, spare - spare // 2))
