from tests.chaos.run import KINDS, run


def test_one_fault_of_each_kind_loses_nothing(tmp_path):
    assert run(tmp_path, len(KINDS), 2000)[0] == []


def test_the_checker_fails_without_durability(tmp_path):
    problems, _ = run(tmp_path, 1, 300, kinds=["kill_redis"], durable=False, settle_seconds=3)
    assert any("an acknowledged move is lost" in problem for problem in problems)


def test_the_checker_fails_without_idempotency_keys(tmp_path):
    problems, _ = run(tmp_path, 1, 2000, kinds=["cut_connections_to_redis"], idempotency=False, settle_seconds=3)
    assert any("a client met" in problem and "not_your_turn" in problem for problem in problems)
