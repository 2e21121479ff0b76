"""Deck files in XML, as Cockatrice, MTGO, OCTGN and LackeyCCG save them."""

import io
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree.ElementTree import Element

from service.common.xml_elements import attributes, elements

_DECLARED = re.compile(r"<\?xml|<!DOCTYPE (?!html)", re.I)
_NESTED = re.compile(r"<([\w:]{1,40})(?:\s[^<>]*)?>\s*<")
_HTML = re.compile(
    r"html|body|div|span|section|article|center|font|p|pre|code|blockquote|details|[uod]l|li|table|tbody|t[rd]|h\d"
    r"|[abisu]|em|strong|del|strike"
)
_CARDS = ("card", "cards")
_COUNTS = ("number", "quantity", "qty", "count", "copies", "amount")
_TITLES = ("deckname", "meta", "comments", "notes", "bannercard", "tags")


class XmlCard(NamedTuple):
    name: str
    copies: str
    zones: tuple[str, ...]  # the names of the parts of the file that it is in


def is_xml(text: str) -> bool:
    """HTML from a forum does not count as XML, and is read line by line."""
    start = text.lstrip()
    if start.startswith("<!--"):
        start = start.partition("-->")[2].lstrip()
    root = _NESTED.match(start)
    is_closed = root and start.rstrip().endswith(f"</{root[1]}>")
    return bool(_DECLARED.match(start) or (root and is_closed and not _HTML.fullmatch(root[1].lower())))


def xml_cards(text: str) -> list[XmlCard]:
    (root,) = elements(io.StringIO(text.lstrip()))
    return [*_cards_in(root, ())]


def _cards_in(element: Element, zones: tuple[str, ...]) -> Iterator[XmlCard]:
    tag, given = element.tag.lower(), attributes(element)
    if tag in _CARDS and not any(each.tag.lower() in _CARDS for each in element.iterfind(".//*")):
        given = {each.tag.lower(): each.text or "" for each in element} | given
        name = given.get("name") or (element.text or "").strip() or given.get("id") or ""
        copies = next((given[each] for each in _COUNTS if each in given), "1")
        marks = [mark for mark in ("sideboard", "token") if given.get(mark, "").lower() in ("true", "1")]
        board = [given[each] for each in ("board", "zone", "section") if each in given]
        if given or name:
            yield XmlCard(name.strip(), copies.strip(), (*zones, *marks, *board))
    elif tag not in _TITLES:
        for each in element:
            is_a_zone = each.tag.lower() not in (*_CARDS, "deck")  # a deck's own name says nothing
            yield from _cards_in(each, (*zones, attributes(each).get("name", each.tag)) if is_a_zone else zones)
