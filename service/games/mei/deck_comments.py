"""The comments of a deck list, in their several spellings."""

import re

COMMENT = re.compile(r"(#+|//+)(.*)")

_BLOCKS = {"/*": "*/", "<!--": "-->"}
_OTHER_MARK = re.compile(r"\s*(?:%+|;+(?!.*;))(.*)")  # but not a row of CSV whose first cell is empty
_BESIDE = re.compile(r"/\*(.*?)\*/\s*$|<!--(.*?)-->\s*$")


def with_usual_comments(lines: list[str]) -> list[str]:
    """Rewrites every comment to start with `#` or `//`. The lines keep their numbers."""
    rewritten, end = [], ""
    for line in lines:
        text = line.strip()
        if not end and (start := next((each for each in _BLOCKS if text.startswith(each)), None)):
            text, end = text.removeprefix(start), _BLOCKS[start]
        if end:
            inside, closed, after = text.partition(end)
            line, end = f"{after} // {inside.strip('* ')}".strip(), "" if closed else end
        elif other := _OTHER_MARK.fullmatch(line):
            line = f"//{other[1]}"
        else:
            line = _BESIDE.sub(lambda beside: f" // {beside[1] or beside[2] or ''}", line)
        rewritten.append(line)
    return rewritten
