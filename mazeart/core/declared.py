"""Classes of declared values: recipes, a theme's tables and stories.

pydantic-core checks them. Importing pydantic's own BaseModel and building these classes with it would be a quarter of
an everyday run, so this gives the core its schemas directly. What BaseModel does alike has BaseModel's name.
"""

from collections.abc import Callable, Collection, Iterator, Mapping
from functools import cache
from inspect import get_annotations
from types import NoneType, UnionType
from typing import Annotated, Any, ClassVar, NamedTuple, Self, Union, cast, get_args, get_origin

from pydantic_core import SchemaSerializer, SchemaValidator, core_schema

BOUNDS = ("ge", "gt", "le", "lt", "max_length", "min_length")
_PLAIN_SCHEMAS: dict[object, dict[str, Any]] = {
    bool: {"type": "bool"},
    int: {"type": "int"},
    float: {"type": "float", "allow_inf_nan": False},
    str: {"type": "str"},
    Any: {"type": "any"},
}


class Parsed:
    """In `Annotated`, a value that `parse` reads, `schema` describes, and `dump` writes to JSON.

    It comes before any other mark, and serves a BaseModel too. `with_info` gives `parse` pydantic's ValidationInfo.
    """

    def __init__(
        self, parse: Callable[..., Any], schema: dict[str, Any], with_info: bool = False, dump: Callable[..., Any] = str
    ) -> None:
        self.parse, self.schema, self.with_info, self.dump = parse, schema, with_info, dump

    def __get_pydantic_core_schema__(self, *_: object) -> Any:
        validator: Callable[..., Any] = core_schema.no_info_plain_validator_function
        if self.with_info:
            validator = core_schema.with_info_plain_validator_function
        return validator(
            self.parse,
            json_schema_input_schema=core_schema.any_schema(),
            metadata={"pydantic_js_updates": self.schema},
            serialization=core_schema.plain_serializer_function_ser_schema(self.dump),
        )


class SchemaChange(NamedTuple):
    """In `Annotated`, it changes the schema of what stands before it."""

    change: Callable[[Any], Any]


def before(prepare: Callable[[Any], object]) -> SchemaChange:
    return SchemaChange(lambda schema: core_schema.no_info_before_validator_function(prepare, schema))


def after(check: Callable[[Any], object]) -> SchemaChange:
    return SchemaChange(lambda schema: core_schema.no_info_after_validator_function(check, schema))


def dumped(dump: Callable[[Any], object]) -> SchemaChange:
    serialization = core_schema.plain_serializer_function_ser_schema(dump)
    return SchemaChange(lambda schema: schema | {"serialization": serialization})


def within(**bounds: float) -> SchemaChange:
    """Bounds a number or a length, beneath whatever wraps it: None, `before` or `after`."""
    assert bounds.keys() <= {*BOUNDS}

    def bounded(schema: dict[str, Any]) -> dict[str, Any]:
        if "schema" in schema:
            return schema | {"schema": bounded(schema["schema"])}
        assert not bounds or schema["type"] != "function-plain", "pydantic-core would ignore bounds on a Parsed value"
        return schema | bounds

    return SchemaChange(bounded)


def _schema_of(annotation: Any) -> Any:
    """Knows `Annotated`, `X | None`, `tuple[X, ...]`, `dict[K, V]`, the plain types and Declared classes."""
    origin, members = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        base, *marks = members
        schema = marks.pop(0).__get_pydantic_core_schema__() if isinstance(marks[0], Parsed) else _schema_of(base)
        for mark in marks:
            schema = mark.change(schema)
        return schema
    if origin in (Union, UnionType):
        (present,) = (member for member in members if member is not NoneType)
        return core_schema.nullable_schema(_schema_of(present))
    if origin is tuple:
        return core_schema.tuple_schema([_schema_of(members[0])], variadic_item_index=0)
    if origin is dict:
        return core_schema.dict_schema(*map(_schema_of, members))
    return _PLAIN_SCHEMAS.get(annotation) or _class_schema(annotation)


