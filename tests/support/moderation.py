"""The operator's acts, and the checks that follow them."""

from service.bootstrap import READ_MODELS
from service.eventsourcing.repository import Repositories
from service.maintenance.rebuild import Rebuild

ME = "/v1/players/me"


def moderate(service, player, reason="pestering", **change):
    return service.operator().ok("PATCH", f"/v1/operator/players/{player.id}", {"reason": reason, **change})


def suspend(service, *players):
    for player in players:
        moderate(service, player, suspended=True)


def purge(service, player):
    return service.operator().delete(f"/v1/operator/players/{player.id}/storage", reason="spam")


def actions(client, path="/v1/operator/actions"):
    """Oldest first."""
    return [(each["action"], each["reason"]) for each in reversed(client.get(path, limit=100)["items"])]


def history(player):
    return actions(player, f"{ME}/history")


def refusal(client, method, path, body=None, **options):
    """The status and the reason."""
    reply = client.send(method, path, body, **options)
    return reply.status_code, reply.json().get("reason")


def bots_table(creator, **options):
    path = "/v1/tables/" + creator.post("/v1/tables", {"game": "mediatore", "options": options})["id"]
    for _ in range(4):
        creator.post(f"{path}/seats", {"bot": "random"})
    return path


def rebuild(service):
    """Repairs what differs, and returns what it was."""
    found = []
    work = Rebuild([service.container.inject(each)() for each in READ_MODELS], service.container[Repositories])
    for difference in work.differences(lambda _: None):
        found.append(difference.what)
        difference.repair()
    return found
