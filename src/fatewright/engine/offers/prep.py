"""What the GM makes ahead and keeps behind the screen: countdowns, the roster, copies and secret rolls."""

from collections.abc import Iterator
from dataclasses import replace

from fatewright.dice.ladder import signed
from fatewright.engine.books import archive, stage
from fatewright.engine.commands.actions import usual_difficulty
from fatewright.engine.commands.aside import SecretRoll, SecretThrow
from fatewright.engine.commands.aspects import EditAspect
from fatewright.engine.commands.cast import EditCharacter
from fatewright.engine.commands.countdowns import (
    USUAL_BOXES,
    AddCountdown,
    EditCountdown,
    MarkCountdown,
    RemoveCountdown,
)
from fatewright.engine.commands.npc_line import AddNpc
from fatewright.engine.commands.roster import CastInScene, CopyCharacter, CopyScene
from fatewright.engine.offer import Ask, Offer, counted, listed, options
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.engine.slots import Rating
from fatewright.model.cast import Character, Countdown, Scene

REUSE = "Use again"
_TRIGGER = Ask("trigger", "Mark a box when", hint="An exchange ends, or someone makes a noise")
_OUTCOME = Ask("outcome", "When it runs out", hint="The riders reach the gate")


def for_prep(desk: Desk) -> list[Offer]:
    if not desk.is_gm:
        return []
    view = desk.view
    offers = [new_countdown(), new_in_roster(desk), secret_throw()]
    for countdown in view.countdowns.values():
        offers += [*for_countdown(countdown), *(countdown_box(countdown, box) for box in range(countdown.boxes))]
    for scene in view.scenes.values():
        offers += [copy_scene(scene), *((new_countdown(scene), *casting(desk, scene)) * (scene.id != view.scene))]
    for character in view.characters.values():
        offers += [*reuse(desk, character), *(entrances(character) if character.npc and not character.present else ())]
        offers += [offer for rating in desk.ratings(character)[:1] for offer in secret_rolls(desk, character, rating)]
    return desk.vetted(offers)


def later_scenes(desk: Desk) -> list[Scene]:
    return [scene for scene in desk.view.scenes.values() if scene.id != desk.view.scene]


def contents(desk: Desk, scene: Scene) -> str:
    """What a scene holds, such as “2 zones and 1 NPC”."""
    view = desk.view
    counts = {
        "zone": sum(zone.scene == scene.id for zone in view.zones.values()),
        "aspect": sum(aspect.scene == scene.id for aspect in view.aspects.values()),
        "NPC": sum(npc.scene == scene.id for npc in view.characters.values()),
        "countdown": sum(countdown.scene == scene.id for countdown in view.countdowns.values()),
    }
    return listed(counted(count, noun) for noun, count in counts.items() if count)


def enters_openly(desk: Desk, npc: Character) -> bool:
    return stage.enters_openly(desk.view, npc)


def reveals(desk: Desk) -> Iterator[Offer]:
    """One for each NPC and aspect that is in this scene unseen."""
    for npc in (character for character in desk.present if character.hidden):
        yield Offer(npc.name, EditCharacter(target=npc.id, hidden=False), watches=f"{npc.id}/name")
    owners = {None, *(c.id for c in desk.present if c.npc and not c.hidden)}
    for aspect in desk.view.aspects.values():
        if aspect.hidden and not aspect.scene and aspect.owner in owners:
            yield Offer(aspect.text, EditAspect(aspect=aspect.id, hidden=False), watches=f"{aspect.id}/text")


def new_countdown(scene: Scene | None = None) -> Offer:
    asks = (
        Ask("name", "Countdown", required=True, hint="Riders arrive"),
        Ask("boxes", "Boxes", "number", default=USUAL_BOXES, required=True),
        _TRIGGER,
        _OUTCOME,
        Ask("hidden", "Hidden until you reveal it", "flag", default=True),
    )
    command = AddCountdown(name=BLANK, hidden=True, scene=scene.id if scene else None)
    return Offer("Add the countdown", command, "Add a countdown", asks)


def countdown_box(countdown: Countdown, position: int) -> Offer:
    """Tapping a box marks up to it, and tapping the last marked one clears it."""
    marked = position if countdown.marked == position + 1 else position + 1
    return Offer(str(position + 1), MarkCountdown(countdown=countdown.id, marked=marked))


def countdown_sight(countdown: Countdown) -> Offer:
    label = "Reveal" if countdown.hidden else "Hide"
    return Offer(label, EditCountdown(countdown=countdown.id, hidden=not countdown.hidden))


