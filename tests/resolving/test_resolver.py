"""The resolver's own options."""

import pytest

from envdoctor.index.client import open_index
from envdoctor.model import Target
from envdoctor.resolving.resolver import Resolver, Unresolvable


@pytest.fixture
def resolver(index):
    return Resolver(open_index(), Target("3.11"))


def test_preferring_wheels_never_picks_an_old_source_of_a_compiled_project(resolver, index, add_sdist):
    add_sdist("fast", "1", {"PKG-INFO": "Name: fast"})
    index.add("fast", "2", tag="cp311-cp311-manylinux1_x86_64", uploaded="2022-01-01")
    index.add("fast", "3", tag="cp311-cp311-manylinux1_x86_64", uploaded="2023-01-01")
    add_sdist("fast", "4", {"PKG-INFO": "Name: fast"})
    assert resolver.resolve(["fast"]).versions == {"fast": "4"}
    assert resolver.resolve(["fast"], prefer_wheels=True).versions == {"fast": "3"}
    assert resolver.resolve(["fast"], as_of="2020-01-01", prefer_wheels=True).versions == {"fast": "2"}


def test_a_yanked_release_serves_only_a_pin(resolver, index):
    index.add("lib", "1")
    index.add("lib", "2", yanked=True)
    assert [resolver.resolve([line]).versions["lib"] for line in ("lib", "lib==2")] == ["1", "2"]


@pytest.mark.parametrize("line", ["--no-binary :all:", "-e .", "lib\n--no-binary lib", "lib @ file:///lib"])
def test_only_plain_requirements_reach_uv(resolver, index, line):
    with pytest.raises(Unresolvable):
        resolver.resolve([line])
    assert index.requests == []
