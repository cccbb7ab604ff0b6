"""The search along a row of releases."""

import math

from hypothesis import given, settings
from hypothesis import strategies as st

from envdoctor.lab.boundary import Boundary, explore, narrow


def searched(search, results):
    asked = []
    return search(
        [str(at) for at in range(len(results))], lambda at: asked.append(at) or results[int(at)]
    ), asked


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([narrow, explore]), st.integers(1, 80), st.integers(0, 40), st.integers(1, 80))
def test_the_edge_is_found_across_a_run_of_skips_in_few_steps(search, bad, skips, good):
    found, asked = searched(search, ["bad"] * bad + ["skip"] * skips + ["good"] * good)
    assert found == Boundary(str(bad - 1), str(bad + skips), tuple(map(str, range(bad, bad + skips))))
    assert len(asked) == len(set(asked)) <= 3 * math.log2(bad + skips + good) + 4


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([narrow, explore]), st.lists(st.sampled_from(["bad", "skip", "good"])))
def test_only_what_was_seen_is_claimed(search, middle):
    results = ["bad", *middle, "good"]
    found, _ = searched(search, results)
    assert (results[int(found.bad)], results[int(found.good)]) == ("bad", "good")


def test_a_row_that_never_passes_has_no_edge():
    assert searched(explore, ["bad"] * 9)[0] == Boundary("8", "")
    assert searched(explore, ["bad"] * 7 + ["skip"] * 2)[0] == Boundary("6", "", ("7", "8"))
