from tests.support.play import Sitting


def test_four_clients_play_a_table_to_its_last_stake(server):
    sitting = Sitting(server.players(4), options={"deals": 3})
    table = sitting.play()
    assert table["status"] == "finished"
    assert len(table["score"]["rounds"]) == 3
    assert sum(table["score"]["totals"]) == 0
    events = server.client().get(f"{sitting.path}/events")["events"]
    assert [event["version"] for event in events] == list(range(1, table["version"] + 1))
    assert server.client().get(f"{sitting.path}/export")["events"][-1]["hash"] == table["head"]
