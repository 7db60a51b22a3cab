"""Scaled invocation, from the Fate System Toolkit."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

import pydantic

from fatewright.kit import (
    BONUS,
    GM,
    REROLL,
    Badge,
    Desk,
    Field,
    Goal,
    Hack,
    Invocation,
    Invoke,
    Keyword,
    Offer,
    Payment,
    Refusal,
    Result,
    Roll,
    Rule,
    Settings,
    Side,
    State,
    Subject,
    lead,
    side_for,
    signed,
)
from fatewright.rules.hacks.scaled_invocation import grades, regrading
from fatewright.rules.hacks.scaled_invocation.grades import PERFECT, RELEVANT, TENUOUS, AttackReading, Grade

_Fit = Keyword[Grade]
FIT: Field[str] = Field("fit", _Fit, RELEVANT, (Invoke,))
_AFTER_THE_DICE = {
    "at-least-3": "they count as +3, or one more than they show if that is better",
    "plus-1": "it adds 1",
    "at-least-4": "they count as +4",
}


class ScaledSettings(Settings):
    perfect_attack: AttackReading = pydantic.Field(
        "at-least-3",
        description="A perfect invoke on an attack after the dice: lift them to +3 (and by 1 at least), add 1, "
        "or lift them to +4",
    )


class ScaledInvocation(Hack):
    """An invoke is worth as much as it fits: a tenuous one only rerolls, and a perfect one succeeds outright."""

    name = "scaled-invocation"
    title = "Scaled invocation"
    rank = 11
    provides = frozenset({"perfect invokes"})
    needs = {"automatic success": "a success with no dice would bypass the rules that read them"}
    cautions = {"capped invokes": "they pull opposite ways. A perfect invoke uses up the roll's one bonus."}
    fields = (FIT,)
    commands = (regrading.Regrade, regrading.TakeReroll)
    settings: ScaledSettings

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Grades of invoke",
            "A tenuous invoke only rerolls. A relevant one gives +2 or a reroll. A perfect one succeeds by 1, "
            "whatever the dice and the opposition. The player proposes the grade, and the GM may change it.",
        )
        yield Rule(
            "Perfect attacks",
            "The target still defends. Before the dice, the attack is your rating +3; "
            f"after them, {_AFTER_THE_DICE[self.settings.perfect_attack]}.",
        )

    def invocation(self, invocation: Invocation, state: State) -> Invocation:
        grade, roll = FIT.of(invocation), invocation.roll
        if grade == PERFECT and roll and invocation.effect == BONUS:
            bonus = grades.bonus(grade, roll, invocation.index, self.settings.perfect_attack)
            return replace(invocation, grade=grade, bonus=bonus, certain=True, needs_ruling=True)
        return replace(invocation, grade=grade)

    def check_invoke(self, state: State, invocation: Invocation) -> Refusal | None:
        if invocation.grade == TENUOUS and invocation.payment is Payment.GRANTED:
            return self.refuse("An invoke that the rules pay for must be at least relevant. Find a better use for it.")
        if invocation.grade == TENUOUS and invocation.effect != REROLL:
            return self.refuse("A tenuous invoke can only reroll your own dice. Reroll, or find a better fit.")
        if invocation.effect == REROLL and grades.has_perfect(invocation.side):
            return self.refuse("A perfect invoke has replaced the dice. Invoke for +2 instead.")
        if invocation.certain and invocation.roll:
            reason = _no_perfect(invocation.roll, invocation.index, invocation.by, invocation.lead)
            return self.refuse(reason) if reason else None
        return None

    def results(self, results: tuple[Result, ...], roll: Roll) -> tuple[Result, ...]:
        if roll.goal is Goal.CONTEST:
            return grades.in_contest(results, roll)
        # What a perfect attack adds is what the dice now count as.
        lift = sum(use.bonus for use in roll.actor.uses if use.certain)
        results = tuple(replace(result, dice=result.dice + lift) for result in results)
        actor = grades.margin(roll, 0)
        return tuple(grades.opposed(r, actor, grades.margin(roll, i)) for i, r in enumerate(results, start=1))

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        return regrading.offers(desk, subject) if isinstance(subject, Roll) else ()

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        if not isinstance(command, Invoke) or command.effect not in (BONUS, REROLL) or not command.by:
            return (offer,)
        if not isinstance(roll := desk.view.pending.get(command.answering or ""), Roll):
            return (offer,)
        index = side_for(desk.view, roll, command.by)
        futile = grades.beaten(roll, index) or (command.effect == REROLL and grades.has_perfect(roll.sides[index]))
        offers = [] if futile else [offer]
        plain = command.effect == BONUS and not command.extras
        if plain and not _no_perfect(roll, index, command.by, lead(desk.rules, roll, index)):
            offers += self._perfect(offer, roll, index)
        return offers

    def _perfect(self, offer: Offer, roll: Roll, index: int) -> Iterable[Offer]:
        if grades.is_attack(roll, index):
            if grades.beaten(roll, index):
                return
            gain = signed(grades.bonus(PERFECT, roll, index, self.settings.perfect_attack))
        elif grades.beaten(roll, index):
            gain = "ties"
        else:
            gain = "stops it" if index and roll.goal is not Goal.CONTEST else "succeeds"
        yield offer.variant(f"Perfect: {gain}", "Only if it could not fit better. The GM may regrade it.", fit=PERFECT)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        if isinstance(subject, Roll) and any(grades.margin(subject, i) for i in range(len(subject.sides))):
            yield Badge("automatic success", "A perfect invoke decides this roll. Only another can answer it.", "gold")


def _no_perfect(roll: Roll, index: int, by: str, ahead: int | None) -> str:
    """Why a side cannot have a perfect invoke now, if it cannot."""
    side = roll.sides[index]
    if side.passive or (side.by and by not in (side.by, GM, *side.helpers)):
        return "A perfect invoke settles your own action. Give this side +2 instead."
    if grades.has_perfect(side):
        return "This side has had its perfect invoke. A relevant one still adds +2."
    if not grades.is_attack(roll, index) and _succeeding(side, ahead):
        return "This is succeeding already, and a perfect invoke would cut it to 1 shift. Take +2 instead."
    return ""


def _succeeding(side: Side, ahead: int | None) -> bool:
    return ahead is not None and ahead > 0 and (side.difficulty is None or side.total >= side.difficulty)