def for_countdown(countdown: Countdown) -> Iterator[Offer]:
    for ask in (
        Ask("name", "Name", default=countdown.name, required=True),
        Ask("boxes", "Boxes", "number", default=countdown.boxes, required=True),
        replace(_TRIGGER, default=countdown.trigger),
        replace(_OUTCOME, default=countdown.outcome),
    ):
        command = EditCountdown(countdown=countdown.id)
        yield Offer(ask.label, command, ask.label, (ask,), watches=f"{countdown.id}/{ask.field}")
    yield countdown_sight(countdown)
    yield Offer("Remove it", RemoveCountdown(countdown=countdown.id))


def new_in_roster(desk: Desk) -> Offer:
    line = Ask("line", "Add to the roster", required=True, hint=desk.slots.ratings.example)
    return Offer("Add", AddNpc(line=BLANK, roster=True), "Roster", (line,))


def archived(desk: Desk, *, throwaways: bool) -> list[Character]:
    """Earlier NPCs, the newest first."""
    found = (npc.character for npc in desk.view.archive.values() if archive.is_throwaway(npc) is throwaways)
    return sorted(found, key=lambda npc: -int(npc.id[2:]))


def entrances(me: Character) -> Iterator[Offer]:
    """The ways onto the stage for an NPC who is off it."""
    yield Offer("Bring on", EditCharacter(target=me.id, hidden=False, present=True))
    yield Offer("Bring on a copy", CopyCharacter(target=me.id, hidden=False))


def reuse(desk: Desk, me: Character) -> Iterator[Offer]:
    if not desk.is_gm:
        return
    later = tuple((scene.id, scene.name) for scene in later_scenes(desk))
    asks = (
        Ask("name", "Name of the copy", hint="The same, numbered"),
        Ask("count", "How many", "number", default=1, required=True),
        *[Ask("scene", "For the scene", "pick", later, hint="This one")] * bool(later and me.npc),
        *[Ask("hidden", "Hidden from players", "flag", default=me.hidden)] * bool(me.npc),
    )
    yield Offer("Make a copy", CopyCharacter(target=me.id), REUSE, asks)
    yield Offer("Copy to the roster", CopyCharacter(target=me.id, roster=True), REUSE, asks[:2])
    if me.npc and me.scene in dict(later):
        yield Offer(f"Take out of {dict(later)[me.scene or '']}", CastInScene(target=me.id), REUSE)


def casting(desk: Desk, scene: Scene) -> Iterator[Offer]:
    at_hand = [c for c in desk.view.characters.values() if c.npc and c.scene != scene.id]
    if npcs := [*at_hand, *archived(desk, throwaways=False)]:
        first = min(npcs, key=lambda npc: (npc.present, bool(npc.scene))).id
        group, who = "Add from the roster", Ask("target", "Who", "pick", options(npcs), first, required=True)
        asks = (who, Ask("hidden", "Stays hidden when the scene starts", "flag"))
        yield Offer("Add them", CastInScene(target=first, scene=scene.id), group, asks)
        yield Offer("Add a copy", CopyCharacter(target=first, scene=scene.id, hidden=False), group, asks)


def copy_scene(scene: Scene) -> Offer:
    return Offer("Prepare a copy", CopyScene(scene=scene.id), "Scene")


def secret_throw() -> Offer:
    return Offer("Roll in secret", SecretThrow(), "Secret roll", (Ask("dice", "Secret dice", hint="4dF"),))


def secret_rolls(desk: Desk, me: Character, rating: Rating) -> Iterator[Offer]:
    """Against a number, or against anyone on the other side of the screen."""
    if not desk.is_gm:
        return
    roll = SecretRoll(by=me.id, using=(rating.key,) if rating.key else ())
    usual = desk.slots.ladder.name(usual_difficulty(desk.view, desk.rules))
    bonus = Ask("bonus", "Bonus, for a stunt or an aspect", "number", more=True)
    asks = (Ask("difficulty", "Difficulty", "number", hint=usual), bonus)
    yield Offer("Roll in secret", roll, "In secret", asks, rolls=True)
    for foe in (c for c in desk.able if bool(c.npc) != bool(me.npc)):
        keys = tuple((r.key, f"{r.name} {signed(r.value)}") for r in desk.ratings(foe) if r.key)
        using = (Ask("opposed_with", f"{foe.name} rolls", "pick", keys, hint="Nothing special"),) * bool(keys)
        command = roll.model_copy(update={"target": foe.id})
        yield Offer("Roll both in secret", command, f"Against {foe.name}", (*using, bonus), rolls=True)
