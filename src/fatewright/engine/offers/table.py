"""What can be done to the table as a whole: scenes, struggles, sessions and the cast."""

from collections.abc import Iterator
from dataclasses import replace

from fatewright.engine.books import scenes
from fatewright.engine.commands.actions import usual_difficulty
from fatewright.engine.commands.aspects import AddAspect
from fatewright.engine.commands.cast import AddCharacter, SetPool
from fatewright.engine.commands.chances import ShowChances, chances_shown
from fatewright.engine.commands.conflicts import EndConflict, HandTurn, SetOrder, StartConflict
from fatewright.engine.commands.contests import EndChallenge, EndContest, StartChallenge, StartContest
from fatewright.engine.commands.harm import Rest
from fatewright.engine.commands.npc_line import AddNpc
from fatewright.engine.commands.scenes import (
    AddZone,
    EditScene,
    EditZone,
    EndScene,
    EndSession,
    PrepareScene,
    ReachMilestone,
    RemoveScene,
    RemoveZone,
    SetDifficulty,
    StartScene,
    StartSession,
)
from fatewright.engine.commands.table import Appeal, HandGm, NameGame, NameSeat, Throw, WriteNotes
from fatewright.engine.commands.task_line import TaskSheet
from fatewright.engine.offer import Ask, Offer, options, words
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.model.cast import GM, Aspect, Period, Scene, Zone
from fatewright.model.state import OWED


def for_table(desk: Desk) -> list[Offer]:
    view = desk.view
    offers = [*starting(desk), *ending(desk), *next_scene(desk), *sessions(desk), *game(desk), *new_cast(desk)]
    offers += [*reordering(desk), new_aspect(desk), *by_hand(desk), notes(desk), bare_roll(), prepare()]
    offers += [offer for scene in view.scenes.values() for offer in for_scene(desk, scene)]
    offers += [offer for zone in view.zones.values() for offer in for_zone(desk, zone)]
    return desk.vetted(offers)


def starting(desk: Desk) -> Iterator[Offer]:
    view, seen = desk.view, [c for c in desk.able if not c.hidden]
    sides = [tuple(c.id for c in seen if not c.npc), tuple(c.id for c in seen if c.npc)]
    if not all(sides):
        sides = [tuple(c.id for c in desk.able[:1]), tuple(c.id for c in desk.able[1:2])]
    teams = (
        Ask("sides.0", "One side", "picks", options(desk.able), sides[0], required=True),
        Ask("sides.1", "The other", "picks", options(desk.able), sides[1], required=True),
        Ask("sides.2", "A third side", "picks", options(desk.able), more=True),
    )
    if not view.conflict:
        asks = (
            *teams,
            Ask("harm", "Harm", "pick", words(("physical", "mental")), "physical", required=True),
            Ask("first", "Goes first", "pick", options(desk.able), more=True, hint="As the rules say"),
            Ask("npcs_together", "All NPCs act together", "flag", more=True),
            *desk.asks(StartConflict),
        )
        note = "People mean to harm each other, and take turns."
        yield Offer("Start the conflict", StartConflict(sides=tuple(sides)), "Conflict", asks, note, primary=True)
    if not view.conflict and not view.open_contest:
        goal = desk.slots.contests.victories
        asks = (
            *teams,
            Ask("difficulty", "Difficulty that every side faces", "number", hint="None"),
            Ask("victories", "Victories to win", "number", more=True, hint=str(goal)),
            *desk.asks(StartContest),
        )
        yield Offer(
            "Start the contest",
            StartContest(sides=tuple(sides)),
            "Contest",
            asks,
            desk.slots.contests.about,
            primary=True,
        )
    if not view.challenge:
        tasks = Ask(
            "tasks", "Tasks, one on each line", "lines", required=True, hint="Bar the door +2\nCalm the crowd +3"
        )
        note = "Several tasks, one overcome each. You read the results together."
        command = StartChallenge(tasks=(TaskSheet(text=BLANK),))
        yield Offer("Start the challenge", command, "Challenge", (Ask("name", "Name"), tasks), note, primary=True)


def ending(desk: Desk) -> Iterator[Offer]:
    view = desk.view
    if view.conflict:
        yield Offer("End the conflict", EndConflict())
    if view.open_contest:
        yield Offer("Call off the contest", EndContest())
    if view.challenge:
        yield Offer("End the challenge", EndChallenge())


