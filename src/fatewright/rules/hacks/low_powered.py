"""Low-powered aspects, from the Fate System Toolkit."""

from collections.abc import Iterable

import pydantic

from fatewright.kit import (
    Ask,
    Badge,
    Field,
    Hack,
    Invocation,
    Name,
    Refusal,
    Roll,
    Rule,
    Settings,
    Several,
    Side,
    State,
    StuntFields,
    Subject,
    Use,
    fold,
    listed,
    steady,
)

LIFTS_CAP: Field[str | None] = Field(
    "lifts_cap", Name, None, (StuntFields,), Ask("lifts_cap", "Any number of +2s when using", more=True)
)


class LowPoweredSettings(Settings):
    applies_to: Several[Name] = pydantic.Field(
        (), description="Cap only these aspects, or kinds of aspect such as situation or character. Empty: all of them"
    )


class LowPowered(Hack):
    """Only one invoke on a roll may add +2; the rest can only reroll."""

    name = "low-powered"
    title = "Low-powered aspects"
    rank = 13
    provides = frozenset({"capped invokes"})
    fields = rating_fields = (LIFTS_CAP,)
    settings: LowPoweredSettings

    def explain(self) -> Iterable[Rule]:
        scope = f" This covers only: {listed(self.settings.applies_to)}." if self.settings.applies_to else ""
        yield Rule(
            "Low-powered aspects",
            "Each side of a roll gets one +2 from invokes, free ones and boosts included. "
            f"Rerolls, stunts and teamwork have no limit, and a stunt can lift the cap for one rating.{scope}",
        )

    @steady
    def check_invoke(self, state: State, invocation: Invocation) -> Refusal | None:
        if self._capped(invocation.use) and self._spent(state, invocation.side, against=invocation.bonus < 0):
            return self.refuse("This roll has had its +2. You can still reroll.")
        return None

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        for side in subject.sides if isinstance(subject, Roll) else ():
            if self._spent(view, side):
                whose = view.name_of(side.by) if side.by else "the opposition"
                yield Badge(f"+2 used: {whose}", "Further invokes on that side can only reroll.")

    def _capped(self, use: Use) -> bool:
        scope = {fold(name) for name in self.settings.applies_to}
        return bool(use.bonus or use.certain) and (not scope or use.kind in scope or fold(use.text) in scope)

    def _spent(self, state: State, side: Side, *, against: bool = False) -> bool:
        """Where an invoke can take 2 from a roll, that is the other side's one."""
        used = any(self._capped(use) for use in side.uses if (use.bonus < 0) == against)
        return used and (against or not _lifted(state, side))


def _lifted(state: State, side: Side) -> bool:
    stunts = state.characters[side.by].stunts if side.by and side.using else ()
    return any(fold(LIFTS_CAP.kept(state, stunt.id) or "") == fold(side.using) for stunt in stunts)
