"""A last search of plain text for anything that the walk did not follow and that would undo a fault."""

from collections.abc import Callable

from envdoctor.inspection.confirm import members, modules, patches
from envdoctor.inspection.faults import Fault
from envdoctor.inspection.walk.frame import Walk

Excuse = Callable[[Walk, Fault], bool]

# For each kind of fault, the ways in which the name may be there after all.
EXCUSES: dict[str, tuple[Excuse, ...]] = {
    "absent": (modules.is_hooked,),
    "module": (modules.is_swapped, modules.is_filled_from_outside, modules.is_hooked),
    "name": (
        modules.is_swapped,
        modules.is_registered,
        modules.is_filled_from_outside,
        patches.patches_module,
    ),
    "member": (members.is_listed, members.is_computed, members.is_of_another_class, patches.patches_member),
    "method": (members.is_attached,),
    "inherited": (members.is_listed, members.is_of_a_mixin, patches.patches_member),
    "keyword": (modules.is_swapped, patches.replaces_callee),
    "arguments": (modules.is_swapped, patches.replaces_callee),
}


def is_real(walk: Walk, fault: Fault) -> bool:
    excuses = (excuse(walk, part) for part in (fault, *fault.causes) for excuse in EXCUSES.get(part.kind, ()))
    return not (_is_tested_for(walk, fault) or any(excuses))


def _is_tested_for(walk: Walk, fault: Fault) -> bool:
    """Code that holds the name in quotes, and uses it only under some condition, likely asks for it first."""
    quoted = rf"[\"']{fault.link.word}[\"']"
    return bool(fault.doubt) and walk.texts.matches(
        fault.site.module, rf"attr\(.*{quoted}|{quoted} (?:not )?in "
    )
