"""How each event changes the state. No rule is consulted, so a saved game always opens the same."""

from collections.abc import Callable, Mapping
from typing import Any, TypeVar, get_type_hints

from fatewright.model import events as e
from fatewright.model.archive import archived, recalled
from fatewright.model.cast import Period
from fatewright.model.pending import Choice, Compel, Payoff, Roll, Side
from fatewright.model.records import replace
from fatewright.model.retraction import noting_retractions
from fatewright.model.state import State

K = TypeVar("K")
V = TypeVar("V")
E = TypeVar("E", bound=e.Event)

_HANDLERS: dict[type[e.Event], Callable[[State, Any], State]] = {}


def apply(state: State, event: e.Event) -> State:
    handler = _HANDLERS.get(type(event))
    return handler(state, event) if handler else state


def _handles(handler: Callable[[State, E], State]) -> Callable[[State, E], State]:
    _HANDLERS[get_type_hints(handler)["event"]] = handler
    return handler


def _without(mapping: Mapping[K, V], gone: K) -> dict[K, V]:
    kept = {**mapping}
    kept.pop(gone, None)
    return kept


def _counted(counts: Mapping[K, int], key: K, by: int) -> dict[K, int]:
    count = counts.get(key, 0) + by
    return {**counts, key: count} if count else _without(counts, key)


def _serial(state: State, id: str) -> int:
    number = int(id[2:])
    return number if number > state.serial else state.serial


def _forget(state: State, owner: str) -> State:
    if owner not in [key[0] for key in (*state.marks, *state.pools)]:
        return state
    marks = {key: mark for key, mark in state.marks.items() if mark.owner != owner}
    return replace(state, marks=marks, pools={k: v for k, v in state.pools.items() if k[0] != owner})


def _character(state: State, id: str, **changes: Any) -> State:
    return replace(state, characters={**state.characters, id: replace(state.characters[id], **changes)})


def _aspect(state: State, id: str, **changes: Any) -> State:
    return replace(state, aspects={**state.aspects, id: replace(state.aspects[id], **changes)})


def _roll(state: State, id: str) -> Roll:
    roll = state.pending[id]
    assert isinstance(roll, Roll)
    return roll


def _side(state: State, roll: Roll, index: int, side: Side) -> State:
    """Any change to a roll reopens it for those who had passed."""
    sides = list(roll.sides)
    for place, other in enumerate(sides):
        if other.done and not side.done:
            sides[place] = replace(other, done=False)
    sides[index] = side
    return replace(state, pending={**state.pending, roll.id: replace(roll, sides=tuple(sides))})


def _change_side(state: State, id: str, index: int, done: bool = False, **changes: Any) -> State:
    roll = _roll(state, id)
    return _side(state, roll, index, replace(roll.sides[index], done=done, **changes))


def _conflict(state: State, **changes: Any) -> State:
    assert state.conflict
    return replace(state, conflict=replace(state.conflict, **changes))


@_handles
def _rules_chosen(state: State, event: e.RulesChosen) -> State:
    return replace(state, rules=event.parts)


@_handles
def _game_named(state: State, event: e.GameNamed) -> State:
    return replace(state, name=event.name)


@_handles
def _person_seated(state: State, event: e.PersonSeated) -> State:
    return replace(state, people={**state.people, event.person.id: event.person})


@_handles
def _gm_changed(state: State, event: e.GmChanged) -> State:
    return replace(state, gm=event.person)


@_handles
def _notes_written(state: State, event: e.NotesWritten) -> State:
    return replace(state, notes={**state.notes, event.owner: event.text})


@_handles
def _boundary_set(state: State, event: e.BoundarySet) -> State:
    return replace(state, boundaries=(*state.boundaries, event.boundary))


@_handles
def _boundary_lifted(state: State, event: e.BoundaryLifted) -> State:
    return replace(state, boundaries=tuple(kept for kept in state.boundaries if kept != event.boundary))


