"""Scenes, zones, sessions and milestones."""

from dataclasses import replace

from fatewright.engine.books import names, scenes, stage, time, wrapping_up
from fatewright.engine.books.sheets import MILESTONES
from fatewright.engine.inputs import Command, Keyword, Line, Modifier, Name, Several, Text
from fatewright.engine.play import Play
from fatewright.errors import NotFound, Refused, did_you_mean
from fatewright.model import events as e
from fatewright.model.cast import Period, Scene, Zone

MOST_SCENES = 200


def check_room_for_scene(play: Play) -> None:
    if len(play.state.scenes) >= MOST_SCENES:
        raise Refused(f"A game holds at most {MOST_SCENES} scenes at once. Discard some first.", "limits")


def scene_named(play: Play, name: str | None) -> Scene:
    """A scene by name, else the open one."""
    if name is None and play.state.scene is None:
        raise Refused("No scene is open. Start one first.", "scenes")
    return play.scene(name or play.state.scene or "")


class Closing(Command):
    gm_only = True

    keep: Several[Name] = ()
    """The situation aspects and boosts that stay."""
    rest: bool = True

    def close(self, play: Play) -> None:
        keep = [play.aspect(text).id for text in self.keep]
        scenes.check_nothing_hurts(play)
        scenes.end_scene(play, keep, rest=self.rest)


class EndScene(Closing):
    """Stress clears, boosts and situation aspects go, and what is owed is paid."""

    do = "end_scene"

    def decide(self, play: Play) -> None:
        scene_named(play, None)
        self.close(play)


class StartScene(Closing):
    """End any open scene and start a prepared one, or a new one. `hold_owed` saves the GM's carry-over for later."""

    do = "start_scene"

    scene: Name | None = None
    name: Line = ""
    hold_owed: bool = False

    def decide(self, play: Play) -> None:
        prepared = [scene for scene in play.state.scenes.values() if scene.id != play.state.scene]
        scene = play.find("prepared scene", self.scene, prepared) if self.scene else None
        self.close(play)
        if Period.SESSION not in play.state.running:
            scenes.start_session(play)
        scenes.start_scene(play, scene or Scene(play.new_id("s"), self.name), hold_owed=self.hold_owed)


class EndSession(Command):
    """With `scenario`, the scenario ends too."""

    do = "end_session"
    gm_only = True

    scenario: bool = False
    keep: Several[Name] = ()
    """The situation aspects that stay, where the rules let one outlast a session."""

    def decide(self, play: Play) -> None:
        if self.keep and not play.slots.kept_until_removed:
            raise Refused("In these rules no situation aspect outlasts its session. Add it as a game aspect.", "scenes")
        keep = [play.aspect(text).id for text in self.keep]
        if (Period.SCENARIO if self.scenario else Period.SESSION) not in play.state.running:
            raise Refused("That has ended already. Start a session first.", "sessions")
        scenes.check_nothing_hurts(play)
        scenes.end_session(play, keep, scenario=self.scenario)


class StartSession(StartScene):
    """Refresh fate points and open a scene. With `scenario`, a new scenario starts too."""

    do = "start_session"

    scenario: bool = False

    def decide(self, play: Play) -> None:
        if Period.SESSION in play.state.running:
            play.refuse("sessions", "A session is under way. End it first.")
        if self.scene:
            play.scene(self.scene)
        scenes.end_session(play, scenario=self.scenario)
        super().decide(play)


class PrepareScene(Command):
    """Make a scene for later. Players see nothing of it until it starts."""

    do = "prepare_scene"
    gm_only = True

    name: Name
    notes: Text = ""

    def decide(self, play: Play) -> None:
        check_room_for_scene(play)
        play.emit(e.SceneWritten(Scene(play.new_id("s"), self.name, self.notes)))


class EditScene(Command):
    do = "edit_scene"
    gm_only = True

    scene: Name | None = None
    name: Line | None = None
    notes: Text | None = None

    def decide(self, play: Play) -> None:
        old = scene_named(play, self.scene)
        name, notes = (old.name if self.name is None else self.name, old.notes if self.notes is None else self.notes)
        play.emit(e.SceneWritten(Scene(old.id, name, notes)))


