from hypothesis import given
from hypothesis import strategies as st

from service.common.spilling_dict import SpillingDict

KEYS = st.sampled_from([1, "1", "a", "\ud800", ("a", 1), ("a", 2)])


@given(st.integers(0, 4), st.lists(st.tuples(KEYS, st.none() | st.lists(st.integers(), max_size=2))))
def test_it_acts_as_a_dict_before_and_after_it_spills(in_memory, changes):
    spilling, plain = SpillingDict(in_memory), {}
    for key, value in changes:
        if value is None:
            assert spilling.pop(key, "none") == plain.pop(key, "none")
        else:
            spilling[key] = plain[key] = value
        assert [*spilling.items()] == [*plain.items()] and len(spilling) == len(plain)
