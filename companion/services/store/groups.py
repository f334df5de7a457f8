"""The identities of groups. Besides those that users make, there are two hidden kinds."""

from companion.services.store.clock import new_identity

FIRST = ""
SAMPLE = "chalk-sample"
_UNNAMED = "unnamed-"


def for_unnamed() -> str:
    """Tonight's North is not last week's, so each such table is a group of its own."""
    return _UNNAMED + new_identity()


def is_unnamed(group: str) -> bool:
    return group.startswith(_UNNAMED)


def is_real(group: str) -> bool:
    return group != SAMPLE and not is_unnamed(group)
