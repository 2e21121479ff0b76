"""Dates, times and time zones as people type them."""

import re
from datetime import UTC, date, datetime, time, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from marshmallow import ValidationError, fields

from domain.phrases import Phrase
from domain.units import Millis
from service.common.fields import Query, about
from service.common.times import millis_of

# In a query a bare + reads as a space.
_LOST_PLUS = re.compile(r"(?<=\d[Tt ])([\d:.,]+) (?=\d\d(:?\d\d)?$)")
_zone_names = cache(lambda: available_timezones() - {"localtime"})


class Moment(fields.String):
    """Loads a `date`, or a `datetime` that may have no zone."""

    def _deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        text = _LOST_PLUS.sub(r"\1+", super()._deserialize(value, *args, **options))
        try:
            return date.fromisoformat(text) if len(text) <= len("2026-01-31") else datetime.fromisoformat(text)
        except ValueError:
            raise ValidationError([Phrase("not_a_date")]) from None


class Zone(fields.String):
    def _deserialize(self, value: Any, *args: Any, **options: Any) -> Any:
        if (name := value.replace(" ", "+")) not in _zone_names():
            raise ValidationError([Phrase("not_a_time_zone")])
        return ZoneInfo(name)


class ZoneQuery(Query):
    tz = Zone(metadata=about("An IANA name such as Europe/Rome, for dates and for times with no offset. Default: UTC."))


def start_of(moment: date, zone: tzinfo = UTC) -> Millis:
    return _instant(moment, time.min, zone, fold=0)


def end_of(moment: date, zone: tzinfo = UTC) -> Millis:
    """When summer time ends and an hour comes twice, this takes the second one."""
    return _instant(moment, time.max, zone, fold=1)


def _instant(moment: date, of_day: time, zone: tzinfo, fold: int) -> Millis:
    at = moment if isinstance(moment, datetime) else datetime.combine(moment, of_day)
    return millis_of(at if at.tzinfo else at.replace(tzinfo=zone, fold=fold))
