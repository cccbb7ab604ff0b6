"""The fixes of a finding, with those that only the index can show and that `check` so cannot give."""

import datetime
from collections.abc import Iterator

from envdoctor.index.client import Index
from envdoctor.model import Finding, Fix
from envdoctor.remedy.plan import parsed
from envdoctor.remedy.planning.subject import Subject
from envdoctor.versions import Versions, without_label

RELEASED_TOGETHER = datetime.timedelta(days=3)


def alternatives(finding: Finding, versions: Versions, subject: Subject) -> list[Fix]:
    index, known = subject.index, list(finding.fixes)
    if not index:
        return known
    if subject.base and finding.links and (finding.check == "links" or not known):
        from envdoctor.inspection.unpacking import environment_of
        from envdoctor.remedy.link_search import fixes_for_links

        return [*known, *fixes_for_links(finding, environment_of(versions, subject.base, index), index)]
    if finding.id.startswith(("conflict:", "unresolvable:")) and len(finding.packages) > 1:
        return [*known, *_other_releases(finding, versions)]
    if finding.check == "binary" and len(finding.packages) == 2:
        return [_rebuilt(fix, finding, index) for fix in known]
    return known


def _other_releases(finding: Finding, versions: Versions) -> Iterator[Fix]:
    """Any party to a declared conflict may give way, while the package that they contest stays."""
    contested = finding.id.rpartition(":")[2]
    public = {each.name: without_label(versions.get(each.name, "")) for each in finding.packages}
    stays = contested + (f"=={public[contested]}" if public.get(contested) else "")
    for name, version in public.items():
        if version and name != contested:
            yield Fix(install=(f"{name}!={version}", stays))
        elif version and not finding.fixes:
            yield Fix(install=(f"{name}!={version}",))


def _rebuilt(fix: Fix, finding: Finding, index: Index) -> Fix:
    """The next release of an extension is seldom enough: it must date from the library that it runs on."""
    user, provider = finding.packages
    library = index.release(provider.name, provider.version)
    if not library or [name for name, _ in parsed(fix.install)] != [user.name]:
        return fix
    if finding.id.startswith("numpy-abi:"):  # one ABI serves the whole major series
        series = (each for each in index.releases(provider.name) if each.parsed.major == library.parsed.major)
        library = next((each for each in series if not each.parsed.is_prerelease), library)
    since = library.day
    dated = ((each, each.day) for each in index.releases(user.name) if not each.parsed.is_prerelease)
    first = next((each for each, day in dated if since and day and day >= since - RELEASED_TOGETHER), None)
    if not first:
        return fix
    older = (installed := index.release(user.name, user.version)) and first.parsed < installed.parsed
    return Fix(
        install=(f"{fix.install[0]},{'<=' if older and '!=' in fix.install[0] else '>='}{first.version}",)
    )
