"""The commands that make something from options: one for each kind of recipe."""

from collections.abc import Callable
from typing import Any

from mazeart import api, kinds
from mazeart.cli.delivery import check_delivery, deliver, plan_delivery
from mazeart.cli.messages import tell
from mazeart.cli.parameters import option_parameters, with_parameters
from mazeart.core.assets import Folder
from mazeart.words import Phrase


def command_for(kind: str) -> Callable[..., None]:
    model = kinds.recipe_class(kind)

    def command(out: list[str] | None, format: str | None, **options: Any) -> None:
        folder = Folder()
        recipe = model.parse(options, folder)
        delivery = plan_delivery(recipe, out, format)
        check_delivery(recipe, delivery)
        product = api.make(recipe)
        product.inputs = folder.opened
        deliver(product, delivery)
        if options["seed"] is None and recipe.seeded:
            tell(Phrase("cli.seed", seed=recipe.seed))

    command.__doc__ = model.__doc__
    return with_parameters(command, option_parameters(", ".join(model.formats), model.model_fields))
