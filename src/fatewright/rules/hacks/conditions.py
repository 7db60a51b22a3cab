"""Conditions, from the Fate System Toolkit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Annotated, Literal, Self

import pydantic

from fatewright.kit import (
    Aspect,
    Badge,
    Clear,
    Desk,
    Hack,
    Lasting,
    Name,
    Offer,
    Period,
    Play,
    Rule,
    Settings,
    Several,
    Severity,
    SlotRule,
    Slots,
    State,
    Subject,
    clear_slot,
    fold,
    listed,
)

FLEETING = Severity("fleeting", 1, "condition")
STICKY = Severity("sticky", 2, "condition")
LASTING = Severity("lasting", 4, "condition", treat=4, heals=Period.SESSION, boxes=2)
SEVERITIES = (FLEETING, STICKY, LASTING)
TOTAL = 14

SETS = {
    "default": (
        ("Angry", "Frightened"),
        ("Exhausted: sleep", "Hungry: a good meal"),
        ("Broken", "Wounded"),
    ),
    "fight-fire": (
        ("Winded", "Panicked", "Bruised", "Disoriented"),
        ("Dehydrated: a long drink",),
        ("Injured", "Broken"),
    ),
}


def _as_lines(value: object) -> object:
    """YAML reads “Hungry: a good meal” as a mapping."""
    entries = value if isinstance(value, list | tuple) else [value]
    return [
        line
        for entry in entries
        for line in ([f"{name}: {end}" for name, end in entry.items()] if isinstance(entry, Mapping) else [entry])
    ]


class ConditionSettings(Settings):
    set: Literal["default", "fight-fire"] = pydantic.Field(
        "default", description="The conditions to use, unless you list your own"
    )
    fleeting: Several[Name] = pydantic.Field((), description="Your own fleeting conditions, which soak 1")
    sticky: Annotated[Several[Name], pydantic.BeforeValidator(_as_lines)] = pydantic.Field(
        (), description="Your own sticky conditions, which soak 2, each with what ends it: “Hungry: a good meal”"
    )
    lasting: Several[Name] = pydantic.Field((), description="Your own lasting conditions, which soak 4")
    any_total: bool = pydantic.Field(False, description=f"Allow your own conditions to soak more or less than {TOTAL}")
    extreme: bool = pydantic.Field(False, description="Keep the extreme consequence, where the base has one")

    def conditions(self) -> list[tuple[str, Severity, str]]:
        """Each one's name, its severity and what ends it."""
        own = (self.fleeting, self.sticky, self.lasting)
        return [
            (line.partition(":")[0].strip(), severity, line.partition(":")[2].strip())
            for severity, lines in zip(SEVERITIES, own if any(own) else SETS[self.set], strict=True)
            for line in lines
        ]

    @pydantic.model_validator(mode="after")
    def _check(self) -> Self:
        conditions = self.conditions()
        names = {fold(name) for name, _, _ in conditions} - {""}
        if len(names) < len(conditions) or len(conditions) > TOTAL:
            raise ValueError(f"List at most {TOTAL} conditions, each with a name of its own.")
        if (total := sum(severity.soaks for _, severity, _ in conditions)) != TOTAL and not self.any_total:
            raise ValueError(
                f"These conditions soak {total} shifts, and a set should soak {TOTAL} "
                "(fleeting 1, sticky 2, lasting 4). Change the set, or allow any total."
            )
        return self


class Conditions(Hack):
    """Conditions named in advance replace consequences: fleeting ones soak 1, sticky ones 2 and lasting ones 4."""

    name = "conditions"
    title = "Conditions"
    rank = 16
    needs = {
        "stress": "these conditions soak shifts of stress, and that base does not measure harm in them",
        "consequences": "they replace consequences, and that base has its own rules for lasting harm",
    }
    settings: ConditionSettings

    def fill(self, slots: Slots) -> Slots:
        kept = tuple(s for s in slots.lasting.severities if s.overwrites and self.settings.extreme)
        conditions = (SlotRule(severity.name, name) for name, severity, _ in self.settings.conditions())
        lasting = Lasting(
            (*SEVERITIES, *kept),
            (*conditions, *(SlotRule(severity.name) for severity in kept)),
            extra=(SlotRule(FLEETING.name),) * 2,
            self_treatment=slots.lasting.self_treatment,
        )
        return replace(slots, lasting=lasting)

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Taking conditions",
            "Mark any number against one hit. The GM can also impose one, which soaks nothing and earns nothing. "
            "Each is an aspect, with a free invoke for whoever caused it.",
        )
        sticky = [f"{name} ({end})" for name, severity, end in self.settings.conditions() if severity is STICKY and end]
        yield Rule(
            "Clearing conditions",
            "Fleeting ones clear with a breather. "
            f"Sticky ones clear when the story ends them{f': {listed(sticky)}' if sticky else ''}. "
            "Treating a lasting one clears one of its two boxes, and the other clears after the next full session.",
        )

    def rested(self, play: Play) -> None:
        for character in play.state.characters.values():
            for slot in character.slots:
                if slot.aspect and slot.severity == FLEETING.name:
                    clear_slot(play, character.id, slot)

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        if isinstance(offer.command, Clear) and (aspect := desk.view.aspects.get(offer.command.consequence or "")):
            return (replace(offer, note=" ".join(badge.about for badge in self.badges(desk.view, aspect))),)
        return (offer,)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        if not isinstance(subject, Aspect) or not subject.owner:
            return
        for slot in (slot for slot in view.characters[subject.owner].slots if slot.aspect == subject.id):
            if slot.severity == FLEETING.name:
                yield Badge("until a breather", "It clears when there is a moment to rest.")
            elif slot.severity == STICKY.name:
                ends = {name: end for name, _, end in self.settings.conditions()}
                end = ends.get(slot.name) or "the story ends it"
                yield Badge(f"until {end}", f"It stays until {end}.")
            elif slot.severity == LASTING.name and slot.heals:
                yield Badge("1 of 2 boxes", f"The last clears when {slot.heals[0]} {slot.heals[1]} ends.")
            elif slot.severity == LASTING.name:
                yield Badge("2 of 2 boxes", "Treatment against Great (+4) clears the first.", "bad")
