"""The one source of legal moves: what a seat can do now, at what price, and if not, why not."""

from collections.abc import Iterator

from fatewright.engine.books import requests
from fatewright.engine.offer import Offer
from fatewright.engine.offers import actions, aspects, campaign, characters, prep, rolls, table, waiting
from fatewright.engine.offers.vetting import Desk
from fatewright.model.pending import Roll


def every_offer(desk: Desk) -> Iterator[Offer]:
    """All of a seat's offers. Pages and bots ask the modules here for just the ones that they need."""
    for item in desk.view.pending.values():
        yield from waiting.for_item(desk, item)
        if isinstance(item, Roll):
            for by in rolls.voices(desk, item):
                yield from rolls.invokes(desk, item, by)
    for person, wanted in requests.waiting(desk.view).items():
        yield from characters.for_request(desk, person, wanted)
    for character in desk.view.characters.values():
        yield from characters.for_character(desk, character)
        yield from characters.for_sheet(desk, character)
        yield from characters.for_turn(desk, character)
        for rating in desk.ratings(character) if desk.plays(character.id) else ():
            yield from actions.for_rating(desk, character, rating)
    for aspect in desk.view.aspects.values():
        yield from aspects.for_aspect(desk, aspect)
    yield from table.for_table(desk)
    yield from prep.for_prep(desk)
    yield from campaign.for_campaign(desk)
