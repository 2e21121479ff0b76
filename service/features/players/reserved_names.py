"""Names that would pass for the server's own: its operator, its house bots, and an erased name."""

import re

from domain.phrases import Phrase
from domain.rejections import Invalid
from service.common.text import as_typed

# Letters of other scripts, and digits, that look like the Latin letters of the words below. `i` and `l` count as one.
_LOOK_ALIKES = str.maketrans("аαеεоοрρсѕіιмтτһнкухζ01345|!l", "aaeeooppcsiimtthhkyxzoieasiii")
_ROLES = "operator operatore admin administrator amministratore moderator moderatore matchmaker erased cancellato"
_TITLES = "the il official ufficiale server system sistema staff support supporto team nome"


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, as_typed(text).translate(_LOOK_ALIKES)))


_ROLE, _TITLE = ("|".join(map(_letters, words.split())) for words in (_ROLES, _TITLES))
_OFFICIAL = re.compile(
    f"({_TITLE})*(mazzo|{_ROLE})(mazzo|{_ROLE}|{_TITLE})*|.*(mazzo({_ROLE})|({_ROLE})(di|of)?mazzo).*"
)
_HOUSE_BOT = re.compile(r"((random|strong) bot|bot (casuale|forte)) \d")


def require_not_reserved(name: str) -> None:
    without_a_number = name.rstrip("0123456789!")
    if any(_OFFICIAL.fullmatch(_letters(each)) for each in (name, without_a_number)) or _HOUSE_BOT.fullmatch(
        as_typed(name)
    ):
        raise Invalid({"name": [Phrase("name_reserved")]})
