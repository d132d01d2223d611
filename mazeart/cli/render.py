"""`mazeart render`."""

from typing import Any

import typer

from mazeart import api, kinds
from mazeart.cli.delivery import deliver, plan_delivery
from mazeart.cli.parameters import option_parameters, output_parameters, parameter, with_parameters
from mazeart.product.recipe import named


def register(app: typer.Typer, name: str) -> None:
    def command(saved: str, out: list[str] | None, format: str | None, **options: Any) -> None:
        product = api.load(saved, **options)
        delivery = plan_delivery(product.recipe, out, format)
        product.recipe.check_outputs(delivery.formats, among=named(options))
        deliver(product, delivery)

    parameters = [
        parameter("saved", str, typer.Argument(metavar="SAVED.json", help="A file written with -o NAME.json.")),
        *output_parameters("any of its kind"),
        *option_parameters(kinds.redraw_options()),
    ]
    app.command(
        name,
        help="Draw a saved maze, tilemap, board or book again, in any theme or format.",
        epilog="Example: mazeart render board.json --theme space -o board.pdf",
    )(with_parameters(command, parameters))
