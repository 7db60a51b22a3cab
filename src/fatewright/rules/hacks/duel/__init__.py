"""Swashbuckling duels, from the Fate System Toolkit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

import pydantic

from fatewright.kit import (
    GM,
    PHYSICAL,
    STYLE,
    Action,
    Ask,
    Attack,
    Attempt,
    Badge,
    Character,
    Choice,
    ConflictStart,
    Desk,
    Field,
    Goal,
    Hack,
    Offer,
    Payoff,
    Play,
    Reading,
    Refusal,
    Rolling,
    Rule,
    Settings,
    StartConflict,
    State,
    Subject,
    events,
)
from fatewright.rules.hacks.duel import initiative, upper_hand
from fatewright.rules.hacks.duel.upper_hand import UPPER_HAND, SetUpperHand, duellists, holder

IS_DUEL: Field[bool] = Field(
    "duel", bool, True, (StartConflict,), Ask("duel", "One against one is a duel", "flag", more=True)
)
WEAPON_PLAY: Field[bool] = Field("weapon_play", bool, False, (Rolling,))


class DuelSettings(Settings):
    on_defence: bool = pydantic.Field(True, description="A defence with style can win the upper hand")
    roll_initiative: bool = pydantic.Field(
        True, description="Roll for initiative; winning it with style gives the upper hand"
    )


class Duel(Hack):
    """In a fight of one against one, only the upper hand can attack, and it is won by anything but swordplay."""

    name = "duel"
    title = "Duels"
    rank = 20
    needs = {
        "style": "the upper hand is won by succeeding with style, which that base does not have",
        "defence": "a duel is a trade of opposed rolls, and that base has no defence roll",
    }
    cautions = {
        "perfect invokes": "unless invokes are capped, a perfect one and a relevant one buy the upper hand outright.",
        "capped invokes": "style is rarer, so duels run longer.",
    }
    fields = (IS_DUEL, WEAPON_PLAY, initiative.DICE, initiative.USING)
    commands = (SetUpperHand,)
    settings: DuelSettings

    def explain(self) -> Iterable[Rule]:
        yield Rule(
            "Duels",
            "A physical conflict of one against one is a duel, until a third joins. "
            "Only whoever holds the upper hand can attack, and they keep it until the other wins it.",
        )
        yield Rule(
            "The upper hand",
            "Succeed with style at anything but weapon-play, "
            f"{'defences included' if self.settings.on_defence else 'on your own action'}, "
            "and you may take it in place of the boost or the second free invoke."
            + " Winning initiative by 3 gives it too."
            * self.settings.roll_initiative,
        )

    def opening_order(self, order: tuple[str, ...], play: Play, start: ConflictStart) -> tuple[str, ...]:
        alone = all((play.state.characters[id].members or 1) == 1 for id in order)
        if not (IS_DUEL.of(start) and start.harm == PHYSICAL and len(order) == 2 and alone):
            return order
        upper_hand.begin(play)
        if not (initiative.DICE.of(start) or (self.settings.roll_initiative and not start.first)):
            return order
        totals = initiative.roll(play, start, order)
        first, second = sorted(order, key=lambda id: -totals[id])
        if totals[first] - totals[second] >= STYLE:
            upper_hand.give(play, first)
        return first, second

    def check_attempt(self, state: State, attempt: Attempt) -> Refusal | None:
        me = attempt.character
        if attempt.action is not Action.ATTACK or me.id not in duellists(state):
            return None
        if holder(state) != me.id:
            return self.refuse(f"{me.name} needs the upper hand to attack. Succeed with style at something else first.")
        for choice in state.waiting(Choice):
            if choice.owner != me.id and any(payoff.option == UPPER_HAND for payoff in choice.options):
                return self.refuse(
                    f"{state.name_of(choice.owner)} may be taking the upper hand. Wait for their choice."
                )
        return None

    def payoffs(self, payoffs: tuple[Payoff, ...], state: State, reading: Reading) -> tuple[Payoff, ...]:
        if not (payoffs and self._wins_it(state, reading)):
            return payoffs
        usual = payoffs[0]
        label = "A free invoke, and the upper hand" if usual.invokes else "The upper hand"
        return (*payoffs, replace(usual, option=UPPER_HAND, label=label, boost=False, invokes=min(usual.invokes, 1)))

    def _wins_it(self, state: State, reading: Reading) -> bool:
        side = reading.own
        if side.by not in duellists(state) or side.by == holder(state):
            return False
        if side.passive or side.harm == PHYSICAL or WEAPON_PLAY.of(side):
            return False
        if reading.defending:
            return self.settings.on_defence and reading.shifts <= -STYLE
        return reading.goal is not Goal.ATTACK and reading.shifts >= STYLE

    def paid_off(self, play: Play, reading: Reading, payoff: Payoff) -> None:
        # The duel may have ended while the choice waited.
        if payoff.option == UPPER_HAND and reading.own.by in duellists(play.state):
            upper_hand.give(play, reading.own.by)

    def react(self, play: Play, event: events.Event) -> None:
        if isinstance(event, events.SidesChanged) and len(event.order) != 2 and duellists(play.state):
            if len(event.order) > 2:
                play.emit(events.Noted(GM, "calls off the duel, and an ordinary conflict goes on"))
            upper_hand.call_off(play)

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        if isinstance(subject, Character) and subject.id in duellists(desk.view):
            if holder(desk.view) == subject.id:
                yield Offer("Take the upper hand away", SetUpperHand(), "Duel")
            else:
                yield Offer("Give the upper hand", SetUpperHand(target=subject.id), "Duel")

    def variants(self, offer: Offer, desk: Desk) -> Sequence[Offer]:
        command = offer.command
        asks: list[Ask] = []
        if isinstance(command, StartConflict) and self.settings.roll_initiative:
            asks.append(Ask(initiative.DICE.name, "Duel: real initiative dice", "lines", more=True, hint="Name: +2"))
            if not desk.slots.ratings.names:
                label = f"Duel: the {desk.slots.ratings.noun} for initiative"
                asks.append(Ask(initiative.USING.name, label, "lines", more=True, hint="Name: what they roll"))
        elif isinstance(command, Rolling) and offer.rolls and not isinstance(command, Attack):
            by = getattr(command, "by", None)
            seeking = by in duellists(desk.view) and by != holder(desk.view)
            # Where no rating is a weapon, the table has to say so.
            if seeking and not any(rating.harm for rating in desk.ratings(desk.view.characters[by or ""])):
                asks.append(Ask(WEAPON_PLAY.name, "It is weapon-play, so cannot win the upper hand", "flag"))
        return (offer.asking(*asks) if asks else offer,)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        about = "Only the upper hand can attack. Win it by succeeding with style at anything but weapon-play."
        if isinstance(subject, Character) and subject.id == holder(view):
            yield Badge("upper hand", about, "gold")
        elif subject is None and duellists(view):
            held = holder(view)
            yield Badge(f"Duel: {view.name_of(held) if held else 'nobody'} has the upper hand", about, "gold")

    def summary(self, state: State, character: Character | None) -> Mapping[str, object]:
        held = holder(state)
        return {} if character else {UPPER_HAND: state.name_of(held) if held else None}
