"""Events, put into words when they are shown."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from fatewright.dice.ladder import Ladder, signed
from fatewright.engine import wording
from fatewright.engine.books.sheets import MILESTONES
from fatewright.engine.game import Step
from fatewright.engine.hooks import BONUS, DETAIL, OPPOSITION, REROLL
from fatewright.engine.inputs import SHEET
from fatewright.engine.offer import counted, listed, spoken
from fatewright.engine.secrets import admits, sees, subjects
from fatewright.model import events as e
from fatewright.model.apply import apply
from fatewright.model.cast import GM, Period
from fatewright.model.journal import Fact
from fatewright.model.pending import Choice, Compel, Detail, Goal, Hit, Pending, Roll
from fatewright.model.state import CONCEDED, FATE_POINTS, OWED, TABLE, State

_QUIET = frozenset({"lapse", "follow", "sheet", "spent", "paid", "granted", "enter", "refund", "rest", "new_game"})
"""Causes whose events only carry out what a neighbouring line already says."""


class Who(str):
    """A name within a line."""


class What(str):
    """An aspect's words within a line."""


Words = tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Line:
    words: Words
    audience: str
    subjects: tuple[str, ...]
    heading: bool = False

    def __str__(self) -> str:
        return "".join(self.words)

    def reaches(self, state: State, seat: str) -> bool:
        """Its audience holds, and so does whatever has been hidden since."""
        return admits(state, seat, self.audience) and all(sees(state, seat, id) for id in self.subjects)


def lines(step: Step, ladder: Ladder) -> list[Line]:
    found, state = [], step.before
    for fact in step.entry.facts:
        before, state = state, apply(state, fact.event)
        if fact.rule not in _QUIET and (words := _Wording(fact, before, state, ladder, step.entry.seat).words()):
            first = type(words[0])(words[0][:1].upper() + words[0][1:]) if words[0] == "the GM" else words[0]
            heading = isinstance(fact.event, e.PeriodBegan | e.ConflictBegan | e.ContestBegan)
            found.append(Line((first, *words[1:]), fact.audience, tuple(subjects(fact.event)), heading))
    return found


def seen_by(step: Step, worded: list[Line], state: State, seat: str) -> Iterator[Line]:
    """What was taken back may have been a slip, so only the GM can still read it."""
    if not step.undone or seat == state.gm:
        yield from (line for line in worded if line.reaches(state, seat))


