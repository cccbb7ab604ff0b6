"""What makes one plan worse than another, in a single unit. Moving one package costs `MOVE`."""

from envdoctor.index.releases import Release
from envdoctor.model import Target

LATER_FIX = 0.1  # of two equal fixes, the one that the finding lists first
MINOR_STEP, MAJOR_STEP = 1, 3
PER_YEAR, MAX_YEARS = 2, 4
FOLLOWER = 1  # an unpinned package that merely follows a move
CHOSEN = 1  # the user picked this package, and its distance counts twice
MOVE = 10
CAP_IN_LIBRARY = 25
OVERRULED_RANGE = 25
NEW_NOTE = 25  # a proven fault in a feature that the project is not seen to use
BACK_PAST_A_CAP = 80  # an older release allows the newer dependency only since it never met it
NEEDS_CONDA = 40
BUILD = 60
BUILD_AS_BEFORE = 5  # the release that it replaces had no wheel either
OLDER_PIP = 35  # leaving a release that only pip from 24.1 refuses
UNPROVEN_LEFT = 1_000
UNPROVEN_BROUGHT = 1_500  # dearer, or a second fix would trade it back
PROVEN_LEFT = 10_000


def of_move(old: Release | None, new: Release | None, target: Target, *, chosen: bool) -> float:
    """A release from the same time as the old one is likely to suit the rest of the environment."""
    distance = _steps(old, new) + PER_YEAR * min(_years(old, new), MAX_YEARS) if old and new else 0
    return MOVE + (CHOSEN + 2 * distance if chosen else distance) + _of_building(old, new, target)


def _steps(old: Release, new: Release) -> float:
    if old.parsed.major != new.parsed.major:
        return MAJOR_STEP
    return MINOR_STEP if old.parsed.minor != new.parsed.minor else 0


def _years(old: Release, new: Release) -> float:
    first, second = old.day, new.day
    return abs((first - second).days) / 365 if first and second else 0


def _of_building(old: Release | None, new: Release | None, target: Target) -> float:
    if new is None or new.wheel_for(target):
        return 0
    return BUILD_AS_BEFORE if not new.has_wheels and not (old and old.has_wheels) else BUILD
