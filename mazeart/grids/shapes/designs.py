"""The named shapes, each drawn in a box of 100 by 100 with limbs fat enough for a corridor at 12 cells across.

A drawing is a list of parts, each added to those before it:

- `oval X Y ACROSS [DOWN [DEGREES]]`, with radii, and `box LEFT TOP RIGHT BOTTOM [RADIUS]`
- `loop POINTS` is a smooth closed curve, with a corner at each point that ends in "!"
- `half POINTS` is one side of a loop that is mirrored about x = 50
- `line WIDTH POINTS` is a stroke

Before a part, `cut` takes it away, `pair` adds its mirror image, and `round N` repeats it about the box's middle.
An emoji among the aliases takes the drawing, since that reads better as a maze than its own silhouette.
"""

from typing import NamedTuple


class Design(NamedTuple):
    aliases: str
    drawing: str


DESIGNS = {
    "heart": Design("ハート ❤ ♥ 💖 💗", "half 50,24! 61,10 77,6 94,16 99,36 86,62 66,80 50,95!"),
    "star": Design("星 ほし ⭐ ★ 🌟", "half 50,0! 64.6,32.4! 100,36.3! 73.7,60.2! 80.9,95! 50,77.4!"),
    "circle": Design("丸 まる 円", "oval 50 50 50"),
    "triangle": Design("三角 さんかく", "half 50,0! 100,86.6!"),
    "hexagon": Design("六角形 ろっかくけい", "half 75,0! 100,43.3! 75,86.6!"),
    "diamond": Design("gem ダイヤ 宝石 💎", "half 78,0! 100,28! 50,88!"),
    "moon": Design("月 つき 🌙", "oval 50 50 50; cut oval 76 36 39"),
    "sun": Design("太陽 たいよう ☀ 🌞", "oval 50 50 32; round 10 loop 50,-2! 60,21! 40,21!"),
    "cloud": Design("雲 くも ☁", "box 0 38 100 72 17; oval 56 32 24; oval 29 38 15; oval 81 53 19"),
    "lightning": Design("かみなり 雷 ⚡", "loop 30,0! 72,0! 54,34! 80,34! 20,100! 34,58! 8,58!"),
    "flower": Design("花 はな 🌼", "oval 50 50 26; round 6 oval 50 17 15 17; cut oval 50 50 9"),
    "tulip": Design(
        "チューリップ 🌷",
        "half 50,0! 61,17! 76,3! 77,30 68,48 50,55; box 45 50 55 104; pair loop 50,96! 62,71 92,56! 82,85",
    ),
    "tree": Design(
        "木 き 🌳",
        "oval 50 20 20; pair oval 74 31 17; pair oval 81 52 17; pair oval 62 57 16; oval 50 42 25;"
        "half 59,60! 60,86 68,100!",
    ),
    "christmas-tree": Design("クリスマスツリー 🎄 🌲", "half 50,0! 75,30! 64,30! 86,58! 72,58! 96,86! 59,86! 59,100!"),
    "mushroom": Design(
        "きのこ キノコ 🍄",
        "half 50,0 83,13 100,46 90,57 66,58! 71,86 64,97 50,99; cut oval 50 20 7; cut pair oval 75 36 6",
    ),
    "apple": Design(
        "りんご リンゴ 🍎 🍏",
        "half 50,32! 70,25 90,37 93,62 82,88 65,100 50,96; line 8 50,34 48,22 42,11; loop 51,22! 59,6 78,0! 71,15",
    ),
    "ice-cream": Design(
        "アイス アイスクリーム 🍦",
        "oval 50 27 27; pair oval 71 46 11; pair oval 57 47 11; half 75,50! 50,108!",
    ),
    "cake": Design(
        "ケーキ 🎂",
        "box 0 66 100 100 5; box 14 38 86 74 5; box 45.5 16 54.5 40; pair box 67.5 16 76.5 40;"
        "half 50,-4! 57,9 50,18; pair loop 72,-4! 79,9 72,18 65,9",
    ),
    "cat": Design(
        "ねこ ネコ 猫 🐱",
        "half 50,22 64,24! 92,0! 94,40! 99,62 84,87 50,96; cut pair oval 70 55 5 7.5; cut half 57,69! 50,77!",
    ),
    "dog": Design(
        "いぬ イヌ 犬 🐕",
        "loop 0,24 6,19 18,16! 26,7 33,7! 41,-3! 45,14 50,34 64,37 80,36! 87,26 92,14! 99,26 91,46! 92,62 95,88!"
        " 79,88! 76,67! 62,68 48,67! 46,88! 30,88! 29,60 25,41! 12,40 3,35",
    ),
    "rabbit": Design(
        "bunny うさぎ ウサギ 🐰 🐇",
        "oval 50 72 35 28; pair oval 68 26 11.5 28 10; cut pair oval 64 69 4.5 5.5; cut half 55,81! 50,87!",
    ),
    "bear": Design(
        "くま クマ 熊 🐻",
        "oval 50 54 45 40; pair oval 83 18 17; cut pair oval 68 48 5; cut half 50,62 59,65 50,76",
    ),
    "teddy": Design(
        "teddy-bear ぬいぐるみ テディベア 🧸",
        "oval 50 26 23 20; pair oval 70 10 10; oval 50 65 24 26; pair line 17 62,53 86,54; pair line 20 62,80 76,92;"
        "cut pair oval 59 25 3.4",
    ),
    "elephant": Design(
        "ぞう ゾウ 象 🐘",
        "loop 30,2 46,7! 70,6 92,16 100,40 97,80! 79,80! 77,60! 66,61 57,60! 55,80! 37,80! 36,46! 24,42! 18,44 17,60"
        " 13,73 2,75! 0,65! 5,60 4,36 10,12; cut oval 22 24 3.8",
    ),
    "giraffe": Design(
        "きりん キリン 🦒",
        "loop 0,21 7,13 17,8! 18,-2! 25,-2! 26,7! 35,5! 31,15! 44,45! 60,49 75,53 80,66 80,100! 68,100! 66,77! 44,77!"
        " 42,100! 30,100! 27,66 18,27! 6,28",
    ),
    "dinosaur": Design(
        "dino きょうりゅう 恐竜 🦕",
        "loop 0,11 6,2 19,0 28,10 32,31 40,39 56,35 73,43 85,53 102,46! 93,64 76,70! 76,88! 62,88! 60,74! 46,74!"
        " 44,88! 30,88! 29,70! 18,54 14,32 13,19! 4,18",
    ),
    "t-rex": Design(
        "tyrannosaurus ティラノサウルス 🦖",
        "loop 0,17! 2,6 14,1 32,0 43,9 47,27 62,42 80,53 102,46! 90,66 70,75! 66,84! 68,98! 42,98! 44,90! 51,88!"
        " 47,77! 35,68 29,56! 21,55! 18,61! 12,56! 16,46! 27,44! 24,34! 7,33! 5,26! 22,20!; cut oval 30 11 3.3",
    ),
    "turtle": Design(
        "かめ カメ 亀 🐢",
        "loop 22,48! 29,18 56,2 83,16 92,42! 102,52! 86,53! 40,53!; oval 12 30 14 11.5; line 14 14,34 30,45;"
        "box 30 45 47 70 7; box 66 45 83 70 7",
    ),
    "snail": Design(
        "かたつむり カタツムリ 🐌",
        "oval 62 38 32; loop 4,34 15,24 26,34 31,58 70,62 104,78! 24,78! 8,66; line 7 11,30 3,11; line 7 19,30 24,9;"
        "cut oval 62 38 6",
    ),
    "fish": Design(
        "さかな 魚 🐟 🐠",
        "loop 0,38! 16,17 34,10! 46,0 60,0! 58,15! 74,30! 100,10! 93,38 100,66! 74,46! 58,61! 56,74! 40,66! 18,60;"
        "cut oval 21 33 4.5",
    ),
    "whale": Design(
        "くじら クジラ 鯨 🐳 🐋",
        "loop 0,56 9,32 33,25 55,36 69,50 77,44 77,34! 66,26 64,12! 83,21! 102,12! 100,27 90,35! 87,60 68,79 34,84"
        " 8,76; loop 27,27! 22,14 12,9! 21,1 31,9! 41,1 50,9! 40,14 35,27!; cut oval 20 55 4.2",
    ),
    "octopus": Design(
        "たこ タコ 🐙",
        "oval 50 33 31 33; pair line 12 68,54 84,64 94,53; pair line 12 62,60 72,81 87,85;"
        "pair line 12 55,62 57,80 62,96; cut pair oval 62 38 4.5",
    ),
    "crab": Design(
        "かに カニ 蟹 🦀",
        "oval 50 58 31 21; pair line 10 72,50 84,40 85,28; pair oval 83 18 16; cut pair loop 82,20! 68,-2! 86,-4!;"
        "pair line 8 76,60 90,60 98,68; pair line 8 70,70 81,76 85,86; pair line 10 59,42 59,32",
    ),
    "duck": Design(
        "あひる アヒル 🦆",
        "oval 35 21 21; loop 18,16! 9,21 -3,21! 4,32 20,33!; loop 26,36! 50,36! 56,45 78,46 100,33! 97,64 78,88 44,91"
        " 16,81 12,58; cut oval 31 18 4",
    ),
    "owl": Design(
        "ふくろう フクロウ 🦉",
        "half 50,10 68,11! 87,0! 85,22! 89,42 89,66 76,89! 76,100! 57,100! 56,94! 50,94;"
        "cut pair oval 66 34 9; cut half 55,48! 50,59!",
    ),
    "butterfly": Design(
        "ちょうちょ ちょう 蝶 🦋",
        "pair loop 52,40! 68,13 92,3 100,18 94,38 79,49! 90,63 85,82 68,84 52,60!; oval 50 48 7 31",
    ),
    "bat": Design(
        "こうもり コウモリ 🦇",
        "half 50,13 54,13! 61,2! 62,22! 71,17 78,3! 95,19 102,46! 91,42 82,52! 71,48 62,59! 56,59 50,70!",
    ),
    "car": Design(
        "くるま 車 🚗 🚙",
        "loop 0,48! 1,33 8,27 20,24! 32,5 44,0 66,0 77,6 87,24! 98,29 100,48!; oval 24 50 13; oval 76 50 13;"
        "cut loop 33,23! 41,10! 50,10! 50,23!; cut loop 59,23! 59,10! 68,10! 75,23!",
    ),
    "truck": Design(
        "lorry トラック 🚚",
        "box 36 0 100 54 2; loop 0,54! 0,33! 12,12! 38,12! 38,54!; oval 20 57 12; oval 78 57 12;"
        "cut loop 12,33! 18,22! 28,22! 28,33!",
    ),
    "train": Design(
        "きかんしゃ 汽車 機関車 🚂",
        "box 6 30 66 64 9; box 60 4 96 64; box 55 0 100 9 3; loop 11,4! 35,4! 30,32! 16,32!; loop 10,52! 14,66! -3,72!;"
        "oval 26 70 10; oval 49 70 10; oval 79 64 16; cut box 70 16 86 31 2",
    ),
    "plane": Design(
        "airplane aeroplane ひこうき 飛行機 ✈",
        "half 50,0 57,7 60,30! 100,53! 100,67! 60,56! 58,78! 74,89! 74,100! 50,95!",
    ),
    "rocket": Design(
        "ロケット 🚀",
        "half 50,0! 66,19 72,42 71,58! 85,73 87,100! 66,84! 60,84! 58,92 50,104!; cut oval 50 37 8",
    ),
    "boat": Design(
        "ship ふね 船 ヨット ⛵",
        "loop 0,74! 100,74! 84,98! 16,98!; box 42 4 52 76; loop 42,-2! 52,-2! 78,28 92,65! 42,65!;"
        "loop 44,16! 44,65! 8,65!",
    ),
    "house": Design(
        "いえ 家 おうち 🏠",
        "half 50,0! 100,44! 87,44! 87,96!; box 70 6 82 36; cut box 41 68 59 100; cut oval 50 38 7",
    ),
    "castle": Design(
        "しろ 城 おしろ 🏰",
        "half 50,-2! 67,26! 62,26! 62,48! 74,48! 74,20! 83,20! 83,29! 91,29! 91,20! 100,20! 100,96!;"
        "cut box 40 66 60 120 10",
    ),
    "crown": Design(
        "おうかん 王冠 👑",
        "half 50,6! 68,42! 93,18! 85,80!; oval 50 8 8; pair oval 92 20 8",
    ),
    "robot": Design(
        "ロボット 🤖",
        "box 11 26 89 96 9; box 0 48 100 74 4; box 45.5 10 54.5 28; oval 50 8 9; cut pair oval 67 51 7.5;"
        "cut box 33 73 67 82 2",
    ),
    "ghost": Design(
        "おばけ オバケ 👻",
        "half 50,0 76,11 87,40 90,100! 76,88! 63,100! 50,88!; cut pair oval 64 35 5.5 8; cut oval 50 59 6 7",
    ),
    "pumpkin": Design(
        "かぼちゃ カボチャ 🎃",
        "oval 50 56 26 40; pair oval 71 56 29 38; loop 43,20! 46,0! 61,3! 57,20!; cut pair loop 69,35! 79,51! 59,51!;"
        "cut half 50,68 74,64! 64,77 50,80",
    ),
    "snowman": Design(
        "ゆきだるま 雪だるま ⛄ ☃",
        "oval 50 74 28 26; oval 50 36 19 18; box 37 0 63 20 1; box 27 15 73 23 2; pair line 8 72,62 90,48;"
        "cut oval 50 66 3.6; cut oval 50 83 3.6",
    ),
    "umbrella": Design(
        "かさ 傘 ☂ ☔",
        "half 50,2 84,17 100,54! 88,48 76,55! 65,49 55,54!; line 10 50,50 50,84! 47,93 38,96 30,87",
    ),
    "football": Design(
        "soccer-ball サッカーボール ⚽",
        "oval 50 50 50; cut loop 50,34! 65.2,45.1! 59.4,62.9! 40.6,62.9! 34.8,45.1!;"
        "cut round 5 loop 50,23.5! 37.5,14.5! 39.5,11.5! 50,10 60.5,11.5! 62.5,14.5!",
    ),
    "doughnut": Design("donut ドーナツ 🍩", "oval 50 50 50; cut oval 50 50 16; cut oval 92 16 14; cut oval 100 33 11"),
    "smiley": Design(
        "smile にこにこ 🙂",
        "oval 50 50 50; cut pair oval 66 36 5.5 8; cut half 50,63 76,58! 66,75 50,80",
    ),
}
