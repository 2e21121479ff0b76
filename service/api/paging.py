"""The queries of paged lists, and pages of the short lists that are read whole, such as one player's decks."""

from collections.abc import Iterable
from operator import itemgetter

from domain.units import Json
from service.common.fields import Query, cursor_field, limit_field
from service.common.paging import first_page


class PageQuery(Query):
    cursor = cursor_field("id")
    limit = limit_field()


class NumberedPageQuery(PageQuery):
    cursor = cursor_field("number")


def page_by_id(items: Iterable[Json], query: Json) -> Json:
    rest = sorted((item for item in items if item["id"] > query.get("cursor", "")), key=itemgetter("id"))
    page, next = first_page(rest, query["limit"], itemgetter("id"))
    return {"items": page, "next": next}
