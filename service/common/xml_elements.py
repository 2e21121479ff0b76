"""Reads users' XML a piece at a time, with a parser that refuses entities."""

from collections.abc import Collection, Iterator
from typing import IO, Any
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import iterparse

from domain.phrases import Phrase, Text

DEEPEST = 100


class NotXml(ValueError):
    def __init__(self, why: Text) -> None:
        self.why = why


def elements(file: IO[Any], tags: Collection[str] = ()) -> Iterator[Element]:
    """Each element with one of these tags, whole, as it ends. It then leaves the tree, so that memory stays small.

    With no tags it gives the root. Tags lose their namespaces, since programs differ in those.
    """
    parents: list[Element] = []
    try:
        for event, element in iterparse(file, ("start", "end")):
            if event == "start":
                element.tag = element.tag.rpartition("}")[2]
                parents.append(element)
                if len(parents) > DEEPEST:
                    raise NotXml(Phrase("xml_too_deep", most=DEEPEST))
            elif parents.pop().tag in tags or not (tags or parents):
                yield element
                if parents:
                    parents[-1].remove(element)
    except DefusedXmlException:
        raise NotXml(Phrase("xml_with_entities")) from None
    except (ParseError, LookupError) as error:  # the second is an encoding that Python does not know
        raise NotXml(str(error)[:100]) from None


def attributes(element: Element) -> dict[str, str]:
    """By their names in lower case, with no namespace."""
    return {name.rpartition("}")[2].lower(): value for name, value in element.attrib.items()}
