"""One seat's screen. Templates are given this and nothing else, and it holds only what the seat may know."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Generic, Self, TypeVar

from jinja2.runtime import Macro

from fatewright.engine.books import sheets, turns
from fatewright.engine.books.standing import contenders
from fatewright.engine.commands.conflicts import Move
from fatewright.engine.commands.harm import Rest
from fatewright.engine.commands.table import Undo
from fatewright.engine.game import HOST
from fatewright.engine.grammar import agreeing
from fatewright.engine.hooks import Badge, Rule
from fatewright.engine.log import Line
from fatewright.engine.offer import Offer, listed
from fatewright.engine.offers import campaign, characters, rolls, table, waiting
from fatewright.engine.offers.vetting import Desk
from fatewright.engine.parts import Part, Subject
from fatewright.engine.ruleset import Ruleset
from fatewright.engine.slots import Rating
from fatewright.model.cast import GM, Aspect, Character, Slot, Zone
from fatewright.model.pending import Choice, Goal, Hit, Pending, Result, Roll
from fatewright.model.records import lazy
from fatewright.model.state import CONCEDED, OWED, TABLE, State
from fatewright.web import forms, glances
from fatewright.web.chronicle import SHOWN, Chronicle, Logged
from fatewright.web.company import Chat, Seat
from fatewright.web.glances import Listed
from fatewright.web.roll_card import RollCard
from fatewright.web.rooms import Room
from fatewright.web.sight import Facts, look
from fatewright.web.upshot import upshot
from fatewright.web.watching import Watch

TOP_RATINGS = 4
FEW_RATINGS = 8


T = TypeVar("T")


class _Fact(Generic[T]):
    """One of the seat's facts, by default that of the attribute's name."""

    def __init__(self, name: str = "") -> None:
        self.name = name

    def __set_name__(self, owner: type, attribute: str) -> None:
        self.attribute, self.name = attribute, self.name or attribute

    def __get__(self, screen: "Screen", owner: type) -> T:
        fact: T = screen._facts[self.name]
        screen.__dict__[self.attribute] = fact
        return fact


class Screen:
    """Everything is fetched when it is first used, since a kept drawing depends on all that it has read."""

    def __init__(self, room: Room, seat: str, origin: str) -> None:
        self._facts: Facts | Watch = look(Chronicle(room), seat, origin)

    @classmethod
    def of(cls, facts: Facts | Watch) -> Self:
        screen = cls.__new__(cls)
        screen._facts = facts
        return screen

    seat: _Fact[str] = _Fact()
    view: _Fact[State] = _Fact()
    rules: _Fact[Ruleset] = _Fact("ruleset")
    game_id: _Fact[str] = _Fact()
    origin: _Fact[str] = _Fact()
    invite: _Fact[str] = _Fact()
    tv_link: _Fact[str] = _Fact()
    seats: _Fact[tuple[Seat, ...]] = _Fact()
    chat: _Fact[Chat] = _Fact()
    secret_roll: _Fact[Sequence[Line]] = _Fact()
    paused: _Fact[bool] = _Fact()
    last_roll_is_news: _Fact[bool] = _Fact()

    def kept(self, macro: Macro, *ids: str) -> str:
        """`macro(s, *ids)`, which a live table draws again only when something that it read has changed.

        The macro must use only its own arguments, and no other that is kept may have its name.
        """
        return macro(self, *ids)

    def _ask(self, field: str, question: Callable[..., T], *about: Hashable) -> T:
        """For what depends on one field of the view alone, and changes less often than it."""
        answer: T = (
            self._facts.ask(field, question, *about) if isinstance(self._facts, Watch) else question(self.view, *about)
        )
        return answer

    @lazy
    def desk(self) -> Desk:
        return Desk(self.view, self.rules, self.seat)

    @lazy
    def is_gm(self) -> bool:
        return self.seat == self.view.gm

    @property
    def is_host(self) -> bool:
        return self.seat == HOST.id

    def name(self, who: str | None) -> str:
        return self.view.name_of(who)

    def does(self, who: str | None, rest: str) -> str:
        return f"{self.name(who)} {agreeing(self.view.characters.get(who or ''), rest)}"

    def whose(self, who: str) -> str:
        return self.name(who) + agreeing(self.view.characters.get(who), "'s").replace("'", "’")

    def likeliest(self, offers: Sequence[Offer], few: int) -> Sequence[Offer]:
        """The first few that are open. From a long list of ratings, those at +0 would only be the alphabet's first."""
        able = [offer for offer in offers if not offer.blocked] or offers
        if len(able) > FEW_RATINGS:
            able = [offer for offer in able if offer is able[0] or not offer.label.endswith(" +0")]
        return able[:few]

    def send(self, offer: Offer) -> str:
        return forms.payload(offer, self.view, table.appeal(self.desk, offer), self._revisions)

    @lazy
    def _revisions(self) -> dict[str, int]:
        return {}

    def vet(self, offers: Offer | Iterable[Offer]) -> list[Offer]:
        return self.desk.vetted([offers] if isinstance(offers, Offer) else offers)

    def online(self, person: str | None) -> bool:
        return person in self._facts["online"]

    # The cast

    @property
    def lineup(self) -> list[Listed]:
        return self._ask("characters", glances.lineup)

    @lazy
    def played(self) -> list[Listed]:
        return [c for c in self.lineup if c.player == self.seat]

    @property
    def on_stage(self) -> list[Listed]:
        return sorted(
            (c for c in self.lineup if c.present), key=lambda c: (c.player != self.seat, bool(c.npc), c.hidden)
        )

    def acting(self, id: str) -> bool:
        return self._ask("conflict", glances.turn_of, id) == glances.ACTING

    @property
    def cast(self) -> list[Character]:
        return [self.view.characters[one.id] for one in self.on_stage]

    @property
    def off_stage(self) -> list[Listed]:
        return [c for c in self.lineup if not c.present and (self.is_gm or not c.npc)]

    def top_ratings(self, character: Character, whole: bool = False) -> tuple[list[Rating], bool]:
        """The ratings on a character's card, and whether there are more."""
        if not self.desk.plays(character.id):
            return [], False
        every = self.desk.ratings(character)
        if any(rating.at_hand is not None for rating in every):
            return [rating for rating in every if rating.at_hand], True
        rated = [rating for rating in every if rating.value]
        few = len(every) <= FEW_RATINGS
        top = list(every) if few else rated if whole or character.player == self.seat else rated[:TOP_RATINGS]
        return top, len(top) < len(every)

    def status(self, character: Character) -> list[Badge]:
        view, found = self.view, []
        if character.out:
            found.append(Badge(character.out.replace("_", " "), tone="bad"))
        elif turn := self._ask("conflict", glances.turn_of, character.id):
            found.append(Badge(turn, tone="blue") if turn == glances.ACTING else Badge(turn))
        if character.hidden:
            found.append(Badge("hidden", "Players see nothing of them until they act or are revealed", "secret"))
        if owed := view.pool(character.id, OWED) + view.pool(character.id, CONCEDED):
            found.append(Badge(f"owed {owed}", "Fate points that arrive when the scene or conflict ends", "gold"))
        return found + self.badges(character)

    def badges(self, subject: Subject) -> list[Badge]:
        owner = subject.id if subject else TABLE
        added = self.rules.badges(self.view, subject)
        said = {badge.text.casefold() for badge in added}
        marks = self._ask("marks", glances.labelled_marks, owner)
        own = {part.name for part in self.rules.parts}
        return added + [Badge(m.label) for m in marks if m.part not in own and m.label.casefold() not in said]

    def slot_of(self, aspect: Aspect) -> Slot | None:
        owner = self.view.characters.get(aspect.owner or "")
        return next((slot for slot in owner.slots if slot.aspect == aspect.id), None) if owner else None

    def free_slots(self, character: Character) -> Iterable[tuple[tuple[str, int], int]]:
        free = (slot for slot in character.slots if not slot.aspect)
        return Counter((s.name or f"{s.harm or ''} {s.severity}".strip(), s.soaks) for s in free).items()

    def warnings(self, character: Character) -> list[str]:
        return sheets.warnings(self.view, self.rules, character) if self.desk.plays(character.id) else []

    def notes(self, character: Character) -> list[Rule]:
        parts = self.rules.each(Part.notes) if self.desk.plays(character.id) else ()
        return [note for part in parts for note in part.notes(self.view, character)]

    @lazy
    def additions(self) -> list[Offer]:
        """The ways that parts have of adding to the cast."""
        return self.vet(offer for offer in self.desk.from_parts(None) if offer.group.startswith("Add "))

    def sheet_aspects(self, character: Character) -> list[tuple[str, Aspect | None, Offer | None]]:
        """Each line of a sheet's aspects: its role, and the aspect there or else the offer that fills it."""
        held = self.view.aspects_of(character.id, "character")
        blanks = {getattr(o.command, "role", None) or "": o for o in characters.new_aspects(self.desk, character)}
        lines: list[tuple[str, Aspect | None, Offer | None]] = []
        for role in self.rules.slots.roles_of(character):
            if aspect := next((aspect for aspect in held if aspect.role == role), None):
                held.remove(aspect)
            lines.append((role, aspect, blanks.get(role)))
        lines += [(aspect.role, aspect, None) for aspect in held]
        if "" in blanks and all(aspect for _, aspect, _ in lines):
            lines.append(("", None, blanks[""]))
        return [line for line in lines if line[1] or line[2]]

    def moves_to(self, zone: Zone) -> list[Offer]:
        movers = (character for character in self.desk.own if character.zone != zone.id)
        return self.vet(Offer(c.name, Move(by=c.id, to=zone.id), "Move here") for c in movers)

    def loose_aspects(self, zone: str | None = None, scene: str | None = None) -> list[Aspect]:
        return self._ask("aspects", glances.loose_aspects, zone, scene)

    # Now

    @property
    def anything_pending(self) -> bool:
        return bool(self._ask("pending", glances.actors))

    @property
    def awaits_a_move(self) -> bool:
        """Whether a conflict is open, and whoever has the turn is not in the middle of a roll."""
        conflict = self.view.conflict
        return bool(conflict and not (conflict.turn and conflict.turn in self._ask("pending", glances.actors)))

    @property
    def settling(self) -> bool:
        """Whether the last action still has a hit to be absorbed or a choice to be made."""
        return any(isinstance(item, Hit | Choice) for item in self.view.pending.values())

    def upshot(self) -> list[Line]:
        return upshot(self.log()[0])

    def card(self, roll: Roll, results: tuple[Result, ...] | None = None) -> RollCard:
        return RollCard(self.desk, roll, results)

    def waits_on(self, item: Pending) -> list[str]:
        return (self.card(item).waiting_on or [GM]) if isinstance(item, Roll) else list(item.parties)

    def is_mine(self, who: str | None) -> bool:
        """The GM can act for anyone, but only those without a player are theirs."""
        character = self.view.characters.get(who or "")
        return character.player == self.seat if character and character.player else self.is_gm

    def needs_me(self, item: Pending) -> bool:
        return any(map(self.is_mine, self.waits_on(item)))

    def waiting_for(self, item: Pending) -> str:
        return listed(dict.fromkeys(map(self.name, self.waits_on(item))))

    @lazy
    def pending(self) -> list[Pending]:
        return sorted(self.view.pending.values(), key=lambda item: not self.needs_me(item))

    @property
    def calls(self) -> list[str]:
        """A name for each thing that waits for this seat. A new one brings Now to the front of a phone."""
        calls = [item.id + "!" * self._decidable(item) for item in self.pending if self.needs_me(item)]
        conflict = self.view.conflict
        if conflict and self.is_mine(conflict.turn or conflict.last):
            calls.append(f"turn-{conflict.exchange}-{conflict.turn}")
        return calls + [f"wrap-up-{pc.id}" for pc in campaign.unfinished(self.desk) if self.is_mine(pc.id)]

    def _decidable(self, item: Pending) -> bool:
        return isinstance(item, Roll) and self.card(item).complete

    def answers(self, item: Pending) -> list[Offer]:
        if isinstance(item, Roll):
            return [*rolls.for_roll(self.desk, item), *self.vet(self.desk.from_parts(item))]
        return waiting.for_item(self.desk, item)

    def chosen_after(self, choice: Choice) -> str:
        title, aspect = self.card(choice.roll, ()).title if choice.roll.goal is not Goal.CONTEST else ("", "")
        return f"{title} {aspect}".strip()

    def turn_offers(self) -> list[Offer]:
        conflict, cast = self.view.conflict, self.view.characters
        if not conflict:
            return []
        if conflict.turn and turns.rolling(self.view, conflict.turn):
            return []
        offers = [offer for id in conflict.order for offer in characters.for_turn(self.desk, cast[id])]
        return [o for o in offers if o.command.do != "concede" or getattr(o.command, "by", None) == conflict.turn]

    def benefits(self, character: Character) -> bool:
        """Whether a milestone has left them something to spend."""
        return any(offer.group.startswith("Milestone") for offer in self.desk.from_parts(character))

    @property
    def advancing(self) -> list[Character]:
        quiet = not (self.view.conflict or self.view.open_contest or self.anything_pending)
        return [c for c in (self.view.party if quiet else ()) if self.is_mine(c.id) and self.benefits(c)]

    def breather(self) -> list[Offer]:
        """Offered once the fighting stops, since stress does not clear by itself."""
        hurt = any(track.marked for character in self.desk.present for track in character.tracks)
        return self.desk.vetted([Offer("Catch a breath: clear stress", Rest())] * hurt, open_only=True)

    def still_to_act(self) -> list[str]:
        conflict = self.view.conflict
        return [id for id in turns.yet_to_act(self.view) if id != conflict.turn] if conflict else []

    def ways_out(self, roll: Roll) -> list[Offer]:
        """Conceding, for the targets of an attack that is only declared."""
        targets = (
            self.view.characters[id] for id in roll.parties[1:] if roll.goal is Goal.ATTACK and self.desk.plays(id)
        )
        return [o for target in targets for o in characters.for_turn(self.desk, target) if o.command.do == "concede"]

    def opening_rolls(self) -> list[Offer]:
        """The rolls that begin an exchange of a contest."""
        contest, cast = self.view.open_contest, self.view.characters
        if not contest or any(roll.goal is Goal.CONTEST for roll in self.view.waiting(Roll)):
            return []
        ids = (id for side in range(len(contest.sides)) for id in contenders(self.view, side))
        return [offer for id in ids for offer in rolls.for_contender(self.desk, cast[id])]

    # The log

    def log(self, most: int = SHOWN) -> tuple[Sequence[Logged], bool]:
        """The newest entries first, and whether there are older ones."""
        found: tuple[Sequence[Logged], bool] = self._facts["log"] if most == SHOWN else self._facts["history"](most)
        return found

    def appeals(self) -> Sequence[Line]:
        asked: Sequence[Line] = self._facts["appeals"]
        return asked

    def undo(self) -> Offer | None:
        if not (step := self._facts["undo"]):
            return None
        number, words = step
        return Offer("Undo", Undo(entry=number), note=words)
