"""Pages of the short lists that are read whole, such as one player's decks."""

from collections.abc import Iterable

from domain.units import Json
from service.common.fields import Query, cursor_field, limit_field


class PageQuery(Query):
    cursor = cursor_field("[0-9a-f]{24,64}")
    limit = limit_field()


def page_by_id(items: Iterable[Json], query: Json) -> Json:
    rest = sorted((item for item in items if item["id"] > query.get("cursor", "")), key=lambda item: item["id"])
    page = rest[: query["limit"]]
    return {"items": page, "next": page[-1]["id"] if len(rest) > len(page) else None}