def reordering(desk: Desk) -> Iterator[Offer]:
    order = desk.view.conflict.order if desk.view.conflict and desk.is_gm else ()
    for place, id in enumerate(order):
        if place:
            moved = (*order[: place - 1], id)
            yield Offer(
                f"{desk.name(id)} before {desk.name(order[place - 1])}", SetOrder(order=moved), "Change the order"
            )
    for id in order:
        yield Offer(desk.name(id), HandTurn(to=id), "Give the turn to")


def _keeping(desk: Desk) -> tuple[Ask, ...]:
    label = "Aspects that stay" + " until they are removed" * desk.slots.kept_until_removed
    passing = tuple((aspect.id, _with_owner(desk, aspect)) for aspect in scenes.passing(desk.view))
    return (Ask("keep", label, "picks", passing),) if passing else ()


def next_scene(desk: Desk) -> Iterator[Offer]:
    view = desk.view
    closing = (*_keeping(desk), Ask("rest", "There is time to rest, so stress clears", "flag", default=True, more=True))
    hold = (Ask("hold_owed", "Save what NPCs are owed for a later scene", "flag", more=True),)
    asks = (*(closing if view.scene else ()), *hold * bool(view.pool(GM, OWED)))
    note = "Stress and boosts clear, debts are paid, and the GM's pool resets." if view.scene else ""
    prepared = [scene for scene in view.scenes.values() if scene.id != view.scene]
    for scene in prepared:
        yield Offer(
            f"On to {scene.name}", StartScene(scene=scene.id), asks=asks, note=note, primary=scene is prepared[0]
        )
    named = (*asks, Ask("name", "Name of a new scene"))
    yield Offer("On to a new scene", StartScene(), asks=named, note=note, primary=not prepared)
    if view.scene:
        yield Offer("Just end this one", EndScene(), asks=closing)


def _with_owner(desk: Desk, aspect: Aspect) -> str:
    return f"{aspect.text} ({desk.name(aspect.owner)})" if aspect.owner else aspect.text


def sessions(desk: Desk) -> Iterator[Offer]:
    group = "Session"
    if Period.SESSION in desk.view.running:
        scenario = Ask("scenario", "The scenario ends too", "flag")
        yield Offer("End the session", EndSession(), group, (*_keeping(desk) * desk.slots.kept_until_removed, scenario))
    else:
        scenario = Ask("scenario", "It starts a new scenario", "flag")
        note = "Fate points are refreshed, and a scene opens."
        later = tuple((scene.id, scene.name) for scene in desk.view.scenes.values())
        opening = (Ask("scene", "It opens with", "pick", later, hint="A new scene"),) * bool(later)
        yield Offer("Start a session", StartSession(), group, (*opening, scenario), note, primary=True)
    yield Offer("Catch a breath", Rest(), "Rest", note="Stress clears and debts are paid, in mid-scene.")
    for milestone in desk.slots.milestones:
        yield Offer(milestone.name.capitalize(), ReachMilestone(size=milestone.name), "Milestone", note=milestone.about)
    yield from desk.from_parts(None)


def game(desk: Desk) -> Iterator[Offer]:
    name = Ask("name", "Name of the game", default=desk.view.name, required=True)
    yield Offer("Rename", NameGame(name=desk.view.name or BLANK), "Name", (name,))
    own = Ask("name", "Your name", default=desk.name(desk.seat), required=True)
    yield Offer("Rename", NameSeat(name=desk.name(desk.seat)), "Your name", (own,))
    shown = chances_shown(desk.view)
    yield Offer("Hide them from everyone" if shown else "Show them", ShowChances(shown=not shown), "Chances of rolls")
    for person in desk.view.seated:
        if person.id != desk.view.gm:
            yield Offer(
                person.name, HandGm(person=person.id), "Hand the GM's role to", note="They will see every secret."
            )


def by_hand(desk: Desk) -> Iterator[Offer]:
    pool = desk.view.pool(GM)
    count = Ask("count", "GM's pool", "number", default=pool, required=True)
    yield Offer("GM's pool", SetPool(count=pool), "GM's pool", (count,), watches=f"{GM}/fate_points")
    usual = usual_difficulty(desk.view, desk.rules)
    ask = Ask("difficulty", "Difficulty", "number", default=usual)
    yield Offer("Difficulty", SetDifficulty(difficulty=usual), "Difficulty", (ask,), desk.slots.difficulty_guide)