class Declaration(NamedTuple):
    """One value of a Declared class. The class fills in `annotation`."""

    default: Any = ...
    """Without one, the value must be given."""
    description: str = ""
    bounds: Mapping[str, float] = {}
    traits: Any = None
    """Whatever else the class's users want to know of it."""
    annotation: Any = None

    @property
    def schema(self) -> Any:
        return within(**self.bounds).change(_schema_of(self.annotation))

    def json_schema(self) -> dict[str, Any]:
        """Of its values other than None."""
        from pydantic.json_schema import GenerateJsonSchema

        schema = self.schema
        return GenerateJsonSchema().generate(schema["schema"] if schema["type"] == "nullable" else schema)

    def dump(self, value: object) -> Any:
        """As JSON holds it."""
        return SchemaSerializer(self.schema).to_python(value, mode="json")


class Declared:
    """Each annotated attribute is a value, and is assigned its default or a Declaration. An instance never changes."""

    model_fields: ClassVar[dict[str, Declaration]] = {}
    checks_defaults: ClassVar[bool] = False
    """Whether its defaults are written as a user would write them."""
    _own_fields: ClassVar[dict[str, Declaration]]

    model_fields_set: frozenset[str]
    """The names whose values were given."""

    def __init_subclass__(cls) -> None:
        cls._own_fields = {}
        for name, annotation in get_annotations(cls).items():
            if not name.startswith("_") and getattr(annotation, "__origin__", None) is not ClassVar:
                assigned = vars(cls).get(name, ...)
                declared = assigned if isinstance(assigned, Declaration) else Declaration(assigned)
                cls._own_fields[name] = declared._replace(annotation=annotation)
        inherited = (vars(each).get("_own_fields", {}) for each in reversed(cls.__mro__))
        cls.model_fields = {name: field for fields in inherited for name, field in fields.items()}
        unannotated = (vars(cls).keys() & cls.model_fields.keys()) - cls._own_fields.keys()
        assert not unannotated, f"a new default for {unannotated} needs its annotation again"

    @classmethod
    def model_validate(cls, given: Mapping[str, Any], context: Mapping[str, Any]) -> Self:
        """Raises pydantic's ValidationError."""
        checked: Self = _validator(cast("Any", cls)).validate_python(given, context=context)
        return checked

    @classmethod
    def unchecked(cls, values: Mapping[str, Any], given: Collection[str] = ()) -> Self:
        """From values that are known to be good. `given` names those that count as given."""
        made = cls()
        vars(made).update(values, model_fields_set=frozenset(given))
        return made

    def implied(self) -> dict[str, Any]:
        """Values that follow from those just checked, and do not count as given. Overrides call this one too."""
        return {}

    def model_copy(self, *, update: Mapping[str, Any]) -> Self:
        return self.unchecked({**vars(self), **update}, self.model_fields_set.union(update))

    def with_defaults(self, names: Collection[str]) -> Self:
        """As if these had not been given."""
        defaults = {name: self.model_fields[name].default for name in names}
        return self.unchecked(vars(self) | defaults, self.model_fields_set.difference(names))

    def dump(self, names: Collection[str]) -> dict[str, Any]:
        return {name: field.dump(getattr(self, name)) for name, field in self.model_fields.items() if name in names}

    def __iter__(self) -> Iterator[tuple[str, Any]]:
        return ((name, getattr(self, name)) for name in self.model_fields)

    def __setattr__(self, name: str, value: object) -> None:
        if name in self.model_fields:
            raise AttributeError(f"{name} cannot change; use model_copy")
        vars(self)[name] = value

    def _identity(self) -> dict[str, Any]:
        """Its values and its private attributes, however they were given."""
        return vars(self) | {"model_fields_set": None}

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and self._identity() == other._identity()

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={value!r}' for name, value in self)})"


def _class_schema(model: type[Declared]) -> Any:
    def made(checked: tuple[dict[str, Any], None, set[str]]) -> Declared:
        values, _, given = checked
        implied = model.unchecked(values, given).implied()
        return model.unchecked(values | implied, given)

    def field_schema(field: Declaration) -> Any:
        if field.default is ...:
            return field.schema
        return core_schema.with_default_schema(
            field.schema, default=field.default, validate_default=model.checks_defaults
        )

    fields = {name: core_schema.model_field(field_schema(field)) for name, field in model.model_fields.items()}
    return after(made).change(core_schema.model_fields_schema(fields, extra_behavior="forbid"))


@cache
def _validator(model: type[Declared]) -> SchemaValidator:
    return SchemaValidator(_class_schema(model))
