import pickle
from typing import Annotated, ClassVar

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from mazeart.core.declared import Declaration, Declared, Parsed, after, before, within


class Ours(Declared):
    kind: ClassVar[str] = "ours"

    count: Annotated[int, within(ge=1, le=9)] = 3
    share: float | None = Declaration(None, bounds={"gt": 0})
    flag: bool = False
    words: Annotated[tuple[str, ...], within(max_length=2)] = ()
    table: dict[str, int] | None = None


class Theirs(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    count: Annotated[int, Field(ge=1, le=9)] = 3
    share: float | None = Field(None, gt=0)
    flag: bool = False
    words: Annotated[tuple[str, ...], Field(max_length=2)] = ()
    table: dict[str, int] | None = None


SCALARS = st.none() | st.booleans() | st.integers(-1, 10) | st.floats() | st.sampled_from(["", "4", "yes", "0.5", "x"])
VALUES = SCALARS | st.lists(SCALARS, max_size=3) | st.dictionaries(st.just("a"), SCALARS)


def outcome(model, values):
    try:
        made = model.model_validate(values, context={})
    except ValidationError as error:
        return [(problem["type"], problem["loc"]) for problem in error.errors()]
    return dict(made), made.model_fields_set


@settings(derandomize=True, max_examples=200, deadline=None)
@given(st.dictionaries(st.sampled_from([*Ours.model_fields, "kind"]), VALUES, max_size=2))
def test_it_takes_and_refuses_what_a_base_model_does(values):
    assert outcome(Ours, values) == outcome(Theirs, values)


class Marked(Ours):
    count: Annotated[int, before(len), within(le=2), after(lambda count: -count)] = 0
    name: Annotated[str, Parsed(str.upper, {"type": "string", "examples": ["a"]}, dump=str.lower)] | None = None

    def implied(self):
        return super().implied() | {"flag": bool(self.name)}


def test_marks_apply_in_turn_and_a_subclass_keeps_the_order():
    made = Marked.model_validate({"count": "ab", "name": "Cat"}, {})
    assert list(dict(made)) == [*Ours.model_fields, "name"]
    assert (made.count, made.name, made.dump(["name", "words"])) == (-2, "CAT", {"words": [], "name": "cat"})
    assert (made.flag, made.model_fields_set) == (True, {"count", "name"})
    assert outcome(Marked, {"count": "abc"}) == [("less_than_equal", ("count",))]


def test_json_schemas_leave_out_none():
    assert Marked.model_fields["name"].json_schema() == {"type": "string", "examples": ["a"]}
    assert Marked.model_fields["share"].json_schema() == {"type": "number", "exclusiveMinimum": 0}


def test_copies_leave_the_original_alone():
    made = Ours.model_validate({"count": 5}, {})
    copy = made.model_copy(update={"flag": True})
    assert (made.flag, copy.model_fields_set) == (False, {"count", "flag"})
    assert copy.with_defaults(["flag"]) == made == pickle.loads(pickle.dumps(made)) != copy
    assert len({made, copy, copy.with_defaults(["flag"])}) == 2
    with pytest.raises(AttributeError):
        made.count = 6