@_handles
def _character_added(state: State, event: e.CharacterAdded) -> State:
    new = event.character
    return replace(state, characters={**state.characters, new.id: new}, serial=_serial(state, new.id))


@_handles
def _character_changed(state: State, event: e.CharacterChanged) -> State:
    id, changes = event.character, {event.field: event.value}
    if event.field == "player":
        changes["last_player"] = event.value or state.characters[id].player
    after = _character(state, id, **changes)
    if event.field not in ("hidden", "present", "npc"):
        return after
    theirs = (id, *(aspect.id for aspect in state.aspects_of(id)))
    return noting_retractions(state, after, theirs, hiding=changes.get("hidden") is True)


@_handles
def _characters_archived(state: State, event: e.CharactersArchived) -> State:
    return archived(state, *event.characters)


@_handles
def _characters_dropped(state: State, event: e.CharactersDropped) -> State:
    archive = {**state.archive}
    for id in event.characters:
        del archive[id]
    return replace(state, archive=archive)


@_handles
def _characters_recalled(state: State, event: e.CharactersRecalled) -> State:
    return recalled(state, *event.characters)


@_handles
def _character_removed(state: State, event: e.CharacterRemoved) -> State:
    return replace(_forget(state, event.character), characters=_without(state.characters, event.character))


@_handles
def _skill_rated(state: State, event: e.SkillRated) -> State:
    skills = state.characters[event.character].skills
    change = event.rating - skills.get(event.skill, 0)
    return _character(state, event.character, skills=_counted(skills, event.skill, change))


@_handles
def _stunt_written(state: State, event: e.StuntWritten) -> State:
    stunts = {stunt.id: stunt for stunt in (*state.characters[event.character].stunts, event.stunt)}
    state = replace(state, serial=_serial(state, event.stunt.id))
    return _character(state, event.character, stunts=tuple(stunts.values()))


@_handles
def _stunt_removed(state: State, event: e.StuntRemoved) -> State:
    stunts = tuple(s for s in state.characters[event.character].stunts if s.id != event.stunt)
    return _character(_forget(state, event.stunt), event.character, stunts=stunts)


@_handles
def _harm_shaped(state: State, event: e.HarmShaped) -> State:
    return _character(state, event.character, tracks=event.tracks, slots=event.slots)


@_handles
def _box_marked(state: State, event: e.BoxMarked) -> State:
    tracks = list(state.characters[event.character].tracks)
    for i, track in enumerate(tracks):
        if track.name == event.track:
            marked = {*track.marked, event.box} if event.marked else set(track.marked) - {event.box}
            tracks[i] = replace(track, marked=tuple(sorted(marked)))
    return _character(state, event.character, tracks=tuple(tracks))


@_handles
def _slot_changed(state: State, event: e.SlotChanged) -> State:
    slots = (event.slot if s.key == event.slot.key else s for s in state.characters[event.character].slots)
    return _character(state, event.character, slots=tuple(slots))


@_handles
def _aspect_added(state: State, event: e.AspectAdded) -> State:
    new = event.aspect
    return replace(state, aspects={**state.aspects, new.id: new}, serial=_serial(state, new.id))


@_handles
def _aspect_changed(state: State, event: e.AspectChanged) -> State:
    after = _aspect(state, event.aspect, **{event.field: event.value})
    if event.field != "hidden":
        return after
    return noting_retractions(state, after, [event.aspect], hiding=event.value is True)


@_handles
def _aspect_removed(state: State, event: e.AspectRemoved) -> State:
    return replace(_forget(state, event.aspect), aspects=_without(state.aspects, event.aspect))


@_handles
def _free_invokes_changed(state: State, event: e.FreeInvokesChanged) -> State:
    held = state.aspects[event.aspect].free_invokes
    return _aspect(state, event.aspect, free_invokes=_counted(held, event.holder, event.by))


@_handles
def _pool_changed(state: State, event: e.PoolChanged) -> State:
    return replace(state, pools=_counted(state.pools, (event.owner, event.pool), event.by))


