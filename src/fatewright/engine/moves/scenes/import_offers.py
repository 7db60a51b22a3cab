"""What can be done about a sheet that came from elsewhere."""

from collections.abc import Sequence

from fatewright.engine.core.desk import Desk
from fatewright.engine.core.offer import Offer
from fatewright.engine.effects import custom_tracks
from fatewright.engine.moves.characters.cast import EditCharacter
from fatewright.engine.moves.scenes.imports import RefitCharacter, ShowCharacter
from fatewright.model.cast import Character


def showing(desk: Desk, character: Character) -> list[Offer]:
    """What the GM can make of a character who waits unseen for no scene."""
    if not (desk.is_gm and character.hidden) or character.present or character.scene:
        return []
    id, tier = character.id, desk.slots.tiers[0].name
    if character.npc:
        return desk.vetted([Offer("Show to the players", ShowCharacter(target=(id,)))])
    offers = (
        Offer("Offer to the players", ShowCharacter(target=(id,))),
        Offer("Show as an NPC", ShowCharacter(target=(id,), npc=tier)),
        Offer("Keep as a hidden NPC", EditCharacter(target=id, npc=tier)),
    )
    return desk.vetted(offers)


def showing_all(desk: Desk, cast: Sequence[Character]) -> list[Offer]:
    ids = tuple(character.id for character in cast)
    return desk.vetted([Offer(f"Show all {len(ids)}", ShowCharacter(target=ids))]) if len(ids) > 1 else []


def refits(desk: Desk, character: Character) -> list[Offer]:
    offer = Offer("Use the rules' stress tracks and slots", RefitCharacter(target=character.id))
    return desk.vetted([offer] * custom_tracks.has_own(desk.view, character.id))
