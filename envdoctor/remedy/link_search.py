"""Fixes for a broken link that no rule knows, found by reading other releases of its two ends."""

from collections.abc import Iterator, Sequence

from envdoctor import cache
from envdoctor.index.client import Index, Release
from envdoctor.inspection import probes, stdlib
from envdoctor.inspection.unpacking import environment_of
from envdoctor.model import PYTHON, Environment, Finding, Fix, Link
from envdoctor.remedy.nearest import Test, either_side, nearest, place_of_day
from envdoctor.remedy.suppliers import suppliers_of


def fixes_for_links(
    broken: Finding | Sequence[Link], environment: Environment, index: Index
) -> tuple[Fix, ...]:
    """Best first. Each cures these links; whether it breaks another is for the caller to inspect."""
    links = tuple(broken.links if isinstance(broken, Finding) else broken)
    if not links:
        return ()
    search, first = _Search(environment, index), links[0]
    same = [link for link in links if link.provider == first.provider]
    if first.provider in ("", PYTHON):
        fixes = [
            *suppliers_of(first, environment, index),
            *search.of_user(same, backwards=True),
            *_other_python(first),
        ]
    else:
        fixes = list(search.of_provider(same))
        # With no older release that has them, the names came later or were never there.
        too_new = not any("<=" in fix.install[0] for fix in fixes)
        fixes += search.of_user(same, backwards=too_new)
    return tuple(dict.fromkeys(fixes))


class _Search:
    def __init__(self, environment: Environment, index: Index) -> None:
        self.environment, self.index = environment, index

    def of_provider(self, links: Sequence[Link]) -> Iterator[Fix]:
        """The nearest release that has every name."""
        name = links[0].provider
        older, newer = either_side(name, self.environment, self.index)
        of_day = place_of_day(older, links[0].user, self.environment, self.index)
        tries = [*of_day, *(2**power - 1 for power in range(8)), len(older) - 1]
        sure = self._test(probes.surely_provides, links)
        for probe in self._telling(
            links, probes.may_provide, probes.surely_provides, probes.provider_mentions
        ):
            test = self._test(probe, links)
            later = nearest(newer, test, [len(newer) - 1])
            # A name that was removed seldom returns. More often a later release is just harder to read.
            doubtful = probe is probes.may_provide and later and not sure(later)
            earlier = nearest(older, test, tries) if doubtful or not later else None
            if earlier:
                yield Fix(install=(f"{name}<={earlier.version}",))
                return
            if later:
                yield Fix(install=(f"{name}>={later.version}",))
                return

    def of_user(self, links: Sequence[Link], *, backwards: bool) -> Iterator[Fix]:
        """The nearest release that needs none of the names: a newer one, or one from before they came."""
        name = links[0].user
        older, newer = either_side(name, self.environment, self.index)
        if links[0].name == "syntax":
            tests: Sequence[probes.Probe] = (probes.parses,)
        else:
            tests = (probes.does_without, probes.never_mentions) if older or newer else ()
        if probe := next(self._telling(links, *tests), None):
            test = self._test(probe, links)
            if found := nearest(newer, test, [len(newer) - 1]):
                yield Fix(install=(f"{name}>={found.version}",))
            elif backwards and (found := nearest(older, test, [0, 1, 3, 7])):
                yield Fix(install=(f"{name}<={found.version}",))

    def _telling(self, links: Sequence[Link], *candidates: probes.Probe) -> Iterator[probes.Probe]:
        """A probe that the installed releases pass cannot see this fault."""
        return (probe for probe in candidates if not probe(self.environment, links))

    def _test(self, probe: probes.Probe, links: Sequence[Link]) -> Test:
        versions = {name: each.version for name, each in self.environment.distributions.items()}

        def passes(release: Release) -> bool:
            changed = environment_of(versions | {release.name: release.version}, self.environment, self.index)
            if release.name not in changed.distributions:
                return False
            key = probe.__name__, links, changed.sites, changed.target, sorted(versions.items())
            return cache.remember("link-probes", key, lambda: probe(changed, links))

        return passes


def _other_python(link: Link) -> Iterator[Fix]:
    if link.provider == PYTHON and (python := stdlib.nearest_with(link.name)):
        yield Fix(python=python)
