"""Every language has every entry, every entry is used, and every use has its entry and gives its values."""

import ast
import re

import pytest
from fluent.syntax import FluentParser
from fluent.syntax import ast as ftl
from fluent.syntax.visitor import Visitor

import service.api.app
from domain.rejections import Invalid, Rejection
from service.common.languages import ENGLISH, LANGUAGES, LOCALES, WEB_CATALOGUE
from tests.support.client import spec
from tests.support.node import CLIENT, ROOT


class Variables(Visitor):
    def __init__(self, message):
        self.names = set()
        self.visit(message)

    def visit_VariableReference(self, node):
        self.names.add(node.id.name)


def entries(language, web):
    """Each entry's variables, by id."""
    files = [each for each in (LOCALES / language).iterdir() if (each.name == WEB_CATALOGUE) == web]
    parsed = [each for file in files for each in FluentParser().parse(file.read_text("utf-8")).body]
    assert [each.content for each in parsed if isinstance(each, ftl.Junk)] == []
    messages = [each for each in parsed if isinstance(each, ftl.Message)]
    found = {each.id.name: Variables(each).names for each in messages}
    assert len(found) == len(messages), "an id is there twice"
    return found


def kinds_of(rejection):
    service.api.app.all_routes()  # imports every kind of rejection
    return {rejection}.union(*map(kinds_of, rejection.__subclasses__()))


def uses_in_python():
    """Each id that a phrase or a rejection is made with, and the names of its values."""
    makers = {each.__name__ for each in kinds_of(Rejection) - kinds_of(Invalid)} | {"Phrase", "refusal"}
    for file in [*ROOT.glob("domain/**/*.py"), *ROOT.glob("service/**/*.py")]:
        if "node_modules" in file.parts:
            continue
        tree = ast.parse(file.read_text())
        classes = [each for each in ast.walk(tree) if isinstance(each, ast.ClassDef) and each.name in makers]
        in_a_rejection = {node for each in classes for node in ast.walk(each)}
        for call in (each for each in ast.walk(tree) if isinstance(each, ast.Call) and each.args):
            name, id = ast.unparse(call.func), call.args[-1]
            makes_one = name in makers or (name == "super().__init__" and call in in_a_rejection)
            if makes_one and isinstance(id, ast.Constant):
                yield id.value, {each.arg for each in call.keywords}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_servers_catalogues_match_its_code(language):
    catalogue, uses = entries(language, web=False), [*uses_in_python()]
    assert set(catalogue) == {id for id, _ in uses}
    assert [(id, catalogue[id] - given) for id, given in uses if catalogue[id] - given] == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_web_clients_catalogues_match_its_code(language):
    """`tsc` checks that each use gives its entry's values."""
    sources = "".join(file.read_text() for file in (CLIENT / "src").rglob("*.ts*") if file.name != "catalogues.ts")
    catalogue = set(entries(language, web=True))
    reworded = {id for id in catalogue if id.startswith("refused_")}
    assert catalogue - reworded == {"language_name", *re.findall(r'\bsay(?:With)?\(\s*"(\w+)"', sources)}
    assert catalogue == set(entries(ENGLISH, web=True))
    reasons, codes = entries(ENGLISH, web=False), {getattr(each, "code", "") for each in kinds_of(Rejection)}
    fields = {
        f"field_{name}" for each in spec()["components"]["schemas"].values() for name in each.get("properties", ())
    }
    assert {id.removeprefix("refused_") for id in reworded} - {*reasons, *codes, *fields} == set()