class RemoveScene(Command):
    """Discard a prepared scene with its zones, aspects and countdowns. Its NPCs stay in the cast."""

    do = "remove_scene"
    gm_only = True

    scene: Name

    def decide(self, play: Play) -> None:
        scene, state = play.scene(self.scene), play.state
        if scene.id == state.scene:
            raise Refused("That scene is open. End it instead.", "scenes")
        for aspect in (aspect for aspect in state.aspects.values() if aspect.scene == scene.id):
            play.emit(e.AspectRemoved(aspect.id), "lapse")
        for zone in (zone for zone in state.zones.values() if zone.scene == scene.id):
            scenes.remove_zone(play, zone)
        for countdown in (countdown for countdown in state.countdowns.values() if countdown.scene == scene.id):
            play.emit(e.CountdownRemoved(countdown.id), "lapse")
        for character in (character for character in state.characters.values() if character.scene == scene.id):
            play.emit(e.CharacterChanged(character.id, "scene", stage.own_scene(state, character)), "lapse")
            stage.plan_entrance(play, character.id, openly=False)
        play.emit(e.SceneRemoved(scene.id))


class AddZone(Command):
    """Without `borders`, it borders the zone added before it."""

    do = "add_zone"
    gm_only = True

    name: Name
    borders: Several[Name] | None = None
    scene: Name | None = None

    def decide(self, play: Play) -> None:
        scene = scene_named(play, self.scene)
        others = [zone for zone in play.state.zones.values() if zone.scene == scene.id]
        borders = others[-1:] if self.borders is None else [play.find("zone", n, others) for n in self.borders]
        name = names.unused(self.name, others)
        play.emit(e.ZoneWritten(Zone(play.new_id("z"), name, scene.id, tuple(zone.id for zone in borders))))


class EditZone(Command):
    do = "edit_zone"
    gm_only = True

    zone: Name
    name: Name | None = None
    borders: Several[Name] | None = None

    def decide(self, play: Play) -> None:
        zone = play.zone(self.zone)
        others = [z for z in play.state.zones.values() if z.scene == zone.scene and z.id != zone.id]
        if self.borders is not None:
            zone = replace(zone, borders=tuple(play.find("zone", name, others).id for name in self.borders))
            for other in (z for z in others if zone.id in z.borders and z.id not in zone.borders):
                play.emit(
                    e.ZoneWritten(replace(other, borders=tuple(b for b in other.borders if b != zone.id))), "follow"
                )
        play.emit(e.ZoneWritten(replace(zone, name=self.name or zone.name)))


class RemoveZone(Command):
    do = "remove_zone"
    gm_only = True

    zone: Name

    def decide(self, play: Play) -> None:
        scenes.remove_zone(play, play.zone(self.zone), self.do)


class SetDifficulty(Command):
    """The difficulty of rolls that name none, until the scene ends."""

    do = "set_difficulty"
    gm_only = True

    difficulty: Modifier | None = None

    def decide(self, play: Play) -> None:
        play.emit(e.DifficultySet(self.difficulty))


class ReachMilestone(Command):
    """Give every player character a milestone's benefits, to spend when they like."""

    do = "milestone"
    gm_only = True

    size: Keyword[Name]

    def decide(self, play: Play) -> None:
        sizes = {milestone.name: milestone for milestone in play.slots.milestones}
        if not (milestone := sizes.get(self.size)):
            raise NotFound(f"These rules have no {self.size} milestone. {did_you_mean(self.size, sizes)}", "milestones")
        play.emit(e.MilestoneReached(milestone.name))
        wrapping_up.note_milestone(play, milestone.name)
        for pc in (character for character in play.state.characters.values() if not character.npc):
            for pool, count in {**milestone.grants, MILESTONES: 1}.items():
                play.gain(pc.id, count, pool, "granted")
            if milestone.refresh:
                play.emit(e.CharacterChanged(pc.id, "refresh", pc.refresh + milestone.refresh))
        if milestone.ends:
            time.end_period(play, milestone.ends)
