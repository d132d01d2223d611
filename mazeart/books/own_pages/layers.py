"""Which of a PDF's layers (its optional content) are meant to be printed."""

from typing import Any


def entry(holder: Any, key: str, default: Any = None) -> Any:
    """A dictionary's value with its reference followed, which pypdf's own `get` does not do."""
    value = holder[key] if isinstance(holder, dict) and key in holder else None
    return value if isinstance(value, dict | list | str | int | float) else default


def listed(value: Any) -> list[Any]:
    """PDF often allows one thing in place of an array of them."""
    return [] if value is None else [each.get_object() for each in value] if isinstance(value, list) else [value]


class PdfLayers:
    """A layer prints if it shows when the file is opened, and is not marked as for the screen alone."""

    def __init__(self, catalog: Any) -> None:
        self._setup = entry(entry(catalog, "/OCProperties"), "/D")

    def prints(self, condition: Any) -> bool:
        """For a layer, a membership dictionary, or one of its visibility expressions."""
        if isinstance(condition, list):
            operator, *terms = listed(condition)
            states = map(self.prints, terms)
            return not any(states) if operator == "/Not" else all(states) if operator == "/And" else any(states)
        if entry(condition, "/Type") != "/OCMD":
            return not isinstance(condition, dict) or self._is_on(condition)
        if expression := entry(condition, "/VE"):
            return self.prints(expression)
        policy = entry(condition, "/P", "/AnyOn")
        layers = [layer for layer in listed(entry(condition, "/OCGs")) if isinstance(layer, dict)]
        met = [self._is_on(layer) == policy.endswith("On") for layer in layers]
        return not met or (all(met) if policy.startswith("/All") else any(met))

    def _is_on(self, layer: Any) -> bool:
        def among(holder: Any, key: str) -> bool:
            return any(layer is each for each in listed(entry(holder, key)))

        usage, setup = entry(layer, "/Usage"), self._setup
        if among(setup, "/OFF") or entry(entry(usage, "/Print"), "/PrintState") == "/OFF":
            return False
        follows_usage = any(
            entry(rule, "/Event") == "/View" and among(rule, "/OCGs") for rule in listed(entry(setup, "/AS"))
        )
        if follows_usage and entry(entry(usage, "/View"), "/ViewState") == "/OFF":
            return False
        return entry(setup, "/BaseState") != "/OFF" or among(setup, "/ON")
