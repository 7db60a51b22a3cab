"""What a character is good and bad at, in place of skills."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from fatewright._base_kit import SHEET, debts
from fatewright.kit import (
    BLANK,
    EVERYONE,
    GM,
    Ask,
    Attempt,
    Character,
    CharacterFields,
    Command,
    Desk,
    Field,
    Mark,
    Name,
    NotFound,
    Offer,
    Play,
    Rating,
    Ratings,
    Refusal,
    Refused,
    Roll,
    Rolling,
    Several,
    State,
    Term,
    counted,
    did_you_mean,
    events,
    fold,
)
from fatewright.rules.common.mooks import EDGE, is_mook

FAIR = 2
AT_THE_START = 3
ANYTHING_ELSE = "Anything else"
_GOOD, _BAD = "good at ", "bad at "
_TAKEN_OVER = ("black-mirror", "skills taken over")

GOOD_AT: Field[tuple[str, ...]] = Field(
    "good_at",
    Several[Name],
    (),
    (CharacterFields,),
    Ask("good_at", "Good at, one on each line", "lines", hint="Lying\nNumbers\nRunning"),
)
BAD_AT: Field[tuple[str, ...]] = Field(
    "bad_at",
    Several[Name],
    (),
    (CharacterFields,),
    Ask("bad_at", "Bad at, one on each line", "lines", hint="Fighting\nDriving\nApologies"),
)
ALSO_BAD_AT: Field[str | None] = Field("also_bad_at", Name, None, (Rolling,))
"""A second thing for `using`, where the first is a button."""


@dataclass(frozen=True, slots=True)
class Knack(Rating):
    good: str = ""
    bad: str = ""


def _usual(character: Character) -> int:
    return 0 if is_mook(character) else FAIR


def _knack(character: Character, good: str = "", bad: str = "") -> Knack:
    name = " and ".join(dict.fromkeys(filter(None, (good, bad)))) or ANYTHING_ELSE
    return Knack(name, name, _usual(character) + EDGE * (bool(good) - bool(bad)), good=good, bad=bad)


def _lists(state: State, character: Character) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """A mook may be written as in Fate Accelerated, with its strengths and weaknesses as skills."""
    skills = character.skills if is_mook(character) else {}
    good = (*GOOD_AT.kept(state, character.id), *(name for name, rating in skills.items() if rating > 0))
    return good, (*BAD_AT.kept(state, character.id), *(name for name, rating in skills.items() if rating < 0))


def take_over_skills(play: Play, character: Character, was: Character) -> None:
    """Someone who comes from rules with skills starts out good at their best ones."""
    lost = [name for name, rating in was.skills.items() if rating > 0 and name not in character.skills]
    known = play.state.mark(character.id, *_TAKEN_OVER)
    play.set_mark(Mark(character.id, *_TAKEN_OVER, True, audience=GM))
    if lost and not known and not GOOD_AT.kept(play.state, character.id):
        best = tuple(sorted(lost, key=lambda name: -was.skills[name])[:AT_THE_START])
        play.set_mark(Mark(character.id, SHEET, GOOD_AT.name, best, audience=character.id if was.npc else EVERYONE))
        play.emit(events.Noted(character.id, "is now good at", ", ".join(best), secret=bool(was.npc)))


class Knacks(Ratings):
    noun = "rating"
    about = (
        "Everyone is Fair (+2) at everything, Great (+4) at three things that they are good at, "
        "and Mediocre (+0) at three that they are bad at. Each kind counts once on a roll."
    )
    example = "4 guards, good at Fighting, bad at Listening"

    def rolls_any(self, character: Character) -> bool:
        return is_mook(character)

    def listed(self, state: State, character: Character) -> Sequence[Rating]:
        good, bad = _lists(state, character)
        found = (self.find(state, character, [name]) for name in (*good, ANYTHING_ELSE, *bad))
        return sorted(dict.fromkeys(found), key=lambda rating: -rating.value)

    def find(self, state: State, character: Character, using: Sequence[str]) -> Rating:
        good, bad = _lists(state, character)
        known = {fold(name) for name in (*good, *bad, ANYTHING_ELSE)}
        if stranger := next((name for name in using if fold(name) not in known), None):
            hint = did_you_mean(stranger, (*good, *bad, ANYTHING_ELSE))
            raise NotFound(f"{character.name} is neither good nor bad at “{stranger}”. {hint}", "good and bad at")
        wanted = set(map(fold, using))
        return _knack(character, *(next((n for n in names if fold(n) in wanted), "") for names in (good, bad)))

    def sheet_for(self, name: str, rated: Mapping[str, int], phrases: Sequence[str]) -> dict[str, object]:
        good = [text for text, value in rated.items() if value > 0]
        bad = [text for text, value in rated.items() if value <= 0]
        aspects = []
        for phrase in phrases:
            kind, _, thing = phrase.partition(" at ")
            if thing and fold(kind) in ("good", "skilled", "bad"):
                (bad if fold(kind) == "bad" else good).append(thing)
            else:
                aspects.append(phrase)
        return {GOOD_AT.name: good, BAD_AT.name: bad, "aspects": aspects}

    def warnings(self, state: State, character: Character) -> Iterable[str]:
        good, bad = map(len, _lists(state, character))
        if character.skills and not is_mook(character):
            yield "These rules have no skills, so these do nothing. List what the character is good and bad at."
        if character.npc:
            return
        if good != bad:
            yield f"Good at {counted(good, 'thing')} and bad at {bad}: the two lists must be the same length."
        elif good < AT_THE_START:
            yield "A character starts with three things to be good at, and three to be bad at."


def spelled_out(terms: tuple[Term, ...], attempt: Attempt) -> tuple[Term, ...]:
    """The rating as the sum that it is, so that the roll itself shows whether it is owed a fate point."""
    knack, usual = attempt.rating, _usual(attempt.character)
    if not isinstance(knack, Knack):
        return terms
    parts = [Term("Fair" if usual else "Mediocre", usual)]
    parts += [Term(_GOOD + knack.good, EDGE)] * bool(knack.good) + [Term(_BAD + knack.bad, -EDGE)] * bool(knack.bad)
    return (*parts, *terms[1:])


def is_bad_at(roll: Roll) -> Iterator[str]:
    """Whoever has rolled something that they are bad at."""
    for side in roll.sides:
        if side.by and side.ready and any(term.label.startswith(_BAD) and term.value < 0 for term in side.terms):
            yield side.by


def owe(play: Play, roll: Roll) -> None:
    """Once for each roll, as it closes: a reroll adds nothing, and a cancelled roll earns nothing."""
    for character in (play.state.characters[id] for id in is_bad_at(roll)):
        # The GM's pool is public, so a point for a secret roll would give it away.
        if not is_mook(character) and not roll.secret:
            debts.owe(play, character.purse, "rolled what they are bad at")


def check_not_rolling(state: State, character: Character) -> Refusal | None:
    if any(character.id in roll.parties for roll in state.waiting(Roll)):
        return Refusal("good and bad at", f"{character.name} is in the middle of a roll. Finish it first.")
    return None


class AddPair(Command):
    """Become good at one more thing, and bad at another."""

    do = "add_pair"

    by: Name
    good: Name
    bad: Name

    def decide(self, play: Play) -> None:
        me = play.mine(self.by)
        if me.npc:
            play.gm_only("change an NPC's lists")
        play.obey([check_not_rolling(play.state, me)])
        pair = ((GOOD_AT, _GOOD, self.good), (BAD_AT, _BAD, self.bad))
        for field, kind, thing in pair:
            if fold(thing) in map(fold, field.kept(play.state, me.id)):
                raise Refused(f"{me.name} is {kind}{thing} already. Choose something new.", "good and bad at")
        for field, _, thing in pair:
            things = (*field.kept(play.state, me.id), thing)
            play.set_mark(Mark(me.id, SHEET, field.name, things, audience=GM if me.npc else EVERYONE))
        if not me.npc:
            play.emit(events.Noted(me.id, f"is now good at {self.good}, and bad at {self.bad}"))


def new_pair(me: Character) -> Offer:
    asks = (Ask("good", "Good at", required=True), Ask("bad", "Bad at", required=True))
    note = "It costs nothing. The GM judges whether the two are equally broad."
    return Offer("Add the pair", AddPair(by=me.id, good=BLANK, bad=BLANK), "Good and bad at", asks, note)


def with_both(offer: Offer, desk: Desk) -> Offer:
    """A roll can call on something good and something bad at once."""
    command = offer.command
    me = desk.view.characters.get(getattr(command, "by", None) or "")
    if not isinstance(command, Rolling) or not command.using or not me:
        return offer
    good, bad = _lists(desk.view, me)
    if command.using[0] in bad and not is_mook(me) and not offer.note:
        offer = replace(offer, note="Rolling what you are bad at earns a fate point when the scene ends.")
    also = Ask(ALSO_BAD_AT.name, "Also bad at", "pick", tuple((name, name) for name in bad), more=True, hint="Nothing")
    return replace(offer, asks=(*offer.asks, also)) if good and bad else offer
