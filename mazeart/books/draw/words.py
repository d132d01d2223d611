"""What a book prints in each language."""

WORDS = {
    "en": {
        "name": "Name",
        "date": "Date",
        "answers": "Answers",
        "page": "page {page}",
        "answer": "Answer on page {page}",
        "title": "Mazes",
        "count": "{count} mazes",
        "one": "1 maze",
        "age": "age {first}",
        "ages": "ages {first}–{last}",
        "rising": "from easy to hard",
        "solved": "with answers",
        "inside": "Look inside",
    },
    "ja": {
        "name": "なまえ",
        "date": "日づけ",
        "answers": "こたえ",
        "page": "{page}ページ",
        "answer": "こたえは {page}ページ",
        "title": "めいろ",
        "count": "めいろ {count}もん",
        "one": "めいろ 1もん",
        "age": "{first}さい",
        "ages": "{first}〜{last}さい",
        "rising": "だんだん むずかしく",
        "solved": "こたえつき",
        "inside": "こんな めいろが あるよ",
    },
}
