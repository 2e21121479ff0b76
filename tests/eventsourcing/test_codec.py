from dataclasses import fields, replace

from domain.account.commands import IssueSignInCode, Migrate
from domain.account.events import SignInCodeIssued, TokenAdded
from service.eventsourcing.codec import members_of


def test_an_event_inside_a_command_stores_a_later_member_only_when_it_is_set():
    code = SignInCodeIssued(hash="code", maker="token", expires_at=1, scopes=())
    plain, narrow = (members_of(IssueSignInCode("token", each))["code"] for each in (code, replace(code, reads=())))
    assert set(plain) == {"hash", "maker", "expires_at", "scopes", "token_expires_at"}
    assert set(narrow) - set(plain) == {"reads"}


def test_so_does_each_event_of_a_list():
    migrate = Migrate(**{each.name: () for each in fields(Migrate)})
    token = TokenAdded("id", "hash", (), None)
    (stored,) = members_of(replace(migrate, tokens=(token,)))["tokens"]
    assert set(stored) == {"token", "hash", "scopes", "created_at", "expires_at", "recovers"}
