"""Random play in which whatever a seat is told a move will do is held to what the move then does.

A preview is read as the words on the page. The move is then made on the side, on the true state.
"""

import re
from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from random import Random

from random_play import PLAYERS, Glance, RandomPlay

from fatewright.engine.core.desk import Desk
from fatewright.engine.core.hooks import Reading
from fatewright.engine.core.play import Play
from fatewright.engine.core.view import view
from fatewright.engine.effects import payoffs, roll_status
from fatewright.engine.game import HOST
from fatewright.engine.moves.rolls import rating_offers, roll_offers
from fatewright.model import events as e
from fatewright.model.cast import Period
from fatewright.model.pending import Choice, Compel, Goal, Hit, Outcome, Roll
from fatewright.model.records import replace
from fatewright.model.state import CONCEDED, FATE_POINTS
from fatewright.screens import chance_words, next_session
from fatewright.screens.chance_words import percent
from fatewright.screens.roll_card import RollCard

SIGNED = r"([+−][0-9]+)"
LOOKS = 16
RESETTING = ("set_pool", "start_scene", "start_session", "end_session", "approve", "remove_character")
"""Commands that move fate points without that being their price."""


def number(text):
    return {"a": 1, "an": 1, "one": 1, "two": 2}.get(text.lower()) or int(text.replace("−", "-"))


def _sort_of(desk, offer):
    """Offers of one sort have much the same preview."""
    targets = offer.command.target if offer.command.do == "attack" else ()
    words = offer.label[:3] if offer.rolls or offer.watches else ""
    return desk.is_gm, offer.command.do, words, any(desk.view.characters[id].members for id in targets)


class _DiceWanted(Exception):
    pass


class _Loaded(Play):
    """It rolls the results that it is given."""

    @contextmanager
    def preamble(self):
        """Initiative for a whole cast has too many throws to walk, and no bearing on the roll."""
        results, self.results = self.results, None
        with super().preamble():
            yield
        self.results = results

    def dice(self, given=None):
        if given is not None or self.results is None:
            return super().dice(given)
        if not self.results:
            raise _DiceWanted
        return replace(super().dice(self.results.pop(0)), typed=False)


class Trial:
    """A table on the side, and the events of the last command played on it."""

    def __init__(self, state, rules, events=()):
        self.state, self.rules, self.facts = state, rules, events

    def do(self, command, seat=HOST.id, results=None, **fields):
        if isinstance(command, str):
            command = self.rules.read({"do": command, **fields})
        play = _Loaded(self.state, self.rules, seat, Random(0))
        play.results = None if results is None else list(results)
        play.run(command)
        return Trial(play.state, self.rules, play.facts)

    def every_throw(self, command, seat=HOST.id, so_far=()):
        """The table after each way that the dice can fall, with its chance."""
        try:
            yield self.do(command, seat, so_far), Fraction(1)
        except _DiceWanted:
            ways = self.rules.slots.dice.ways
            for result, count in ways.items():
                for trial, chance in self.every_throw(command, seat, (*so_far, result)):
                    yield trial, chance * Fraction(count, sum(ways.values()))

    def events(self, kind):
        return [fact.event for fact in self.facts if isinstance(fact.event, kind)]

    def opened(self, kind):
        return [event.item for event in self.events(e.Opened) if isinstance(event.item, kind)]

    def gained(self, purse, pool=FATE_POINTS):
        return [event.by for event in self.events(e.PoolChanged) if (event.owner, event.pool) == (purse, pool)]

    def thrown(self):
        """The roll and the side whose dice fell last."""
        fell = self.events(e.DiceFell)[-1]
        return self.state.pending[fell.item], fell.index

    def closed(self, roll):
        return self.do("resolve", answering=roll.id, force=True)

    def result(self, roll, index):
        """How one side comes out, if the roll is closed now."""
        results = self.closed(roll).events(e.RollClosed)[0].results
        return results[index if roll.goal is Goal.CONTEST else max(0, index - 1)]

    def scored(self, roll):
        return [(event.side, event.count) for event in self.closed(roll).events(e.VictoriesScored)]

    def desk(self, seat=HOST.id):
        return Desk(view(self.state, seat), self.rules, seat)


