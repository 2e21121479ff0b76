import json
from pathlib import Path

from service.audit.auditor import Auditor
from service.audit.seals import successors
from service.audit.sources import exports_in
from service.bootstrap import AGGREGATE_TYPES
from service.maintenance.restore import Restore
from tests.support.moderation import ME, refusal

HERE = Path(__file__).parent
FACTS = json.loads((HERE / "store-3-evidence.facts.json").read_text())


def test_a_signed_bundle_verifies_and_shows_the_same_evidence():
    auditor = Auditor(AGGREGATE_TYPES, FACTS["keys"][-1:])
    reports = [auditor.audit(each.content) for each in exports_in(HERE / "book-3-signed.zip", AGGREGATE_TYPES)]
    auditor.cross_check(complete=True)
    book, *tables = (report.as_json() for report in reports)
    assert [each["problems"] for each in (book, *tables)] == [[], [], []]
    assert [each["deals"] for each in tables] == ["sealed", "sealed"]
    assert [(each["command"], each["via"]) for each in book["operator"]] == [("propose", "operator_token")]
    assert [each["player"] for each in book["key_changes"]] == [FACTS["reissued"].partition(".")[0]]


def test_the_evidence_of_store_3_opens(lifelike, uncached):
    service = lifelike()
    service.container.inject(Restore)().load(HERE / "store-3-evidence.backup", lambda *_: None)
    anna, reissued, book = service.client(FACTS["anna"]), service.client(FACTS["reissued"]), FACTS["book"]
    assert successors(anna.get("/v1/keys")["history"], FACTS["keys"][:1]) == FACTS["keys"]
    assert [each["by_operator"] for each in reissued.get(f"{ME}/tokens")["items"]] == [True]
    assert refusal(anna, "DELETE", f"{book}/invite") == (422, "signature_required")
    assert refusal(anna, "POST", f"{book}/invite", headers=FACTS["spent"]) == (422, "signature_too_old")
    assert anna.get(f"{book}/audit")["ok"]
