"""The characters and aspects, as a seat is shown them."""

from collections import Counter
from collections.abc import Iterable

from fatewright.engine.core.hooks import Badge, Rating, Rule
from fatewright.engine.core.offer import Offer
from fatewright.engine.core.parts import Part, Subject
from fatewright.engine.effects import sheets
from fatewright.engine.effects.archive import is_throwaway
from fatewright.engine.moves.characters import sheet_offers
from fatewright.engine.moves.conflicts.conflicts import Move
from fatewright.model.cast import Aspect, Character, Slot, Zone
from fatewright.model.records import lazy
from fatewright.model.state import CONCEDED, OWED, TABLE
from fatewright.screens import queries
from fatewright.screens.queries import Listed
from fatewright.screens.seat import FEW_RATINGS, Seated

TOP_RATINGS = 4


class Cast(Seated):
    @property
    def lineup(self) -> list[Listed]:
        return self._ask("characters", queries.lineup)

    @lazy
    def played(self) -> list[Listed]:
        return [c for c in self.lineup if c.player == self.seat]

    @property
    def on_stage(self) -> list[Listed]:
        return sorted(
            (c for c in self.lineup if c.present), key=lambda c: (c.player != self.seat, bool(c.npc), c.hidden)
        )

    def acting(self, id: str) -> bool:
        return self._ask("conflict", queries.turn_of, id) == queries.ACTING

    @property
    def cast(self) -> list[Character]:
        return [self.view.characters[one.id] for one in self.on_stage]

    @property
    def off_stage(self) -> list[Listed]:
        return [c for c in self.lineup if not c.present and (self.is_gm or not c.npc)]

    @lazy
    def roster_size(self) -> int:
        archived = sum(not is_throwaway(npc) for npc in self.view.archive.values())
        return archived + sum(bool(one.npc) for one in self.off_stage)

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
        elif turn := self._ask("conflict", queries.turn_of, character.id):
            found.append(Badge(turn, tone="blue") if turn == queries.ACTING else Badge(turn))
        if character.hidden:
            found.append(Badge("hidden", "Players see nothing of them until they act or are revealed", "secret"))
        if owed := view.pool(character.id, OWED) + view.pool(character.id, CONCEDED):
            found.append(Badge(f"owed {owed}", "Fate points that arrive when the scene or conflict ends", "gold"))
        return found + self.badges(character)

    def badges(self, subject: Subject) -> list[Badge]:
        owner = subject.id if subject else TABLE
        added = self.rules.badges(self.view, subject)
        said = {badge.text.casefold() for badge in added}
        marks = self._ask("marks", queries.labelled_marks, owner)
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
        blanks = {getattr(o.command, "role", None) or "": o for o in sheet_offers.new_aspects(self.desk, character)}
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
        return self._ask("aspects", queries.loose_aspects, zone, scene)
