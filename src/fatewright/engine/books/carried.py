"""What a sheet carries over from earlier play: its own tracks and slots, the harm in them, and its pools."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from difflib import get_close_matches

from fatewright.engine.books import harm, own_harm
from fatewright.engine.books.aspects import add_aspect
from fatewright.engine.books.own_harm import BY_HAND, MOST_TO_SOAK, MOST_VALUES, TrackSheet
from fatewright.engine.books.sheets import GM_NOTES, Sheet
from fatewright.engine.inputs import fold
from fatewright.engine.offer import counted
from fatewright.engine.play import Play
from fatewright.errors import Malformed, Problem, did_you_mean
from fatewright.model import events as e
from fatewright.model.cast import GM, Character, Mark, Slot
from fatewright.model.state import CONCEDED, FATE_POINTS, KERNEL, OWED

NOT_CARRIED = (FATE_POINTS, OWED, CONCEDED)
"""The pools that have a key of their own, or belong to a scene."""


def carry_over(play: Play, id: str, sheet: Sheet) -> None:
    """The last step of adding a character. A sheet may serve several games, so what has no place is passed over."""
    if sheet.gm_notes:
        play.gm_only("write the GM's notes on a character")
        play.set_mark(Mark(id, KERNEL, GM_NOTES, sheet.gm_notes, audience=GM))
    _check_severities(play, sheet)
    _shape_tracks(play, play.state.characters[id], sheet.tracks)
    _shape_slots(play, play.state.characters[id], sheet)
    if own_harm.has_own(play.state, id):
        harm.reshape(play, id)
    _mark_boxes(play, play.state.characters[id], sheet.tracks or ())
    for severity, texts in sheet.consequences.items():
        for text in texts:
            _take(play, play.state.characters[id], severity, text, fold(text) in map(fold, sheet.healing))
    for pool, count in sheet.pools.items():
        if pool in NOT_CARRIED:
            raise Malformed(Problem(("pools", pool), "This is no pool to set here. Use “fate_points” on the sheet."))
        play.gain(id, count - play.state.pool(id, pool), pool, "sheet")


def _check_severities(play: Play, sheet: Sheet) -> None:
    known = [severity.name for severity in play.slots.lasting.severities]
    given: list[tuple[tuple[str | int, ...], str]] = [(("consequences", name), name) for name in sheet.consequences]
    given += [(("slots", position), slot.severity) for position, slot in enumerate(sheet.slots or ())]
    for path, name in given:
        if name not in known and get_close_matches(name, known, cutoff=0.75):
            raise Malformed(Problem(path, f"There is no severity “{name}”. {did_you_mean(name, known)}"))


def _shape_tracks(play: Play, character: Character, given: Sequence[TrackSheet] | None) -> None:
    if given is None or not play.slots.stress.tracks:
        return
    usual, names = character.tracks, Counter(fold(track.name) for track in given)
    tracks = tuple(track.made(usual) for track in given)
    for position, track in enumerate(tracks):
        if names[fold(track.name)] > 1:
            raise Malformed(Problem(("tracks", position), f"Two tracks are called {track.name}. Rename one."))
        if not track.boxes:
            hint = did_you_mean(track.name, (track.name for track in usual))
            raise Malformed(Problem(("tracks", position), f"Give its “boxes”, or name a track of these rules. {hint}"))
    if own_harm.too_many_to_soak(tracks):
        most = f"At most {MOST_TO_SOAK} boxes, of {MOST_VALUES} different values, may soak a hit."
        raise Malformed(Problem(("tracks",), f"{most} Use fewer, or give a track “harm: {BY_HAND}”."))
    only_marks = given and not any(track.boxes for track in given)
    if not only_marks and (set(tracks) != set(usual) or not all(track.clears for track in given)):
        # One that is as the rules would have it goes on growing with its skill.
        kept = [s.model_copy(update={"boxes": ()}) if t in usual else s for s, t in zip(given, tracks, strict=True)]
        play.set_mark(own_harm.mark_of(character.id, own_harm.TRACKS, kept))


def _shape_slots(play: Play, character: Character, sheet: Sheet) -> None:
    lasting = play.slots.lasting
    plain = {severity.name for severity in lasting.severities if not severity.overwrites}

    def tally(slots: Iterable[tuple[str, str]]) -> Counter[tuple[str, str]]:
        return Counter((severity, fold(name)) for severity, name in slots if severity in plain)

    given = tally((slot.severity, slot.name) for slot in sheet.slots or ())
    usual = [tally((slot.severity, slot.name) for slot in character.slots)]
    usual += [] if character.npc else [tally((rule.severity, rule.name) for rule in lasting.slots)]
    if sheet.slots is not None and (given or not sheet.slots) and given not in usual:
        play.set_mark(own_harm.mark_of(character.id, own_harm.SLOTS, sheet.slots))


def _mark_boxes(play: Play, character: Character, given: Sequence[TrackSheet]) -> None:
    tracks = {fold(track.name): track for track in character.tracks}
    for position, written in enumerate(given):
        if track := tracks.get(fold(written.name)):
            for box in dict.fromkeys(written.marked):
                if box > len(track.boxes):
                    fix = f"This track has {counted(len(track.boxes), 'box')}. Count the marked ones from 1."
                    raise Malformed(Problem(("tracks", position, "marked"), fix))
                play.emit(e.BoxMarked(character.id, track.name, box - 1), "sheet")


def _take(play: Play, character: Character, severity: str, text: str, healing: bool) -> None:
    free = [slot for slot in character.slots if not slot.aspect and slot.severity == severity]
    slot = min(free, key=lambda slot: (fold(slot.name) != fold(text), bool(slot.name)), default=None)
    own = play.state.aspects_of(character.id, "character")
    rewritten = next((aspect for aspect in own if fold(aspect.text) == fold(text)), None)
    if slot is None and rewritten:
        slot = _graver(play, character, severity)
    if slot is None:
        if not rewritten:
            add_aspect(play, text, "sheet", kind="consequence", owner=character.id, role=severity)
        return
    overwrites = harm.severity_of(play.rules, slot).overwrites
    harm.fill_slot(play, character.id, slot, text, None, rewritten if overwrites else None, rule="sheet")
    if healing and not (filled := _slot(play, character.id, slot.key)).heals:
        harm.begin_recovery(play, character.id, filled)


def _graver(play: Play, character: Character, name: str) -> Slot | None:
    """Where one slot that replaces an aspect comes in two severities, it is free only in the milder."""
    graver = next((s for s in play.slots.lasting.severities if s.name == name and s.overwrites), None)
    free = (slot for slot in character.slots if not slot.aspect and harm.severity_of(play.rules, slot).overwrites)
    return next((replace(slot, severity=name, soaks=graver.soaks) for slot in free), None) if graver else None


def _slot(play: Play, id: str, key: str) -> Slot:
    return next(slot for slot in play.state.characters[id].slots if slot.key == key)