def new_npc(desk: Desk, scene: Scene | None = None) -> Offer:
    line = Ask("line", "Add an NPC", required=True)
    hidden = (Ask("hidden", "Stays hidden when the scene starts" if scene else "Hidden from players", "flag"),)
    return Offer("Add", AddNpc(line=BLANK, scene=scene.id if scene else None), "New NPC", (line, *hidden))


def new_cast(desk: Desk) -> Iterator[Offer]:
    name = Ask("name", "Name", required=True)
    kinds = Ask("npc", "Kind", "pick", words(tier.name for tier in desk.slots.tiers), hint="Player character")
    asks = (name, kinds, Ask("hidden", "Hidden from players", "flag")) if desk.is_gm else (name,)
    yield Offer("Make the character", AddCharacter(name=BLANK), "New character", asks, primary=True)
    yield new_npc(desk)


def new_aspect(desk: Desk, scene: Scene | None = None) -> Offer:
    zones = [zone for zone in desk.view.zones.values() if zone.scene == (scene.id if scene else desk.view.scene)]
    kinds = words(("situation", "game", "boost", *desk.rules.aspect_kinds))
    asks = (
        Ask("text", "Add an aspect", required=True, hint="Driving Rain"),
        Ask("hidden", "Hidden from players", "flag", more=True),
        Ask("kind", "Kind", "pick", kinds, "situation", required=True, more=True),
        Ask("zone", "In the zone", "pick", tuple((zone.id, zone.name) for zone in zones), more=True, hint="Everywhere"),
        Ask("owner", "On", "pick", options(desk.present), more=True, hint="The scene"),
        *(replace(ask, more=True) for ask in desk.asks(AddAspect)),
    )
    command = AddAspect(text=BLANK, scene=scene.id if scene else None)
    return Offer("Add", command, "New aspect", tuple(ask for ask in asks if ask.options or ask.kind != "pick"))


def prepare() -> Offer:
    note = "Players see nothing of it until it starts."
    return Offer("Prepare it", PrepareScene(name=BLANK), "Prepare a scene", (Ask("name", "Name", required=True),), note)


def for_scene(desk: Desk, scene: Scene) -> Iterator[Offer]:
    for ask in (Ask("name", "Name", default=scene.name), Ask("notes", "GM's notes", "text", default=scene.notes)):
        yield Offer(ask.label, EditScene(scene=scene.id), ask.label, (ask,), watches=f"{scene.id}/{ask.field}")
    name = Ask("name", "Add a zone", required=True, hint="The courtyard")
    yield Offer(
        "Add",
        AddZone(name=BLANK, scene=scene.id),
        "New zone",
        (name,),
        "A new zone lies next to the last one. Tap a zone to change that.",
    )
    if scene.id != desk.view.scene:
        yield new_aspect(desk, scene)
        yield new_npc(desk, scene)
        yield Offer("Discard this scene", RemoveScene(scene=scene.id), "Discard")


def for_zone(desk: Desk, zone: Zone) -> Iterator[Offer]:
    others = tuple((z.id, z.name) for z in desk.view.zones.values() if z.scene == zone.scene and z is not zone)
    borders = tuple(other.id for other in scenes.neighbours(desk.view, zone))
    asks = [Ask("name", "Name", default=zone.name, required=True)]
    asks += [Ask("borders", "Borders on", "picks", others, borders)] * bool(others)
    yield Offer("Change it", EditZone(zone=zone.id), "Edit", tuple(asks), watches=zone.id)
    yield Offer("Remove it", RemoveZone(zone=zone.id), "Edit")


def notes(desk: Desk) -> Offer:
    text = desk.view.notes.get(desk.seat, "")
    ask = Ask("text", "Your private notes", "text", default=text)
    return Offer("Notes", WriteNotes(text=text), "Notes", (ask,), watches=desk.seat)


def appeal(desk: Desk, offer: Offer) -> Offer | None:
    """What a player has beside a blocked move, where the GM would have “Allow anyway”."""
    if desk.is_gm or not offer.blocked or not offer.blocked.forceable:
        return None
    move = f"{offer.group}: {offer.label}" if offer.group and offer.group not in offer.label else offer.label
    return Offer("Ask the GM", Appeal(move=move[:200], reason=offer.blocked.reason[:300]))


def bare_roll() -> Offer:
    return Offer("Roll", Throw(), "Bare roll", (Ask("dice", "Roll any dice", hint="4dF"),))
