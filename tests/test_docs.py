import re
import subprocess

import pytest

from domain.rejections import Rejection
from service.api.problems import STATUS_OF
from service.bootstrap import DOCUMENT_KINDS
from service.common.languages import say
from service.common.settings import Settings
from service.features.players.limits import CAPS
from service.games.mei.library import starter
from tests.support.client import spec
from tests.support.node import ROOT
from tests.support.server import MAZZO, clean_environment

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]


def blocks(page):
    """Those marked bash are meant to be run as they stand."""
    return re.findall(r"```bash\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize(
    ("pages", "expected"),
    [
        (["README.md"], ['"type":"card_played"']),
        (["docs/matchmaking.md"], ['{"status":"waiting","table":null}', '"cancelled"']),
        (["docs/card-sets.md"], ['"ending":"life"']),
        (
            ["docs/stakes.md", "docs/auditing.md", "docs/history.md"],
            ['"payment","south",2.50,0.00', "1 result matches", "north wins"],
        ),
    ],
)
def test_the_examples_run(server, tmp_path, pages, expected):
    script = dict.fromkeys([blocks("README.md")[0], *(block for page in pages for block in blocks(page))])
    environment = {**clean_environment(), "URL": server.url}
    command = ["bash", "-euo", "pipefail", "-c", f'mazzo() {{ "{MAZZO}" "$@"; }}\n' + "".join(script)]
    result = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True, timeout=300)
    assert result.returncode == 0 and all(each in result.stdout for each in expected), result.stdout + result.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    for target, heading in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text()):
        file = page.parent / target if target else page
        assert file.exists(), target
        if heading:
            titles = re.findall(r"^#+ (.*)", file.read_text(), re.MULTILINE)
            assert heading in [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]


def test_every_setting_cap_error_code_and_starter_card_is_documented():
    page = lambda name: (ROOT / f"docs/{name}.md").read_text()
    assert [name for name in vars(Settings()) if f"`MAZZO_{name.upper()}`" not in page("deployment")] == []
    caps = CAPS | {
        kind.name.replace("-", " ").replace("external ids", "players"): kind.limit
        for kind in DOCUMENT_KINDS
        if kind.limit
    }
    rows = {what: f"{what.partition(' as an')[0].split()[-1]}.*\\| {cap:,} " for what, cap in caps.items()}
    assert [what for what, row in rows.items() if not re.search(row, page("limits"))] == []
    assert spec()  # loads every route, and so every kind of rejection
    codes = {*STATUS_OF, *(kind.code for kind in Rejection.__subclasses__())}
    assert [code for code in codes if f"`{code}`" not in page("api")] == []
    for card in starter().card_set.cards.values():
        assert f"| {card.name} | " in page("starter-set") and (
            say(card.text) or f"{card.attack} / {card.defense}"
        ) in page("starter-set")
