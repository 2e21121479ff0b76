"""What a reader has to say about a file: the faults that refuse it, and notices of what it left out."""

import unicodedata
from typing import Any

from marshmallow import Schema, ValidationError

from domain.phrases import Phrase, Text
from domain.rejections import first_faults
from domain.units import Json
from service.common.languages import say, worded
from service.common.validation import flatten, instance

MOST_NOTICES = 200


class Faults(dict[str, list[Phrase]]):
    def note(self, place: str, message: Phrase) -> None:
        self.setdefault(place, []).append(message)

    def load(self, schema: type[Schema], given: object, place: str) -> Json:
        """Loads `given` through the schema. Returns the valid members, and notes each invalid one."""
        try:
            sound: Any = instance(schema).load(given)  # type: ignore[arg-type]
        except ValidationError as error:
            for field, message in flatten(error.messages, place):
                self.note(field, message)
            sound = error.valid_data or {}
        if "name" in sound:
            # Names that look the same must give a set the same id.
            sound["name"] = unicodedata.normalize("NFC", sound["name"]).replace("\xa0", " ").strip()
            if not sound["name"]:
                self.note(f"{place}.name".lstrip("."), Phrase("blank_name"))
        return dict(sound)

    def shown(self, language: str) -> Json:
        errors, more = first_faults(self)
        return {"errors": worded(errors, language), "more_errors": more}


class Notices(list[tuple[str, Text]]):
    def note(self, place: str, reason: Text) -> None:
        self.append((place, reason))

    def shown(self, language: str) -> list[Json]:
        first, rest = self[:MOST_NOTICES], self[MOST_NOTICES:]
        if rest:
            first.append((rest[0][0], Phrase("more_notices", count=len(rest))))
        return [{"place": place, "reason": say(reason, language)} for place, reason in first]


def quoted(text: str) -> str:
    return f'"{text[:80]}{"…" * (len(text) > 80)}"'