@_handles
def _mark_set(state: State, event: e.MarkSet) -> State:
    mark = event.mark
    return replace(state, marks={**state.marks, (mark.owner, mark.part, mark.key): mark})


@_handles
def _mark_cleared(state: State, event: e.MarkCleared) -> State:
    mark = event.mark
    return replace(state, marks=_without(state.marks, (mark.owner, mark.part, mark.key)))


@_handles
def _zone_written(state: State, event: e.ZoneWritten) -> State:
    zone = event.zone
    return replace(state, zones={**state.zones, zone.id: zone}, serial=_serial(state, zone.id))


@_handles
def _zone_removed(state: State, event: e.ZoneRemoved) -> State:
    return replace(state, zones=_without(state.zones, event.zone))


@_handles
def _scene_written(state: State, event: e.SceneWritten) -> State:
    scene = event.scene
    return replace(state, scenes={**state.scenes, scene.id: scene}, serial=_serial(state, scene.id))


@_handles
def _scene_removed(state: State, event: e.SceneRemoved) -> State:
    return replace(state, scenes=_without(state.scenes, event.scene))


@_handles
def _countdown_written(state: State, event: e.CountdownWritten) -> State:
    new = event.countdown
    after = replace(state, countdowns={**state.countdowns, new.id: new}, serial=_serial(state, new.id))
    return noting_retractions(state, after, [new.id], hiding=new.hidden)


@_handles
def _countdown_removed(state: State, event: e.CountdownRemoved) -> State:
    return replace(state, countdowns=_without(state.countdowns, event.countdown))


@_handles
def _period_began(state: State, event: e.PeriodBegan) -> State:
    state = replace(state, clock=_counted(state.clock, event.period, 1), running=state.running | {event.period})
    if event.period is Period.SCENE:
        return replace(state, scene=event.scene)
    if event.period is Period.EXCHANGE and state.conflict:
        return _conflict(state, exchange=state.conflict.exchange + 1, acted=())
    if event.period is Period.EXCHANGE and state.contest:
        return replace(state, contest=replace(state.contest, exchange=state.contest.exchange + 1))
    return state


@_handles
def _period_ended(state: State, event: e.PeriodEnded) -> State:
    state = replace(state, running=state.running - {event.period})
    match event.period:
        case Period.CONFLICT:
            return replace(state, conflict=None)
        case Period.SCENE:
            return replace(state, scene=None, difficulty=None)
    return state


@_handles
def _difficulty_set(state: State, event: e.DifficultySet) -> State:
    return replace(state, difficulty=event.difficulty)


@_handles
def _opened(state: State, event: e.Opened) -> State:
    item = event.item
    return replace(state, pending={**state.pending, item.id: item}, serial=_serial(state, item.id))


@_handles
def _approved(state: State, event: e.Approved) -> State:
    compel = state.pending[event.item]
    assert isinstance(compel, Compel)
    return replace(state, pending={**state.pending, compel.id: replace(compel, approved=True)})


@_handles
def _settled(state: State, event: e.Settled) -> State:
    item = event.item
    state = replace(state, pending=_without(state.pending, item.id))
    if isinstance(item, Choice) and not item.defending:
        for payoff in item.options:
            if payoff.option == event.how:
                return _chosen(state, item, payoff)
    return state


def _chosen(state: State, choice: Choice, payoff: Payoff) -> State:
    """A choice completes the record of the roll that it followed, and of that roll's task."""
    roll, last, challenge = choice.roll, state.last_roll, state.challenge
    if last and last[0].id == roll.id:
        results = (replace(r, chosen=payoff) if side == choice.side else r for side, r in enumerate(last[1], start=1))
        state = replace(state, last_roll=(last[0], tuple(results)))
    if challenge and roll.task is not None:
        tasks = (
            replace(task, payoff=payoff) if (index, task.by) == (roll.task, roll.actor.by) else task
            for index, task in enumerate(challenge.tasks)
        )
        state = replace(state, challenge=replace(challenge, tasks=tuple(tasks)))
    return state


