"""The kernel's commands, one module for each family."""

from collections.abc import Mapping

from fatewright.engine.commands import (
    actions,
    aside,
    aspects,
    campaign,
    cast,
    chances,
    compels,
    conflicts,
    contests,
    countdowns,
    harm,
    imports,
    invokes,
    npc_line,
    ready_made,
    rolls,
    roster,
    scenes,
    stunts,
    table,
)
from fatewright.engine.inputs import Command

_FAMILIES = (
    *(actions, rolls, invokes, compels, harm, conflicts, contests, scenes, aspects, cast, stunts, table),
    *(countdowns, roster, aside, campaign, chances, imports, npc_line, ready_made),
)
KERNEL_COMMANDS: Mapping[str, type[Command]] = {
    kind.do: kind
    for family in _FAMILIES
    for kind in vars(family).values()
    if isinstance(kind, type) and issubclass(kind, Command) and "do" in vars(kind)
}
