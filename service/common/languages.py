"""Puts phrases into words, from the Fluent catalogues in service/locales. Each folder there is a language."""

from functools import cache
from importlib.resources import files
from typing import Any

from babel.lists import format_list
from fluent.runtime import FluentBundle, resolver
from fluent.runtime.types import fluent_number
from fluent.syntax import FluentParser

from domain.phrases import Phrase, Series, Text, Value

ENGLISH = "en"
LOCALES = files("service") / "locales"
LANGUAGES = (ENGLISH, *sorted(each.name for each in LOCALES.iterdir() if each.is_dir() and each.name != ENGLISH))
WEB_CATALOGUE = "web.ftl"  # is built into the web client
_LARGEST_NUMBER = 10**18  # Babel formats up to 28 digits, and a user's number can have more

# Fluent's limit guards against hostile catalogues. Ours are trusted, and a list of a sheet's columns can be longer.
resolver.MAX_PART_LENGTH = 2**20


@cache
def catalogue(language: str) -> FluentBundle:
    bundle = FluentBundle([language], use_isolating=False)  # names are isolated only where they need it
    for file in (LOCALES / language).iterdir():
        if file.name.endswith(".ftl") and file.name != WEB_CATALOGUE:
            bundle.add_resource(FluentParser(with_spans=False).parse(file.read_text("utf-8")))
    return bundle


def say(text: Text, language: str = ENGLISH) -> str:
    if isinstance(text, str):
        return text
    if isinstance(text, Series):
        return _joined(text, language)
    bundle = catalogue(language)
    pattern = bundle.get_message(text.id).value
    assert pattern
    words, errors = bundle.format_pattern(
        pattern, {name: _argument(each, language) for name, each in text.values.items()}
    )
    if errors:
        raise ValueError(f"The entry {text.id} in the catalogue {language} is faulty: {errors}")
    return str(words)


def worded(value: Any, language: str = ENGLISH) -> Any:
    """A copy of JSON in which every phrase has become words."""
    if isinstance(value, Phrase | Series):
        return say(value, language)
    if isinstance(value, dict):
        return {name: worded(each, language) for name, each in value.items()}
    return [worded(each, language) for each in value] if isinstance(value, list | tuple) else value


def language_named(name: str) -> str | None:
    """The language for a tag such as `it-CH` or a locale such as `it_IT.UTF-8`, if there is a catalogue for it."""
    tag = name.partition(".")[0].replace("_", "-").lower()
    known = {each.lower(): each for each in LANGUAGES}
    return known.get(tag) or known.get(tag.partition("-")[0])


def _joined(series: Series, language: str) -> str:
    items = [str(each) if isinstance(each, int) else say(each, language) for each in series.items]
    if series.joined_by not in ("and", "or"):
        return series.joined_by.join(items)
    return format_list(items, "or" if series.joined_by == "or" else "standard", language.replace("-", "_"))


def _argument(value: Value, language: str) -> object:
    """Fluent selects on strings and numbers, so a flag becomes `yes` or `no`, and None becomes `none`."""
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, int):
        return fluent_number(value, useGrouping=False) if abs(value) < _LARGEST_NUMBER else str(value)
    return say(value, language)
