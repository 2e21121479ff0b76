"""Takes off what forums and exporters put round a card in a deck list."""

import html
import re
from collections.abc import Iterator

_COMMENT = re.compile(r"(^|\s)(#|//).*")
_HTML_TAG = re.compile(r"</?(?:a|b|i|u|em|strong|span|p|div|br|li|ul|ol|h\d|tr|td|th|table|tbody|code)\b[^<>]*>", re.I)
_BB_TAG = re.compile(
    r"\[/?(?:b|i|u|c|\*|li|card|cards|url|color|size|list|quote|code|tr|td|table)(?:=[^\[\]]*)?\]", re.I
)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]*[/.][^\s]*\)|\[\[([^\[\]|]+)(?:\|[^\[\]]*)?\]\]")
_ADDRESS = re.compile(r"[<(]?https?://\S+")
_BULLETS = re.compile(r"^(?:\s|[>•·◦▪‣●○■□☐☑☒✓✔→]|[-–—+*](?=\s)|\[[ xX]?\]|[-–—](?=[^\W\d])|\+)+")
_FINISH = re.compile(r"\*(?:[FE]|(?i:cmdr|token))\*|[(\[](?i:(?:non-?)?foil|etched|holo|promo|f)[)\]]|[★☆✨•●]|\[\]")
_EMPHASIS = re.compile(r"[*_`|\\]+")
_SET_CODE = (
    r"[(\[<{](?![xX]?\d+(?:[xX]| cop\w+)?[)\]>}])"
    r"\w{2,8}(?:[-:# ]#?(?:[A-Z0-9]{2,4}-|[A-Z]{0,3}-?)\d+[\w ]?|(?: [A-Z]\w+){1,4})?[)\]>}]"
)
_COLLECTOR_NUMBER = r"#?(?:[A-Z]+-|(?=\d?\d?[A-Z])[A-Z0-9]{3,4}-|[A-Z]{2,4})?(?P<number>\d+)(?:[a-w]|/\d+)?(?!\S)"
_BARE_SET_CODE = r"(?<=\s)[A-Z]{2,4}\d?(?:-[A-Z]{2,3})?(?=[- ](?:[A-Z]{2,4})?\d)"
_PRINTING = re.compile(rf"(?:{_SET_CODE}|{_BARE_SET_CODE})(?:[-\s]{_COLLECTOR_NUMBER}(?: (?:PH|RH|MPH)$)?)?")
# Forge's `3 Lovemei+|MEI|2`, in which the plus is for foil. `Lovemei|x3` and `3|Lovemei` are rows of a table.
_AFTER_A_BAR = re.compile(
    r"^(\d+x? [^|]*[^|+\s]|[^|]*[^\W\d]{2}(?=\+?\|\w+$))"  # the card, which needs a count if more than a set follows
    r"\+? ?\| ?(?![xX]?\d+[xX]?$)\w{2,8}(?: ?\|[^|]+){0,3}$"
)
_COST = re.compile(r"^(\d+x) \(\d+\)(?= \S)")  # Hearthstone's `2x (4) Spa Day`
_CATEGORY = re.compile(r"(?<=\s)(?:[$€£]\d+[.,]\d\d|\[[^\[\]\d]+\]|\^[^^]*\^|\((?i:side|maybe)[^()]*\))")
# Archidekt's `3x Lovemei (mei) 14 [2 drops]`. Without the printing, a figure in brackets could be the count.
_CATEGORY_AFTER_A_PRINTING = re.compile(r"^(\d+x .*\(\w{2,8}\) [^\[\]]*)\[[^\[\]]+\]")
_NAME_AFTER_AN_ID = re.compile(r"^(\d{3,}) ?--.*")  # in a .ydk file
_HAS_COUNT = re.compile(r"^\d|\b[x×]\s?\d|×\s?\d|\d\s?[x×](?!\w)|\(\d+\)", re.I)
_RULES = re.compile(r"^[-=~\s]{2,}|^[=~]|[-=~\s]+$")


def forms(line: str) -> Iterator[str]:
    """Yields the line with more and more markup removed, since a card's own name may look like markup."""
    steps = (without_tags, without_bullets, _without_exporters_notes, _without_emphasis, without_bullets)
    versions, seen = [line, without_comment(line)], set()
    for step in (str.strip, *steps, _without_printing, _without_frame):
        versions = [step(each).strip(" \t,;") for each in versions]
        for version in versions:
            if version not in seen:
                seen.add(version)
                yield version


def bare(line: str) -> str:
    """The line with its comment and all its markup removed."""
    return [*forms(without_comment(line))][-1]


def without_comment(line: str) -> str:
    return _COMMENT.sub("", line)


def without_tags(line: str) -> str:
    line = _LINK.sub(lambda link: link[1] or link[2], _BB_TAG.sub(" ", _HTML_TAG.sub(" ", line)))
    return html.unescape(_ADDRESS.sub(" ", line))


def without_bullets(line: str) -> str:
    return _BULLETS.sub("", line)


def _without_exporters_notes(line: str) -> str:
    for pattern in (_AFTER_A_BAR, _COST, _CATEGORY_AFTER_A_PRINTING, _NAME_AFTER_AN_ID):
        line = pattern.sub(r"\1", line)
    return line


def _without_emphasis(line: str) -> str:
    return _EMPHASIS.sub(" ", _FINISH.sub(" ", line))


def _without_printing(line: str) -> str:
    """In `Lovemei (MEI) 2` the 2 could be a count too, so that becomes a line with two counts."""
    printing, rest = _PRINTING.search(line), _CATEGORY.sub(" ", _PRINTING.sub(" ", line)).strip()
    number = printing and printing["number"]
    could_count = number and printing and printing[0].endswith(f" {number}") and not number.startswith("0")
    return f"1 {rest} {number}" if could_count and not _HAS_COUNT.search(rest) else rest


def _without_frame(line: str) -> str:
    line = _RULES.sub("", line).removesuffix(":").removesuffix(".")
    return line[1:-1] if line[:1] + line[-1:] in ("[]", "()", '""', "“”") else line
