"""The kernel's commands, one module for each family."""

from collections.abc import Mapping

from fatewright.engine.commands import (
    actions,
    aspects,
    cast,
    chances,
    compels,
    conflicts,
    contests,
    harm,
    imports,
    invokes,
    rolls,
    scenes,
    stunts,
    table,
)
from fatewright.engine.inputs import Command

KERNEL_COMMANDS: Mapping[str, type[Command]] = {
    kind.do: kind
    for family in (
        actions,
        rolls,
        invokes,
        compels,
        harm,
        conflicts,
        contests,
        scenes,
        aspects,
        cast,
        stunts,
        table,
        chances,
        imports,
    )
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, Command) and "do" in vars(kind)
}
