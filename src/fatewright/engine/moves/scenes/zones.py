"""Adding, changing and removing zones."""

from dataclasses import replace

from fatewright.engine.core.inputs import Command, Name, Several
from fatewright.engine.core.play import Play
from fatewright.engine.effects import names, scenes
from fatewright.engine.moves.scenes.scenes import scene_named
from fatewright.model import events as e
from fatewright.model.cast import Zone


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
