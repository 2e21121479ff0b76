"""The file readers and refusals, with their phrases put into English."""

import re
from contextlib import contextmanager

import pytest

from service.common.languages import say, worded
from service.games.mei import deck_list, set_sheets


def _in_english(read):
    def reader(*arguments):
        reading = read(*arguments)
        notices = [(place, say(reason)) for place, reason in reading.notices]
        return reading._replace(faults=worded(reading.faults), notices=notices)

    return reader


read_deck_list, read_csv, read_workbook = map(
    _in_english, (deck_list.read_deck_list, set_sheets.read_csv, set_sheets.read_workbook)
)


@contextmanager
def refused(kind, pattern):
    with pytest.raises(kind) as refusal:
        yield refusal
    assert re.search(pattern, say(refusal.value.detail))
