"""What is said to people, in no language yet. The catalogues in service/locales have the words."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias


@dataclass(init=False, slots=True)
class Phrase:
    """The id of an entry in the catalogues, and the values that the entry's variables take."""

    id: str
    values: dict[str, "Value"]

    def __init__(self, id: str, /, **values: "Value") -> None:
        self.id = id
        self.values = values


@dataclass(frozen=True, slots=True)
class Series:
    items: tuple["Text | int", ...]
    joined_by: Literal["and", "or", ", ", "; ", " "]  # the first two in the language's own way


Text: TypeAlias = Phrase | Series | str  # a plain string, such as a name, is the same in every language
Value: TypeAlias = Text | int | None


def all_of(items: Iterable[Text | int]) -> Series:
    return Series(tuple(items), "and")


def one_of(items: Iterable[Text | int]) -> Series:
    return Series(tuple(items), "or")


def commas(items: Iterable[Text | int]) -> Series:
    return Series(tuple(items), ", ")


def sentences(*items: Text | None) -> Series:
    return Series(tuple(filter(None, items)), " ")
