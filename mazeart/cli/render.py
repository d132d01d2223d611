"""`mazeart render`."""

from typing import Any

import typer

from mazeart import api, kinds
from mazeart.cli.delivery import deliver, plan_delivery
from mazeart.cli.parameters import option_parameters, parameter, undoing_parameters, with_parameters
from mazeart.core import limits
from mazeart.product.recipe import named


def render(saved: str, out: list[str] | None, format: str | None, **options: Any) -> None:
    """Draw a saved maze, book, level, board or deck again, in any theme or format.

    To take back a flag that was saved, put no- before it, as in --no-solution.
    """
    undone = {name.removeprefix("no_"): False for name, asked in options.items() if name.startswith("no_") and asked}
    options = {name: value for name, value in options.items() if name in _FIELDS} | undone
    if saved.lower().endswith(".mazeart"):
        _render_project(saved, out, format, options)
        return
    product = api.load(saved, **options)
    delivery = plan_delivery(product.recipe, out, format)
    product.recipe.check_outputs(delivery.formats, among=named(options))
    deliver(product, delivery)


_SAVED = typer.Argument(metavar="SAVED.json", help="A file written with -o NAME.json, or the studio's NAME.mazeart.")
_FIELDS = kinds.redraw_options()
_OPTIONS = [*option_parameters("any of its kind", _FIELDS), *undoing_parameters(_FIELDS)]
with_parameters(render, [parameter("saved", str, _SAVED), *_OPTIONS])


def _render_project(name: str, out: list[str] | None, format: str | None, options: dict[str, Any]) -> None:
    from dataclasses import replace

    from mazeart.batch.project import read_project
    from mazeart.core.assets import Folder, typed_path

    folder = Folder()
    project = read_project(folder.read(name, limits.PROJECT_BYTES))
    model = project.model
    if format:
        project = replace(project, output=model.format_of(format))
    names = out or [project.usual_file]
    paths = [typed_path(project.usual_file if each == "-" else each) for each in names]
    recipe = project.recipe(paths[0], [model.format_of_file(path.name) for path in paths], options, folder)
    delivery = plan_delivery(recipe, names, format)
    product = api.make(recipe)
    product.inputs = folder.opened
    deliver(product, delivery)