@_handles
def _side_set(state: State, event: e.SideSet) -> State:
    return _side(state, _roll(state, event.item), event.index, event.side)


@_handles
def _dice_fell(state: State, event: e.DiceFell) -> State:
    roll = _roll(state, event.item)
    return _side(state, roll, event.index, replace(roll.sides[event.index], done=False, dice=event.dice))


@_handles
def _invoked(state: State, event: e.Invoked) -> State:
    if event.item is None:
        return state
    roll = _roll(state, event.item)
    side = roll.sides[event.index]
    return _side(state, roll, event.index, replace(side, done=False, uses=(*side.uses, event.use)))


@_handles
def _regraded(state: State, event: e.Regraded) -> State:
    uses = list(_roll(state, event.item).sides[event.index].uses)
    uses[event.position] = event.use
    return _change_side(state, event.item, event.index, uses=tuple(uses))


@_handles
def _term_added(state: State, event: e.TermAdded) -> State:
    terms = _roll(state, event.item).sides[event.index].terms
    return _change_side(state, event.item, event.index, terms=(*terms, event.term))


@_handles
def _passed(state: State, event: e.Passed) -> State:
    return _change_side(state, event.item, event.index, done=True)


@_handles
def _total_split(state: State, event: e.TotalSplit) -> State:
    for index, share in enumerate(event.shares, start=1):
        state = _change_side(state, event.item, index, share=share)
    return state


@_handles
def _roll_closed(state: State, event: e.RollClosed) -> State:
    closed = (_roll(state, event.item), event.results)
    return replace(state, pending=_without(state.pending, event.item), last_roll=closed)


@_handles
def _conflict_began(state: State, event: e.ConflictBegan) -> State:
    return replace(state, conflict=event.conflict, serial=_serial(state, event.conflict.id))


@_handles
def _sides_changed(state: State, event: e.SidesChanged) -> State:
    return _conflict(state, sides=event.sides, order=event.order)


@_handles
def _turn_began(state: State, event: e.TurnBegan) -> State:
    return _conflict(state, turn=event.character, spent=())


@_handles
def _budget_spent(state: State, event: e.BudgetSpent) -> State:
    assert state.conflict
    return _conflict(state, spent=(*state.conflict.spent, event.what))


@_handles
def _turn_ended(state: State, event: e.TurnEnded) -> State:
    """A helper's turn ends without ever having begun."""
    assert state.conflict
    acted = (*state.conflict.acted, event.character)
    if event.character != state.conflict.turn:
        return _conflict(state, acted=acted)
    return _conflict(state, acted=acted, turn=None, last=event.character, spent=())


@_handles
def _contest_began(state: State, event: e.ContestBegan) -> State:
    return replace(state, contest=event.contest)


@_handles
def _victories_scored(state: State, event: e.VictoriesScored) -> State:
    assert state.contest
    victories = list(state.contest.victories)
    victories[event.side] += event.count
    return replace(state, contest=replace(state.contest, victories=tuple(victories)))


@_handles
def _contest_ended(state: State, event: e.ContestEnded) -> State:
    assert state.contest
    return replace(state, contest=replace(state.contest, over=True, winner=event.winner))


@_handles
def _challenge_began(state: State, event: e.ChallengeBegan) -> State:
    return replace(state, challenge=event.challenge)


@_handles
def _task_tried(state: State, event: e.TaskTried) -> State:
    assert state.challenge
    tasks = list(state.challenge.tasks)
    tasks[event.task] = replace(tasks[event.task], by=event.character, outcome=event.outcome, payoff=event.payoff)
    return replace(state, challenge=replace(state.challenge, tasks=tuple(tasks)))


@_handles
def _challenge_ended(state: State, event: e.ChallengeEnded) -> State:
    return replace(state, challenge=None)