class PreviewedPlay(RandomPlay):
    def __init__(self, rules, seed):
        self.checked = Counter()
        """How many previews of each kind were held to their moves."""
        self._looking, self._looked_at, self._enumerated = Random(seed), Counter(), Counter()
        super().__init__(rules, seed)

    @property
    def now(self):
        return Trial(self.game.state, self.game.rules)

    def _set_up(self):
        """With points to spare, invokes stay on offer."""
        super()._set_up()
        for name in ("Vera", "Bram", None):
            self._gm("set_pool", target=name, count=6)
        # Random play seldom leaves a player free to attack the group, so that is looked at first.
        desk = self.now.desk(PLAYERS[0].id)
        for offer in rating_offers.for_rating(desk, desk.own[0], self._attacks_with(desk)):
            if offer.command.do == "attack" and chance_words.before(desk, offer):
                self._holding(offer, self._check_chance, desk, offer)

    @staticmethod
    def _attacks_with(desk):
        ratings = desk.ratings(desk.own[0])
        return next((rating for rating in ratings if rating.harm), ratings[0])

    def _step(self):
        rng = self._looking
        seat = rng.choice((HOST.id, rng.choice(PLAYERS).id))
        glance, desk = Glance(view(self.game.state, seat), self.game.rules, seat, rng), self.now.desk(seat)
        kinds = {}
        for offer in glance.some_offers():
            kinds.setdefault(_sort_of(desk, offer), []).append(offer)
        # The kinds that are always on offer need not be looked at every time.
        rarest = sorted(kinds, key=lambda kind: (self._looked_at[kind], rng.random()))[:LOOKS]
        self._looked_at.update(rarest)
        picked = (desk.vet(rng.choice(kinds[kind])) for kind in rarest)
        offers = [offer for offer in picked if offer and not offer.blocked]
        for offer in offers:
            self._holding(offer, self._check_words, desk, offer)
        # Each chance takes every throw of both sides, so one will do.
        if rolling := [offer for offer in offers if offer.rolls and chance_words.before(desk, offer)]:
            offer = min(rolling, key=lambda offer: (self._enumerated[_sort_of(desk, offer)], rng.random()))
            self._enumerated[_sort_of(desk, offer)] += 1
            self._holding(offer, self._check_chance, desk, offer)
        for roll in desk.view.waiting(Roll):
            self._holding(roll, self._check_card, desk, roll)
        if Period.SESSION not in desk.view.running or rng.random() < 0.1:
            self._check_next_session(seat)
        super()._step()

    def _by_kind(self, offers):
        """A hack's own way to invoke is what the usual sums miss, so it is played often."""
        own = [pair for pair in offers if pair[1].command.do == "invoke" and pair[1].command.extras]
        yield from own[: self.rng.randint(0, 1)]
        yield from super()._by_kind(offers)

    def _check_in_full(self):
        """That is for plain random play, and would be a third of the cost here."""

    def _holding(self, preview, check, desk, *arguments):
        try:
            check(desk, *arguments)
        except Exception as error:
            error.add_note(f"{desk.seat} was shown {preview}")
            raise

    def _same(self, kind, said, done):
        self.checked[kind] += 1
        assert said == done, f"The {kind} was given as {said}, and the move made it {done}"

    # What an offer says

    def _check_words(self, desk, offer):
        command, after = offer.command, self.now.do(offer.command, desk.seat)
        self._check_price(offer, after)
        if check := getattr(self, f"_{command.do}_says", None):
            check(offer, after)
        if after.events(e.DiceFell) and command.do in ("overcome", "advantage_task", "treat", "defend", "roll"):
            self._check_numbers(offer, *after.thrown())

    def _check_price(self, offer, after):
        command, state = offer.command, self.game.state
        if command.do in RESETTING:
            return
        if command.do == "invoke" and not after.events(e.Invoked):
            after = after.do("approve", answering=after.events(e.Opened)[0].item.id)
        payer = getattr(command, "by", None) or getattr(command, "target", None)
        paid = -sum(by for by in after.gained(state.purse(payer if isinstance(payer, str) else "gm")) if by < 0)
        in_label = re.search(r"([0-9]+) fate points?\)$", offer.label)
        said = int(in_label[1]) if in_label else offer.price or 0
        if said or paid:
            self._same("price", said, paid)

    def _check_numbers(self, offer, roll, index):
        side, against = roll.sides[index], roll.sides[1]
        if said := re.fullmatch(rf"(?:Roll against|Create it for the task:) .*\({SIGNED}\)", offer.label):
            self._same("difficulty", number(said[1]), against.total)
        elif getattr(offer.command, "task", None):
            self._same("difficulty", number(re.findall(SIGNED, offer.label)[-1]), against.total)
        elif said := re.match(rf"Against {SIGNED}, or {SIGNED} on yourself", offer.note):
            self._same("difficulty", number(said[1 + (roll.on == side.by)]), against.total)
        elif said := re.fullmatch(rf"(?i){re.escape(side.using)} {SIGNED}", offer.label):
            rating = self.game.rules.slots.ratings.find(
                self.game.state, self.game.state.characters[side.by], offer.command.using
            )
            self._same("rating", number(said[1]), rating.value)

    def _invoke_says(self, offer, after):
        roll = self.game.state.pending.get(offer.command.answering)
        if not roll or not (invoked := after.events(e.Invoked)):
            return
        if (said := re.search(SIGNED, offer.label)) and "no aspect" not in offer.group:
            self._same("bonus", abs(number(said[1])), abs(invoked[0].use.bonus))
        gain = re.search(r"(ties|hits|succeeds|with style|stops it|denies style|scores [12])$", offer.label)
        if not gain or not roll_status.complete(after.state, after.rules, after.state.pending[roll.id]):
            return
        index = roll_status.side_for(self.game.state, roll, offer.command.by)
        if roll.goal is Goal.CONTEST:
            scored = after.scored(roll)
            done = {"ties"} if not scored else {f"scores {scored[0][1]}", "succeeds"}
            done = {"denies style"} if scored and scored[0][0] != index else done
        else:
            words = {Outcome.FAIL: "stops it", Outcome.TIE: "ties", Outcome.STYLE: "with style"}
            won = "denies style" if index else "hits" if roll.goal is Goal.ATTACK else "succeeds"
            done = {words.get(after.result(roll, index).outcome, won)}
        self._same("gain", gain[1], gain[1] if gain[1] in done else done)

    def _help_says(self, offer, after):
        roll = offer.command.answering
        totals = [sum(side.total for side in trial.state.pending[roll].sides) for trial in (self.now, after)]
        said = re.findall(SIGNED, offer.group or offer.label)[-1]
        self._same("help", number(said), totals[1] - totals[0])

    def _concede_says(self, offer, after):
        said = re.search(r"gain ([0-9]+)", offer.label)
        awards = after.gained(self.game.state.purse(offer.command.by), CONCEDED)
        self._same("concession", int(said[1]) if said else 0, max([0, *awards[:1]]))

    def _accept_says(self, offer, after):
        said = re.search(r"gain ([0-9]+)", offer.label)
        self._same("award", int(said[1]) if said else 0, sum(after.gained(self.game.state.purse(offer.command.by))))

    def _compel_says(self, offer, after):
        said = re.search(r"accept \+([0-9]) · refuse −([0-9])", offer.note)
        if said or "a fate point, or pay one to refuse" in offer.note:
            stakes = {(stake.award, stake.refusal) for compel in after.opened(Compel) for stake in compel.stakes}
            self._same("compel", {(int(said[1]), int(said[2])) if said else (1, 1)}, stakes)

    def _absorb_says(self, offer, after):
        command = offer.command
        if command.taken_out:
            return
        before = self.game.state.characters[command.by]
        tracks = {track.name: track.boxes for track in before.tracks}
        marked = [tracks[event.track][event.box] for event in after.events(e.BoxMarked) if event.marked]
        boxes = re.search(r"([0-9]+) box(?:es)?(?:,| and|$)", re.sub(r"(?i)the [0-9]+ box", "", offer.label))
        worth = sorted(map(int, re.findall(r"(?i)the ([0-9]+) box", offer.label)))
        self._same("stress", int(boxes[1]) if boxes else worth, len(marked) if boxes else sorted(marked))
        filled = {event.slot.key: event.slot for event in after.events(e.SlotChanged) if event.slot.aspect}.values()
        unsaid = [slot for slot in filled if (slot.name or slot.severity).lower() not in offer.label.lower()]
        self._same("way to absorb", [], unsaid)
        soaked = sum(marked) + sum(slot.soaks for slot in filled)
        assert soaked >= self.game.state.pending[command.answering].size

    def _add_stunt_says(self, offer, after):
        refresh = [trial.state.characters[offer.command.target].refresh for trial in (self.now, after)]
        self._same("stunt's cost", ("1 refresh" in offer.note) * 1, refresh[0] - refresh[1])
        self._same("stunt's cost", "a fate point now" in offer.note, bool(after.gained(offer.command.target)))

    def _choose_says(self, offer, after):
        if isinstance(choice := self.game.state.pending[offer.command.answering], Choice):
            self._check_payoff(offer.label, choice.roll, choice.side, after)

    def _check_payoff(self, label, roll, index, after):
        target = self.game.state.characters.get(roll.sides[index].by)
        if (said := re.match(r"An? ([0-9]+)-shift hit|(One|Two) condition", label)) and target and not target.out:
            self._same("hit", number(said[1] or said[2]), after.opened(Hit)[0].size)
        if said := re.search(r"at a (\w+) cost", label):
            self._same("cost", said[1], after.events(e.CostPaid)[0].size)
        lasts = roll.goal is Goal.NEW_ASPECT or roll.aspect in after.state.aspects
        if (said := re.match(r"(A|One|Two) free (invoke|use)", label)) and lasts:
            self._same("free invokes", number(said[1]), after.events(e.FreeInvokesChanged)[0].by)
        if "boost" in label and not roll.secret:
            self._same("boost", True, any(event.aspect.kind == "boost" for event in after.events(e.AspectAdded)))

    # What a roll's card says

    def _check_card(self, desk, roll):
        card = RollCard(desk, roll)
        if not card.complete:
            return
        self._check_then(card, self.now.closed(roll))
        for by in card.voices()[0]:
            rows, _ = card.invokes(by, 2)
            index = roll_status.side_in(desk.view, roll, by)
            offers = [(row, offer) for row in rows for offer in row.offers if not offer.blocked]
            for row, offer in offers:
                own = re.search(r"\((?:free|pay ([0-9]+).*)\)$", row.labelled(offer).label)
                paid = self.now.do(offer.command, desk.seat).events(e.Invoked)[0].use.paid
                self._same("row's price", int(own[1] or 0) if own else row.price, int(paid))
            for heading, said in card.prospects(by, rows):
                effect = "reroll" if "reroll" in heading else "bonus"
                plain = (o for _, o in offers if o.command.effect == effect and not o.label.startswith("Perfect"))
                command = next(plain).command
                if effect == "reroll":
                    self._same_chance("reroll", said, self.now.every_throw(command, desk.seat))
                else:
                    self._check_with_bonus(heading, said, roll, index, self.now.do(command, desk.seat))

    def _check_with_bonus(self, heading, said, roll, index, after):
        self._same("bonus", number(heading.removeprefix("With ")), after.events(e.Invoked)[0].use.bonus)
        result = after.result(roll, index)
        if result.verdict:
            self._same("with +2", said, result.verdict.lower())
            return
        margin = re.search(r"(\w+) by ([0-9]+)(, with style)?$", said)
        behind = margin and margin[1].startswith(("fail", "miss", "behind"))
        self._same("with +2", int(margin[2]) * (-1 if behind else 1) if margin else 0, result.shifts)

    def _check_then(self, card, after):
        roll = card.roll
        if card.contest:
            for verdict in card.verdicts:
                said = re.match(r"([0-9]) victor", verdict.then)
                done = sum(scored.count for scored in after.events(e.VictoriesScored))
                self._same("victories", int(said[1]) if said else 0, done)
        elif len(roll.sides) == 2:
            (verdict,) = card.verdicts
            if choices := [choice for choice in after.opened(Choice) if not choice.defending]:
                self._same("choice", verdict.then.lower(), ", or ".join(o.label.lower() for o in choices[0].options))
            else:
                self._check_payoff(verdict.then, self.game.state.pending[roll.id], 1, after)

    # Chances

    def _check_chance(self, desk, offer):
        said, *with_flags = chance_words.before(desk, offer)
        written = offer.command.written()
        written |= {ask.field: ask.default for ask in offer.asks if ask.field == "target" and ask.default}
        if with_flags and self._looking.random() < 0.3:
            flag, _, said_of_it = self._looking.choice(with_flags).partition(" ")
            written, said = written | {flag: True}, "".join((*said.rpartition(": ")[:2], said_of_it, " or so"))
        supposed = re.match(rf"if they have {SIGNED}", said)
        supposed, now = number(supposed[1]) if supposed else None, self.now
        command = now.rules.read(written)
        if supposed is not None:
            roll, _ = now.do(command, desk.seat).thrown()
            target = desk.view.characters[roll.sides[1].by]
            shown = [badge.text for badge in now.rules.badges(desk.view, target)]
            assert target.npc, "A player character's sheet is open, so nothing need be supposed"
            assert not any(text.startswith("AC ") for text in shown), f"It supposes an AC, and shows {shown}"
            if roll.sides[1].passive:
                command = now.rules.read(written | {"difficulty": supposed})
            else:
                skills = dict.fromkeys(now.rules.slots.ratings.names, supposed)
                npc = replace(now.state.characters[target.id], skills=skills, stunts=())
                now = Trial(replace(now.state, characters={**now.state.characters, npc.id: npc}), now.rules)
        self._same_chance(f"chance to {command.do}", said, now.every_throw(command, desk.seat), supposed)

    def _same_chance(self, kind, said, throws, supposed=None):
        chances, answer = Counter(), None
        for thrown, first in throws:
            roll, index = thrown.thrown()
            rival = roll.sides[0 if index else 1]
            answers = [(thrown, 1)]
            if roll.goal is not Goal.CONTEST and not rival.ready:
                answer = answer or self._answer_to(thrown, roll, rival, supposed)
                answers = thrown.every_throw(answer[0])
            for trial, second in answers:
                if answer and answer[1]:
                    trial = trial.do("adjust", side=rival.by, amount=answer[1], answering=roll.id)
                chances[self._comes_to(trial, trial.state.pending[roll.id], index)] += first * second
        figures = re.findall(r"[<>]?[0-9]+%", said.rpartition(": ")[2])
        ties = chances["tie"] + chances["winning tie"]
        if said.endswith(" or so"):
            # Beside a flag there is room only for the chance of success.
            done = [percent(chances["win"]), percent(chances["win"] + chances["winning tie"])]
            self._same(kind, figures[0], figures[0] if figures[0] in done else done)
        elif "tie" in said:
            self._same(kind, figures, [percent(chances["win"]), percent(ties)])
        else:
            self._same(kind, figures, [percent(chances["win"] + chances["winning tie"])])

    def _answer_to(self, thrown, roll, rival, supposed):
        """The roll that the other side's page offers first, and what would bring its rating to the one supposed."""
        offers = roll_offers.for_roll(thrown.desk(), roll)
        offer = next(o for o in offers if getattr(o.command, "by", "") == rival.by and not o.blocked)
        if supposed is None:
            return offer.command, 0
        npc = thrown.state.characters[rival.by]
        return offer.command, supposed - thrown.rules.slots.ratings.find(thrown.state, npc, offer.command.using).value

    def _comes_to(self, trial, roll, index):
        if roll.goal is Goal.CONTEST:
            if scored := trial.scored(roll):
                return "win" if scored[0][0] == index else "loss"
            return "loss" if trial.result(roll, index).shifts else "tie"
        outcome = roll_status.results(trial.rules, roll)[max(0, index - 1)].outcome
        if outcome is not Outcome.TIE:
            return "win" if (outcome is Outcome.FAIL) == bool(index) else "loss"
        paid = payoffs.payoffs_for(trial.state, trial.rules, Reading(roll, index or 1, 0))[0]
        return "winning tie" if paid.achieved != bool(index) else "tie"

    # Between sessions

    def _check_next_session(self, seat):
        over = self.now.do("end_session", force=True) if Period.SESSION in self.game.state.running else self.now
        desk = over.desk(seat)
        for pc in (pc for pc in desk.view.party if desk.plays(pc.id)):
            _, usual, *afresh = map(int, re.findall("[0-9]+", next_session.fate_points(desk.view, desk.rules, pc)))
            done = [over.do("start_session", scenario=new, force=True).state.pool(pc.id) for new in (False, True)]
            self._same("next session", [usual, *(afresh or [usual])], done)
