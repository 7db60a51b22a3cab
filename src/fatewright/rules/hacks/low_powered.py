"""Low-powered aspects, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import pydantic

from fatewright.kit import (
    Ask,
    Badge,
    Desk,
    Field,
    Hack,
    Invocation,
    Name,
    Offer,
    Refusal,
    Roll,
    Rule,
    Settings,
    Several,
    Side,
    State,
    StuntFields,
    Subject,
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
        aspect = invocation.aspect
        lifts = invocation.bonus or invocation.certain
        if (
            lifts
            and self._covers(aspect.kind, aspect.text)
            and self._spent(state, invocation.side, against=invocation.bonus < 0)
        ):
            return self.refuse("This roll has had its +2. You can still reroll.")
        return None

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        asks = {ask.field: ask for ask in offer.asks}
        if not (LIFTS_CAP.name in asks and "using" in asks):
            return (offer,)
        ask, ratings = asks[LIFTS_CAP.name], asks["using"].options
        if isinstance(ask.default, str):
            ratings = tuple(dict.fromkeys((*ratings, (ask.default, ask.default))))
        asks[ask.field] = replace(ask, kind="pick", options=ratings, hint="Nothing")
        return (replace(offer, asks=tuple(asks.values())),)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        for side in subject.sides if isinstance(subject, Roll) else ():
            if self._spent(view, side):
                whose = view.name_of(side.by) if side.by else "the opposition"
                yield Badge(f"+2 used: {whose}", "Further invokes on that side can only reroll.")

    def _covers(self, kind: str, text: str) -> bool:
        scope = {fold(name) for name in self.settings.applies_to}
        return not scope or kind in scope or fold(text) in scope

    def _spent(self, state: State, side: Side, *, against: bool = False) -> bool:
        """Where an invoke can take 2 from a roll, that is the other side's one."""
        uses = (use for use in side.uses if (use.bonus < 0) == against)
        used = any((use.bonus or use.certain) and self._covers(use.kind, use.text) for use in uses)
        return used and (against or not _lifted(state, side))


def _lifted(state: State, side: Side) -> bool:
    stunts = state.characters[side.by].stunts if side.by and side.using else ()
    return any(fold(LIFTS_CAP.kept(state, stunt.id) or "") == fold(side.using) for stunt in stunts)
