"""The causes that no rule knows, from the frames of a failure, the installed files and other releases."""

import itertools
from collections.abc import Iterator

from envdoctor.explain.attributes import attribute_mismatches
from envdoctor.explain.calls import call_mismatches
from envdoctor.explain.faults import Faults
from envdoctor.explain.guess import day_fixes, guesses, pin
from envdoctor.explain.history import History, Mismatch
from envdoctor.explain.names import Missing, missing_in, missing_name_causes
from envdoctor.explain.scene import Cause, Rank
from envdoctor.explain.site import Site
from envdoctor.index.client import Release
from envdoctor.model import PROJECT, Fix, Link
from envdoctor.remedy.link_search import fixes_for_links

MAX_MISMATCHES = 6


def unknown_causes(site: Site, faults: Faults, history: History | None) -> list[Cause]:
    """From the first kind of evidence that gives any. `history` is None without a network."""
    missing = missing_in(site)
    kinds = [
        faults.of_module(site, missing.module) if missing else (),
        faults.of_binaries(site),
        _missing_names(site, missing, faults, history) if missing else (),
        _changed_definitions(site, faults, history) if history else (),
        faults.of_requirements(site, site.user, site.named_in_message()) if _is_about_versions(site) else (),
        guesses(site, history) if history else (),
    ]
    return next(filter(None, map(list, kinds)), [])


def _is_about_versions(site: Site) -> bool:
    return site.user != PROJECT and (site.at_import or "version" in site.message.lower())


def _missing_names(site: Site, missing: Missing, faults: Faults, history: History | None) -> Iterator[Cause]:
    for cause in missing_name_causes(site, missing):
        (link,) = cause.finding.links
        provider = link.provider or missing.module.replace("_", "-").lower()
        if declared := list(faults.of_requirements(site, link.user, [provider])):
            yield from declared
        elif fixes := history and _cures_of(link, history):
            yield _with_fixes(cause, fixes)
        elif link.user != PROJECT:
            guessed = guesses(site, history, pair=(link.user, link.provider)) if history else ()
            yield next(iter(guessed), cause)
        elif not link.provider:  # it may as well be misspelt, and a module's name is not its distribution's
            yield cause._replace(finding=cause.finding._replace(severity="note", unfolded=True, links=()))


def _cures_of(link: Link, history: History) -> tuple[Fix, ...]:
    """A name that a library dropped after its user came out seldom returns, so going back comes first."""
    fixes = fixes_for_links([link], history.environment, history.index)
    day, released = history.day(link.user), history.day(link.provider)
    goes_back = any(text.startswith(f"{link.provider}<") for fix in fixes[:1] for text in fix.install)
    known = history.of_day(link.provider, day) if day and released and released > day else None
    return (pin(known), *fixes) if fixes and known and not goes_back else fixes


def _changed_definitions(site: Site, faults: Faults, history: History) -> Iterator[Cause]:
    found = itertools.chain(call_mismatches(site), attribute_mismatches(site))
    for mismatch in itertools.islice(found, MAX_MISMATCHES):
        for candidate in _candidates(site, mismatch, history):
            if nearest := history.nearest_passing(candidate, mismatch.fits):
                declared = list(faults.of_requirements(site, site.user, [mismatch.provider]))
                yield from declared or [_changed(site, mismatch, nearest, candidate, history)]
                return
        if mismatch.called_back and mismatch.provider in site.libraries:
            yield from guesses(site, history, pair=(mismatch.provider, site.user))
            return


def _candidates(site: Site, mismatch: Mismatch, history: History) -> list[Release]:
    """The release that the caller was written for. The project has no day, so a few older ones stand in."""
    provider, day = mismatch.provider, history.day(site.user)
    known = [history.of_day(provider, day)] if day else history.earlier_series(provider)
    return [each for each in (*known, history.newest(provider) if mismatch.certain else None) if each]


def _changed(site: Site, mismatch: Mismatch, nearest: Release, passing: Release, history: History) -> Cause:
    provider = mismatch.provider
    installed = site.installed[provider].version
    uses, other = f"{site.user or 'The project'} uses {mismatch.what}", f"{provider} {nearest.version}"
    title = f"{uses}, which fits {other} but not {installed}"
    if not mismatch.certain:
        title = f"A guess: {uses}, on a class that {other} did not have yet"
    rank = Rank.SHOWN if mismatch.certain else Rank.GUESS
    cause = site.cause(
        Link(site.user, provider, mismatch.what).finding_id, title, (site.user, provider), rank
    )
    if site.user == PROJECT:  # the project's own line is better mended than pinned
        advice = f"Change the line to suit {provider} {installed}; its release notes say what to use."
        return cause._replace(finding=cause.finding._replace(severity="note", unfolded=True, advice=advice))
    return _with_fixes(cause, tuple(dict.fromkeys((pin(nearest), *day_fixes(history, site.user, passing)))))


def _with_fixes(cause: Cause, fixes: tuple[Fix, ...]) -> Cause:
    return cause._replace(finding=cause.finding._replace(fixes=fixes))