@dataclass(frozen=True, slots=True)
class _Wording:
    fact: Fact
    before: State
    after: State
    ladder: Ladder
    seat: str

    def who(self, id: str | None) -> Who:
        return Who((self.before if id in self.before.characters else self.after).name_of(id))

    def what(self, id: str | None) -> What:
        aspect = self.before.aspects.get(id or "") or self.after.aspects.get(id or "")
        return What(aspect.text if aspect else "an aspect")

    def named(self, id: str) -> str:
        return self.what(id) if id in self.after.aspects else self.who(id)

    def names(self, ids: tuple[str, ...] | list[str]) -> Who:
        return Who(listed(map(self.who, ids)))

    def roll(self, id: str) -> Roll:
        roll = self.after.pending.get(id) or self.before.pending[id]
        assert isinstance(roll, Roll)
        return roll

    def words(self) -> Words:
        event = self.fact.event
        families = (self.of_rolls, self.of_aspects, self.of_characters, self.of_points, self.of_time, self.of_table)
        return next(filter(None, (family(event) for family in families)), ())

    def of_rolls(self, event: e.Event) -> Words:
        match event:
            case e.Opened(item):
                return self.opened(item)
            case e.Settled(item, how):
                return self.settled(item, how)
            case e.Approved():
                return (self.who(GM), " allows the compel.")
            case e.SideSet(id, _, side) if self.fact.rule == "teamwork":
                return (self.who(side.helpers[-1]), " helps ", self.who(side.by), " for +1.")
            case e.SideSet(id, index, side) if side.passive:
                return (self.who(side.by), " does not defend.")
            case e.SideSet(id, index, side):
                roll = self.before.pending[id]
                assert isinstance(roll, Roll)
                if index and (ward := roll.sides[index].by) not in (None, side.by):
                    return (self.who(side.by), " steps in for ", self.who(ward), ".")
            case e.DiceFell(id, index, dice):
                roll = self.roll(id)
                side = roll.sides[index]
                verb = "defends with" if index and roll.goal is not Goal.CONTEST else "rolls"
                verb = "rerolls to" if self.fact.rule == REROLL else verb
                shown = f" [{wording.faces(dice)}]" if dice.faces else ""
                return (self.who(side.by), f" {verb} {self.ladder.name(side.total)}: {wording.sum_of(side)}{shown}.")
            case e.Invoked(use):
                effects = {BONUS: signed(use.bonus), OPPOSITION: f"{signed(use.bonus)} to the opposition"}
                effects |= {REROLL: "a reroll", DETAIL: "a story detail"}
                effect = "certainty" if use.certain else effects.get(use.effect, f"its {spoken(use.effect)} effect")
                how = ", ".join(filter(None, (use.grade, "" if use.paid else "free")))
                return (self.who(use.by), " invokes ", What(use.text), f" for {effect}{f' ({how})' if how else ''}.")
            case e.Regraded(use=use):
                return (self.who(GM), " rules that ", What(use.text), f" is {use.grade}.")
            case e.TermAdded(id, index, term):
                by = self.roll(id).sides[index].by
                return (self.who(GM), f" adds {signed(term.value)} to ", self.who(by) if by else "the difficulty", ".")
            case e.TotalSplit(id, shares):
                roll = self.roll(id)
                parts = (f"{signed(n)} to {self.who(s.by)}" for n, s in zip(shares, roll.sides[1:], strict=True))
                return (self.who(roll.actor.by), f" splits the total: {listed(parts)}.")
            case e.RollClosed(id, results) if (roll := self.roll(id)).goal is not Goal.CONTEST:
                verdicts = [
                    wording.verdict(roll.goal, result).lower().replace("a tie", "ties")
                    + (f" against {self.who(side.by)}" if side.by else "")
                    for result, side in zip(results, roll.sides[1:], strict=True)
                ]
                return (self.who(roll.actor.by), f" {'; '.join(verdicts)}.")
            case e.CostPaid(characters, size):
                return (f"It comes at a {size} cost to ", self.names(characters), ": the GM says what.")
            case e.DiceThrown(owner, throw, label):
                thrown = " ".join(map(str, throw.handfuls))
                return (self.who(owner), f" rolls {label or throw.expression}: {thrown} = {signed(throw.total)}.")
        return ()

    def opened(self, item: Pending) -> Words:
        match item:
            case Roll(goal=Goal.CONTEST):
                return ()
            case Roll() if not item.actor.declared:
                return (self.who(item.actor.by), " must overcome something new.")
            case Roll():
                verb, text = wording.aim(self.after, item)
                targets = [side.by for side in item.sides[1:] if side.by]
                if targets:
                    against: Words = (" " if item.goal is Goal.ATTACK else " against ", self.names(targets))
                else:
                    against = (f" against {self.ladder.name(item.sides[1].total)}",)
                helped: Words = (", helped by ", self.names(item.actor.helpers)) if item.actor.helpers else ()
                about: Words = (" ", What(text)) if text else ()
                return (self.who(item.actor.by), f" {verb}", *about, *against, *helped, ".")
            case Compel():
                targets = [stake.target for stake in item.stakes]
                what = f": {item.complication}" if item.complication else "."
                return (self.who(item.by), " compels ", self.names(targets), " with ", What(item.text), what)
            case Detail():
                return (self.who(item.use.by), " proposes, with ", What(item.use.text), f": {item.text}")
            case Hit():
                return (self.who(item.target), f" takes a hit of {item.size}.")
        return ()

    def settled(self, item: Pending, how: str) -> Words:
        match item:
            case _ if how == "cancelled":
                return (
                    f"The {'story detail' if isinstance(item, Detail) else type(item).__name__.lower()} is dropped.",
                )
            case Compel():
                targets = [stake.target for stake in item.stakes]
                verb = how.removesuffix("ed").replace("refus", "refuse") + "s" * (len(targets) == 1)
                return (self.names(targets), f" {verb} the compel.")
            case Choice():
                label = next(payoff.label for payoff in item.options if payoff.option == how)
                return (self.who(item.owner), f" chooses: {label[:1].lower()}{label[1:]}.")
        return ("There is nothing to find.",) if how == "nothing" else ()

    def of_aspects(self, event: e.Event) -> Words:
        match event:
            case e.AspectAdded(aspect) if aspect.kind == "boost":
                return (self.who(aspect.owner or GM), " gains a boost: ", What(aspect.text), ".")
            case e.AspectAdded(aspect) if self.fact.rule == "harm":
                kind = aspect.kind if aspect.role == aspect.kind else f"{aspect.role} {aspect.kind}"
                return (self.who(aspect.owner), " takes ", What(aspect.text), f" ({kind}).")
            case e.AspectAdded(aspect):
                on: Words = (" on ", self.who(aspect.owner)) if aspect.owner else ()
                how = "is prepared" if aspect.scene else "is hidden" if aspect.hidden else "is in play"
                return (What(aspect.text), f" {how}", *on, ".")
            case e.AspectChanged(id, "text", text):
                return (self.what(id), " becomes ", What(text), ".")
            case e.AspectChanged(id, "hidden", hidden):
                return (self.what(id), " is hidden." if hidden else " is revealed.")
            case e.AspectChanged(id, "suspended", lost):
                return (self.what(id), " is out of play for now." if lost else " is back in play.")
            case e.AspectChanged(id, "role", role):
                return (self.what(id), f" is now {role}.")
            case e.AspectRemoved(id):
                return (self.what(id), " has cleared." if self.fact.rule == "recovery" else " is gone.")
            case e.FreeInvokesChanged(id, holder, by):
                change = f" {'gains' if by > 0 else 'loses'} {counted(abs(by), 'free invoke')} on "
                return (self.who(holder), change, self.what(id), ".")
        return ()

    def of_characters(self, event: e.Event) -> Words:
        match event:
            case e.CharacterAdded(character):
                return (Who(character.name), " waits unseen." if character.hidden else " joins the cast.")
            case e.CharacterRemoved(id):
                return (self.who(id), " leaves the cast.")
            case e.CharacterChanged(id, field, value):
                return self.changed(id, field, value)
            case e.SkillRated(id, skill, rating):
                return (self.who(id), f" has {skill} at {self.ladder.name(rating)}.")
            case e.StuntWritten(id, stunt):
                return (self.who(id), f" has the stunt {stunt.name}.")
            case e.StuntRemoved(id, stunt_id):
                name = next(s.name for s in self.before.characters[id].stunts if s.id == stunt_id)
                return (self.who(id), f" loses the stunt {name}.")
            case e.StuntUsed(id, name):
                return (self.who(id), f" uses the stunt {name}.")
            case e.BoxMarked(id, name, box, marked):
                value = next(track.boxes[box] for track in self.after.characters[id].tracks if track.name == name)
                return (self.who(id), f" {'marks' if marked else 'clears'} a {name} box worth {value}.")
            case e.SlotChanged(id, slot) if slot.heals and not slot.replaced:
                return (self.what(slot.aspect), f" is healing, and clears when {slot.heals[0]} {slot.heals[1]} ends.")
        return ()

    def changed(self, id: str, field: str, value: Any) -> Words:
        who = self.who(id)
        match field:
            case "out":
                return (who, {None: " is back in.", "conceded": " concedes."}.get(value, f" is {spoken(str(value))}."))
            case "name":
                return (who, " is now called ", Who(value), ".")
            case "player":
                return (self.who(str(value)), " plays ", who, ".") if value else (who, " has no player.")
            case "zone" if zone := self.after.zones.get(str(value)):
                return (who, f" moves to {zone.name}.")
            case "hidden":
                return (who, " is hidden." if value else " appears.")
            case "present" if self.fact.rule != "reveal":
                return (who, " is in the scene." if value else " leaves the scene.")
            case "members":
                return (who, f": {value} left.") if value else ()
            case "refresh" | "boxes":
                return (who, f" has {field} {value}.")
            case "npc":
                return (who, f" is now {f'an NPC ({value})' if value else 'a player character'}.")
        return ()

    def of_points(self, event: e.Event) -> Words:
        match event:
            case e.PoolChanged(owner, pool, by) if pool in (OWED, CONCEDED):
                when = "when the conflict ends" if pool == CONCEDED else "when the scene ends"
                return (self.who(owner), f" is owed {counted(by, 'fate point')} {when}.") if by > 0 else ()
            case e.PoolChanged(owner, pool, by) if pool != MILESTONES:
                now, rule = self.after.pool(owner, pool), spoken(self.fact.rule)
                name = "pool" if (owner, pool) == (GM, FATE_POINTS) else spoken(pool)
                return (self.who(owner), f"'s {name}: {now - by} → {now} ({rule}).")
            case e.MarkSet(mark) if mark.label and mark.part != SHEET:
                whose: Words = (self.named(mark.owner), ": ")
                return (*(() if mark.owner == TABLE else whose), f"{mark.label}.")
            case e.Noted(owner, label, text):
                return (self.named(owner), f" {label}: {text}" if text else f" {label}.")
        return ()

    def of_time(self, event: e.Event) -> Words:
        state = self.after
        match event:
            case e.PeriodBegan(Period.SCENE, scene):
                name = state.scenes[scene or ""].name
                return (f"Scene {state.clock[Period.SCENE]}{f': {name}' if name else ''}",)
            case e.PeriodBegan(Period.EXCHANGE) if struggle := state.conflict or state.contest:
                return (f"Exchange {struggle.exchange}",) if struggle.exchange > 1 else ()
            case e.PeriodBegan(Period.SESSION):
                return (f"Session {state.clock[Period.SESSION]}",)
            case e.PeriodEnded(period) if period not in (Period.EXCHANGE, Period.ARC):
                return (f"The {period} ends.",)
            case e.ConflictBegan(conflict):
                return (f"A {conflict.harm} conflict: {' against '.join(map(self.names, conflict.sides))}",)
            case e.SidesChanged(_, order):
                return ("Turn order: ", self.names(order), ".")
            case e.TurnBegan(id):
                return (self.who(id), "'s turn.")
            case e.TurnEnded(id) if self.fact.rule == "end_turn":
                return (self.who(id), " ends their turn.")
            case e.ContestBegan(contest):
                return (f"A contest: {' against '.join(map(self.names, contest.sides))}",)
            case e.VictoriesScored(side, count) if state.contest:
                score = "–".join(map(str, state.contest.victories))
                return (self.who(state.contest.sides[side][0]), f" scores {counted(count, 'victory')} ({score}).")
            case e.ContestEnded(winner) if state.contest:
                if winner is None:
                    return ("The contest ends with no winner.",)
                return (self.who(state.contest.sides[winner][0]), " wins the contest.")
            case e.ChallengeBegan(challenge):
                return (f"A challenge: {challenge.name or listed(task.text for task in challenge.tasks)}.",)
            case e.ChallengeEnded() if self.before.challenge:
                tasks = self.before.challenge.tasks
                return (f"The challenge ends. {'; '.join(f'{t.text}: {t.outcome or NOT_TRIED}' for t in tasks)}.",)
            case e.MilestoneReached(size):
                return (f"The party reaches a {size} milestone.",)
        return ()

    def of_table(self, event: e.Event) -> Words:
        match event:
            case e.RulesChosen(parts):
                return (f"The rules are now {listed(part.name for part in parts)}.",)
            case e.PersonSeated(person):
                return (Who(person.name), " sits down.")
            case e.GmChanged(person):
                return (self.who(person), " is now the GM.")
            case e.ZoneWritten(zone) if zone.id not in self.before.zones:
                return (f"New zone: {zone.name}.",)
            case e.DifficultySet(difficulty) if difficulty is not None:
                return (f"The difficulty is {self.ladder.name(difficulty)}.",)
            case e.RuleOverridden(rule):
                return (self.who(GM), f" overrides a rule: {rule}.")
            case e.Undone():
                return (self.who(GM if self.seat == self.after.gm else self.seat), " undoes a step.")
        return ()


NOT_TRIED = "not tried"
