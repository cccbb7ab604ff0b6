"""The extras that a package was installed with, which neither an environment nor a freeze records."""

import re
from collections.abc import Collection, Mapping

from envdoctor.model import Distribution, Target
from envdoctor.sources.dependencies import requirements_of


def extras_in_evidence(
    distribution: Distribution,
    present: Collection[str],
    parents: Mapping[str, Collection[str]],
    target: Target,
) -> set[str]:
    """Those that are wholly there, and account for a package that nothing else requires.

    Another release may need more for the same extra, as dask[dataframe] did when it took in dask-expr.
    """
    always = {need.name for need in requirements_of(distribution, target)} | {distribution.name}
    offered = set(re.findall(r"""extra\s*==\s*["']([\w.-]+)""", " ".join(distribution.requires)))
    needs = {
        extra: {need.name for need in requirements_of(distribution, target, [extra])} - always
        for extra in offered
    }
    return {
        extra
        for extra, names in needs.items()
        if all(name in present for name in names) and any(not parents.get(name) for name in names)
    }
