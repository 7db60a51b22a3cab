"""Using again what has been made: characters that wait off stage, copies, and ready-made sheets."""

from dataclasses import replace
from typing import Annotated

import pydantic

from fatewright.engine.books import copies, scenes
from fatewright.engine.commands import countdowns
from fatewright.engine.commands.cast import AddCharacter, Entering, TakeCharacter, check_room_in_cast
from fatewright.engine.commands.scenes import check_room_for_scene, scene_named
from fatewright.engine.inputs import Command, Count, Name, fold
from fatewright.engine.limits import check_copying
from fatewright.engine.play import Play
from fatewright.engine.reading import read
from fatewright.errors import NotFound, Refused, did_you_mean
from fatewright.model import events as e
from fatewright.model.cast import GM, Scene

MOST_COPIES = 20


class CastInScene(Command):
    """Put an NPC who exists already into a prepared scene. Without `scene`, take them out of the one they wait for."""

    do = "cast_in_scene"
    gm_only = True

    target: Name
    scene: Name | None = None
    hidden: bool = False

    def decide(self, play: Play) -> None:
        character = play.character(self.target)
        later = (scene for scene in play.state.scenes.values() if scene.id != play.state.scene)
        scene = play.find("prepared scene", self.scene, later).id if self.scene else None
        if not character.npc:
            raise Refused(f"{character.name} is a player character, and goes wherever the story does.", "scenes")
        play.emit(e.CharacterChanged(character.id, "scene", scene))
        if character.zone and not character.present:
            play.emit(e.CharacterChanged(character.id, "zone", None), "follow")
        # The table may know the NPC, but not what is planned for them.
        play.facts[:] = [replace(fact, audience=GM) for fact in play.facts]
        scenes.enter_openly(play, character.id, bool(scene) and not self.hidden)


class CopyCharacter(Entering):
    """Make `count` unhurt copies of a sheet. Unless `hidden` says otherwise, they are as secret as the original."""

    do = "copy_character"
    gm_only = True

    target: Name
    name: Name | None = None
    count: Annotated[Count, pydantic.Field(ge=1, le=MOST_COPIES)] = 1
    hidden: bool | None = None

    def decide(self, play: Play) -> None:
        original = play.character(self.target)
        check_room_in_cast(play, self.count)
        check_copying(play.state, {original.id}, self.count)
        hidden = original.hidden if self.hidden is None else self.hidden
        where = self if self.scene or not original.npc else self.model_copy(update={"scene": play.state.scene})
        placed = where.placed(play, replace(original, hidden=hidden))
        for _ in range(self.count):
            name = copies.unused(self.name or original.name, play.state.characters.values())
            id = copies.copy_character(play, replace(placed, name=name))
            scenes.enter_openly(play, id, placed.scene is not None and not hidden)


class CopyScene(Command):
    """Prepare a copy of a scene, with its notes, zones, aspects, countdowns and copies of its NPCs."""

    do = "copy_scene"
    gm_only = True

    scene: Name | None = None
    name: Name | None = None

    def decide(self, play: Play) -> None:
        state, old = play.state, scene_named(play, self.scene)
        check_room_for_scene(play)
        cast = {character.id for character in state.characters.values() if character.scene == old.id}
        check_room_in_cast(play, len(cast))
        check_copying(state, cast)
        countdowns.check_room(play, sum(countdown.scene == old.id for countdown in state.countdowns.values()))
        name = self.name or copies.unused(old.name or "A scene", state.scenes.values())
        copies.copy_scene(play, old, Scene(play.new_id("s"), name, old.notes))


class AddReadyMade(Command):
    """Add one of the rules' ready-made characters. A player's is theirs; the GM can give it to a `person`."""

    do = "add_ready_made"

    sheet: Name
    name: Name | None = None
    person: Name | None = None

    def decide(self, play: Play) -> None:
        sheets = {str(sheet["name"]): sheet for sheet in play.rules.base.ready_made}
        if not (sheet := next((s for name, s in sheets.items() if fold(name) == fold(self.sheet)), None)):
            hint = did_you_mean(self.sheet, sheets)
            raise NotFound(f"These rules have no ready-made character called “{self.sheet}”. {hint}", "names")
        if self.person:
            play.gm_only("give a character to someone")
            play.find("person", self.person, play.state.seated)
        id = play.new_id("c")
        play.run(read(AddCharacter, {**sheet, "name": self.name or sheet["name"]}, play.rules.vocabulary))
        if self.person:
            play.run(TakeCharacter(target=id, person=self.person))
