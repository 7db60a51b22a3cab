"""Which hooks exact odds follow. A hook that is not listed here is taken to matter, so a new one is never ignored."""

from collections.abc import Callable, Iterator

from fatewright.engine.offer import listed
from fatewright.engine.parts import Part
from fatewright.engine.ruleset import Ruleset
from fatewright.engine.steadiness import caveat_of

Hook = Callable[..., object]

_OUTSIDE_FIGHTS: tuple[Hook, ...] = (
    *(
        Part.active_fields,
        Part.explain,
        Part.warnings,
        Part.badges,
        Part.notes,
        Part.summary,
        Part.build_steps,
        Part.recovery,
        Part.refuse,
    ),
    *(Part.offers, Part.menu, Part.turn_offers, Part.variants),
    *(Part.stake, Part.check_compel, Part.rested),
)
_COMPILED: tuple[Hook, ...] = (Part.refresh_spent, Part.sheet_changed, Part.shape, Part.usable)
"""These run for real: as the sheets are made, or in every state of harm."""
_ON_INVOKES: tuple[Hook, ...] = (Part.invocation, Part.check_invoke, Part.invoked)


def _overridden(rules: Ruleset, invoking: bool) -> Iterator[tuple[Part, str, str | None]]:
    """Each override that bears on play: its part, its name and its promise."""
    apart = (*_OUTSIDE_FIGHTS, *_COMPILED, *(() if invoking else _ON_INVOKES))
    for name, hook in vars(Part).items():
        if callable(hook) and not name.startswith("_") and hook not in apart:
            yield from ((part, name, caveat_of(getattr(type(part), name))) for part in rules.each(hook))


def unsteady(rules: Ruleset, *, invoking: bool) -> str:
    """The hooks that may answer differently as play goes on, in words. Empty if there are none."""
    hooks: dict[str, list[str]] = {}
    for part, name, caveat in _overridden(rules, invoking):
        if caveat is None:
            hooks.setdefault(part.name, []).append(name)
    return listed((f"what {part} does in {listed(names)}" for part, names in hooks.items()), "or")


def caveats(rules: Ruleset, *, invoking: bool) -> Iterator[str]:
    """What an exact answer leaves out of these rules."""
    for part, _, caveat in _overridden(rules, invoking):
        if caveat:
            yield f"{part.title}: {caveat}"
    yield from unused_moves(rules)


def unused_moves(rules: Ruleset) -> Iterator[str]:
    for hack in rules.hacks:
        if hack.commands or hack.effects or any(hack in rules.each(hook) for hook in (Part.offers, Part.turn_offers)):
            yield f"Nobody uses a move that {hack.title} adds."
