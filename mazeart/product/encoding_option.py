"""--encoding: the names that people know an encoding by, and the tables that have one."""

import codecs
import re
from typing import Annotated

from mazeart.core import units
from mazeart.core.assets import Asset
from mazeart.core.declared import Parsed
from mazeart.core.errors import InputError, NeedlessOptionError

# Names that editors and spreadsheets show, and standards for which Windows writes a larger set of characters.
_ENCODING_NAMES = {
    "utf_8": "utf8sig utf8bom utf8withbom utf8n csvutf8 cp65001",
    "utf_16": "unicode unicodetext ucs2 utf16lebom utf16bebom cp1200",
    "cp932": "shiftjis sjis xsjis windows31j シフトjis japanese",
    "gb18030": "gb2312 gbk cp936 simplifiedchinese chinesesimplified",
    "cp950": "big5 traditionalchinese chinesetraditional",
    "cp949": "euckr korean",
    "cp874": "tis620 thai",
    "cp1250": "centraleuropean",
    "cp1251": "cyrillic",
    "cp1252": "iso88591 latin1 western westerneuropean",
    "cp1253": "greek",
    "cp1254": "iso88599 turkish",
    "cp1255": "hebrew",
    "cp1256": "arabic",
    "cp1257": "baltic",
    "cp1258": "vietnamese",
    "mac_roman": "macroman macosroman",
}


def _encoding(typed: object) -> str:
    name = re.sub(r"^(?:windows|win|cp|ms|code ?page)?[ _-]*(?=\d+$)", "cp", units.plain(typed))
    bare = re.sub(r"[\W_]", "", name)
    if bare == "ansi":
        raise InputError("options.ansi")
    name = next((codec for codec, names in _ENCODING_NAMES.items() if bare in names.split()), name)
    try:
        # Codecs such as base64 have a name too, but encode no text.
        "".encode(name)
        return codecs.lookup(name).name.replace("-", "_")
    except (LookupError, ValueError):
        raise InputError("options.unknown_encoding", typed=typed) from None


def has_encoding(table: object) -> bool:
    return isinstance(table, Asset) and table.suffix not in (".xlsx", ".xlsm", ".ods")


def check_encoding(encoding: str | None, table: object) -> None:
    if encoding and isinstance(table, Asset) and not has_encoding(table):
        raise NeedlessOptionError("options.encoding_of_spreadsheet", "encoding", file=table.name)


Encoding = Annotated[str, Parsed(_encoding, {"type": "string", "examples": ["utf-8", "shift_jis", "cp1252"]})]
