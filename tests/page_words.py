"""The texts that a product's pages show."""

from mazeart.drawing.scene import Group, walk


def lettered(items):
    for item in items:
        yield from [item] if getattr(item, "text", "") else lettered(getattr(item, "items", ()))


def printed(product):
    return [item.text for page in product.finished_pages() for item in lettered(page.items)]


def words_on(page):
    return [item.text for item, _ in walk(page.items) if isinstance(item, Group) and item.text]
