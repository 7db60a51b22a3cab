"""What can be done about a sheet that came from elsewhere."""

from fatewright.engine.books import own_harm
from fatewright.engine.commands.imports import RefitCharacter
from fatewright.engine.offer import Offer
from fatewright.engine.offers.vetting import Desk
from fatewright.model.cast import Character


def refits(desk: Desk, character: Character) -> list[Offer]:
    offer = Offer("Use the rules' stress tracks and slots", RefitCharacter(target=character.id))
    return desk.vetted([offer] * own_harm.has_own(desk.view, character.id))
