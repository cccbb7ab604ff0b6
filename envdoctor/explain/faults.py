"""The faults that `check` finds in an installation, kept only where they account for the failure."""

import functools
import re
from collections.abc import Iterator

from envdoctor.checks.binaries import check_binaries
from envdoctor.checks.damage import check_damage
from envdoctor.checks.declared import check_declared
from envdoctor.checks.shadowing import check_shadowing
from envdoctor.checks.symbols import check_symbols
from envdoctor.explain.scene import Cause, Rank
from envdoctor.explain.site import Site
from envdoctor.model import PROJECT, Finding
from envdoctor.sources.inventory import Inventory

_NUMPY_ABI = re.compile(
    r"numpy\.\w+ size changed|_ARRAY_API not found|multiarray(_umath)? failed to import"
    r"|Numpy is not available|Could not infer dtype of numpy|compiled using NumPy 1"
)
_LOADING = re.compile(
    r"undefined symbol|Symbol not found|invalid ELF header|No module named|custom C\+\+ ops|does not exist"
)


class Faults:
    def __init__(self, inventory: Inventory) -> None:
        self.inventory = inventory

    def of_module(self, site: Site, module: str) -> Iterator[Cause]:
        """For a module that lacks a name: it was overwritten, lost files, or is not the installed one."""
        top = module.partition(".")[0]
        misspelt = site.user == PROJECT and "Did you mean" in site.message
        for finding in self._damage:
            owned = any(top in self.inventory.top_level_names(each.name) for each in finding.packages)
            if owned and not (misspelt or finding.id.startswith("duplicate:")):
                yield _shown(site, finding)

    def of_binaries(self, site: Site) -> Iterator[Cause]:
        numpy = bool(_NUMPY_ABI.search(site.message))
        if not (numpy or _LOADING.search(site.message)):
            return
        findings = [*check_binaries(self.inventory), *(() if numpy else check_symbols(self.inventory))]
        for name in site.libraries:
            about = (each for each in findings if each.packages[0].name == name)
            yield from (_shown(site, each) for each in about if numpy == each.id.startswith("numpy-abi:"))

    def of_requirements(self, site: Site, user: str, providers: list[str]) -> Iterator[Cause]:
        wanted = [f"{kind}:{user}:{name}" for name in providers for kind in ("conflict", "missing")]
        yield from (_shown(site, each) for each in self._declared if each.id in wanted)

    @functools.cached_property
    def _damage(self) -> list[Finding]:
        shadows = [each for each in check_shadowing(self.inventory) if each.severity != "note"]
        return [*shadows, *check_damage(self.inventory)]

    @functools.cached_property
    def _declared(self) -> list[Finding]:
        return check_declared(self.inventory.environment, ())


def _shown(site: Site, finding: Finding) -> Cause:
    return site.showing(finding._replace(severity="error"), Rank.SHOWN)
