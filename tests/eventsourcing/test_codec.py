import dataclasses
from dataclasses import fields, replace
from typing import get_args, get_type_hints

from domain.account import commands as account_commands
from domain.account.commands import IssueSignInCode, Migrate
from domain.account.events import SignInCodeIssued, TokenAdded
from domain.messages import Event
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


def test_a_member_that_an_event_inside_a_command_gains_is_named_in_added():
    """Otherwise its default is stored in the command, and audits of earlier commits fail. Never add to these counts."""
    hints = (hint for command in account_commands.COMMANDS for hint in get_type_hints(command).values())
    nested = {
        each for hint in hints for each in (hint, *get_args(hint)) if isinstance(each, type) and issubclass(each, Event)
    }
    first_members = {each.type: len(dataclasses.fields(each)) - len(each.added) for each in nested}
    assert first_members == {
        "token_added": 6,
        "sign_in_code_issued": 5,
        "passkey_used": 3,
        "consent_given": 8,
        "grant_tokens_issued": 5,
    }
