from collections.abc import Callable, Iterable
from itertools import islice
from typing import TypeVar

T = TypeVar("T")


def first_page(items: Iterable[T], limit: int, cursor_of: Callable[[T], object]) -> tuple[list[T], str | None]:
    """Returns up to `limit` items, and the next page's cursor. It reads one more item, to learn whether any follow."""
    found = [*islice(items, limit + 1)]
    return found[:limit], str(cursor_of(found[limit - 1])) if len(found) > limit else None
