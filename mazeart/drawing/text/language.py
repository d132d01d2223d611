"""Telling Japanese, Chinese and Korean apart. They share their Han characters, but draw many of them differently."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache

from mazeart.words import base_language

JAPANESE, KOREAN, SIMPLIFIED, TRADITIONAL = "ja", "ko", "zh-hans", "zh-hant"

# Japan's character set has these too, but they are not in its everyday words or usual in its names.
_CHINESE_FORMS = set(
    "个从广于并听气无网几儿什愿范厂坏弯挂迹"
    "找吃兔關"
    "樂戲兒學會體數點對發變來歡這裡處們險寶藝讀寫畫圖號聲應戰經驗靈獸蟲雙兩當從樣麼沒"
    "轉屬屆臺灣區縣鐵錢舊氣擲勵讓總續繼覺觀歸隨隱單傳團專帶晝殘獨盡稱腦裝觸證譯賣輕辭遲醫雜餘髮齒"
)
_CHINESE_WORDS = (
    r"(?<![目知射標])的|迷宮|大家好|新年好|早安|晚安|加油|恭喜|生日(?<!誕生日)|中秋節|春節|元宵|端午節|朋友"
    r"|老師|同学|年級|作業(?=本|簿)|恐龍|熊猫|休息|回到|再来一|[\d一二三四五六][格班]|一次$|謝謝|一起|走出|開心|王國|國語|[寒暑]假|美人魚|小狗"
    r"|(?:[母父]親|[聖圣]誕|萬聖|教師|兒童|清明)節|安康|新禧|大富翁|[我你他]是|之旅|[来來到]了"
)
# The commonest family names that Japan does not share, before a given name.
_CHINESE_NAME = (
    r"(?!王[様子国女冠将者道]|周[囲辺回年期遊]|孫[へ達]|胡[桃瓜麻]|葉[山書桜月])"
    r"[王李張陳劉楊趙周徐孫朱胡郭羅鄭梁謝宋許韓馮曹蔡彭潘袁董蘇葉呂魏蕭] ?\w\w?"
)

_TAG = "\U000e0001"
_TAGS = {
    name: _TAG + "".join(chr(0xE0000 + ord(c)) for c in name) for name in (JAPANESE, KOREAN, SIMPLIFIED, TRADITIONAL)
}
_PAGE_LANGUAGE = ContextVar("the language of the page being drawn", default="en")


def page_language(title: str, words: Iterable[str]) -> str:
    """The one to print labels in, beside these texts of the user's. We have no words in Traditional Chinese."""
    texts = [title] if evident_language(title) else [title, *words]
    found = Counter(filter(None, map(language_of, texts)))
    if 2 * found[JAPANESE] > found.total():
        return "ja"
    evident = Counter(filter(None, map(evident_language, texts)))
    if 2 * evident[KOREAN] > evident.total():
        return "ko"
    return "zh" if 2 * evident[SIMPLIFIED] > evident.total() and not evident[TRADITIONAL] else "en"


@contextmanager
def lettered_in(lang: str) -> Iterator[None]:
    """While a page is drawn, its language settles the forms of Han characters that do not show their own."""
    token = _PAGE_LANGUAGE.set(base_language(lang))
    try:
        yield
    finally:
        _PAGE_LANGUAGE.reset(token)


def in_page_forms(text: str) -> str:
    """For drawing only. What is measured for a puzzle or a layout must not depend on the page's language."""
    page = _PAGE_LANGUAGE.get()
    if page not in ("zh", "ko") or not (han := "".join(filter(_is_han, text))):
        return text
    evident = evident_language(text)
    # Hanja look like Chinese.
    if page == "ko" and evident != JAPANESE and _holds("cp949", han):
        return _TAGS[KOREAN] + untagged(text)
    if page == "zh" and not evident:
        return _TAGS[SIMPLIFIED] + text
    return text


def language_of(text: str) -> str | None:
    """None for a text in other scripts. Han characters that could be either Japanese or Chinese count as Japanese."""
    if text.isascii():
        return None
    return evident_language(text) or (JAPANESE if any(map(_is_han, text)) else None)


@lru_cache(maxsize=8192)
def evident_language(text: str) -> str | None:
    """The language, if something in the text shows it."""
    if text.startswith(_TAG):
        return next((name for name, tag in _TAGS.items() if text.startswith(tag)), None)
    kana, hangul = [c for c in text if _is_kana(c)], sum(map(_is_hangul, text))
    if hangul > len(kana):
        return KOREAN
    # Chinese titles borrow の as an ornament.
    if set(kana) - {"の"}:
        return JAPANESE
    han = "".join(filter(_is_han, text))
    if not han:
        return JAPANESE if kana else None
    chinese = SIMPLIFIED if _holds("gb2312", han) else TRADITIONAL if _holds("big5", han) else None
    if any(not _holds("cp932", c) and (_holds("gb2312", c) or _holds("big5", c)) for c in han):
        return chinese or (TRADITIONAL if _holds("big5hkscs", han) else SIMPLIFIED)
    if kana or not chinese:
        return JAPANESE
    if _CHINESE_FORMS.intersection(han) or re.search(_CHINESE_WORDS, text) or re.fullmatch(_CHINESE_NAME, text):
        return chinese
    return None


def tagged(piece: str, language: str | None) -> str:
    """A piece of a text in this language, with Unicode's invisible tag if on its own it would pass for another."""
    return _TAGS[language] + piece if language and language_of(piece) not in (language, None) else piece


def untagged(text: str) -> str:
    return text.removeprefix(_TAGS.get(evident_language(text) or "", "")) if text.startswith(_TAG) else text


def _holds(character_set: str, text: str) -> bool:
    return text.encode(character_set, "ignore").decode(character_set) == text


def _is_kana(character: str) -> bool:
    return "ぁ" <= character <= "ゖ" or "ァ" <= character <= "ヺ" or "ｦ" <= character <= "ﾝ"


def _is_hangul(character: str) -> bool:
    return "가" <= character <= "힣" or "\u1100" <= character <= "\u11ff" or "\u3131" <= character <= "\u318e"


def _is_han(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff" or "\uf900" <= character <= "\ufaff" or "𠀀" <= character <= "\U0003ffff"
