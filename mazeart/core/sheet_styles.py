"""Which number format each style of an xlsx file has, and which part of the file holds each sheet."""

UNKNOWN = "[unknown]"
# A file gives only the number of these. The rest, such as the short date, differ from one country to the next.
_BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    # Some countries put the negative numbers of these four in brackets. A minus is right anywhere.
    37: "#,##0",
    38: "#,##0",
    39: "#,##0.00",
    40: "#,##0.00",
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}


class SheetStyles:
    def __init__(self) -> None:
        self.of_numbers: dict[str, str] = {}
        """Format codes by a cell's `s`, without those that change nothing."""
        self.of_texts: dict[str, str] = {}
        self._codes = {str(number): code for number, code in _BUILT_IN.items()}
        self._styles: int | None = None
        self._links: dict[str, str] = {}
        self._targets: dict[str, str] = {}

    def part_of(self, sheet: str) -> str:
        """An ods file has no parts for its sheets, so there it is the sheet's own name."""
        return self._targets.get(self._links.get(sheet, ""), sheet)

    def note(self, tag: str, attributes: dict[str, str]) -> None:
        match tag:
            case "numFmt":
                self._codes[attributes.get("numFmtId", "")] = attributes.get("formatCode", "")
            case "cellXfs":
                self._styles = 0
            case "xf" if self._styles is not None:
                code = self._codes.get(attributes.get("numFmtId", "0"), UNKNOWN)
                if code.lower() not in ("", "general", "@"):
                    self.of_numbers[str(self._styles)] = code
                    if ("@" in code and not code.endswith(";@")) or code.endswith(";;;"):
                        self.of_texts[str(self._styles)] = code
                self._styles += 1
            case "sheet":
                link = next((link for name, link in attributes.items() if name.endswith(":id")), "")
                self._links[attributes.get("name", "")] = link
            case "Relationship":
                self._targets[attributes.get("Id", "")] = part_name(attributes.get("Target", ""))


def part_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2].lower()
