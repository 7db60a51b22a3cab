"""Session zero and the end of a session."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from fatewright.dice.ladder import signed
from fatewright.engine.books import wrapping_up
from fatewright.engine.commands.aspects import AddAspect
from fatewright.engine.commands.campaign import LiftBoundary, SetBoundary, SetPortrait, WrapUp
from fatewright.engine.commands.cast import AddCharacter, RateSkill
from fatewright.engine.commands.ready_made import AddReadyMade, ready_made_sheets
from fatewright.engine.commands.stunts import AddStunt
from fatewright.engine.inputs import fold
from fatewright.engine.offer import Ask, Offer
from fatewright.engine.offers import aspects, characters
from fatewright.engine.offers.vetting import BLANK, Desk
from fatewright.engine.parts import Part
from fatewright.engine.slots import Milestone
from fatewright.model.cast import Action, Boundary, Character, Period
from fatewright.model.state import TABLE

BENEFIT = "Milestone"
"""The start of the group of any offer that spends what a milestone gave."""


def for_campaign(desk: Desk) -> list[Offer]:
    offers = [*new_boundaries(), *map(lift, desk.view.boundaries), *game_aspects(desk)]
    offers += [offer for sheet in ready_made(desk) for offer in hand_out(desk, sheet)]
    for character in (c for c in desk.view.characters.values() if desk.plays(c.id)):
        offers += [*from_templates(desk, character), *no_portrait(character), *wrap_up(desk, character)]
    return desk.vetted(offers)


def new_boundaries() -> Iterator[Offer]:
    what = (Ask("text", "Something that you do not want in this game", required=True),)
    yield Offer("Add as a line", SetBoundary(text=BLANK), "Lines and veils", what)
    yield Offer("Add as a veil", SetBoundary(text=BLANK, kind="veil"), "Lines and veils", what)


def lift(boundary: Boundary) -> Offer:
    return Offer("Lift", LiftBoundary.model_validate({"text": boundary.text, "kind": boundary.kind}))


def game_aspects(desk: Desk) -> Iterator[Offer]:
    """The kernel's own kind, and any that the rules ask the GM to state, such as a theme."""
    if desk.is_gm:
        words = Ask("text", "Add a game aspect", required=True, hint="The Guilds Own the Night")
        yield Offer("Add", AddAspect(text=BLANK, kind="game"), "Game aspect", (words,))
        yield from (offer for offer in desk.from_parts(None) if isinstance(offer.command, AddAspect))


def ready_made(desk: Desk) -> list[Mapping[str, object]]:
    """The base's sheets that are not in the cast yet."""
    taken = {fold(character.name) for character in desk.view.characters.values()}
    return [sheet for sheet in ready_made_sheets(desk.rules) if fold(str(sheet["name"])) not in taken]


def sketch(sheet: Mapping[str, object]) -> str:
    """A ready-made sheet's first two aspects, which say who it is."""
    written = sheet.get("aspects")
    first = written[:2] if isinstance(written, list | tuple) else ()
    return " · ".join(aspect["text"] if isinstance(aspect, Mapping) else aspect for aspect in first)


def strengths(sheet: Mapping[str, object]) -> str:
    """A ready-made sheet's three best ratings, where it has a list of them."""
    rated = sheet.get("skills")
    best = sorted(rated.items(), key=lambda pair: -pair[1])[:3] if isinstance(rated, Mapping) else []
    return ", ".join(f"{name} {signed(value)}" for name, value in best)


def hand_out(desk: Desk, sheet: Mapping[str, object]) -> Iterator[Offer]:
    name = str(sheet["name"])
    yield Offer("Add to the party" if desk.is_gm else f"Play {name}", AddReadyMade(sheet=name), name, primary=True)
    playing = {character.player for character in desk.view.party}
    for person in desk.view.seated if desk.is_gm else ():
        if person.id not in playing and person.id != desk.seat:
            yield Offer(f"Give to {person.name}", AddReadyMade(sheet=name, person=person.id), name)


def new_ready_made() -> Offer:
    name = Ask("name", "Make one of your own", required=True, hint="Name")
    note = "It waits off stage until a player takes it."
    return Offer("Make it", AddCharacter(name=BLANK, roster=True), "Your own", (name,), note)


def starting_ratings(desk: Desk, me: Character, name: str) -> Iterator[tuple[int, Offer]]:
    """One for each rating that a new character may give a skill. The one that it has takes it off again."""
    for value in desk.slots.ratings.starting:
        rating = 0 if me.skills.get(name) == value else value
        yield value, Offer(name, RateSkill(target=me.id, skill=name, rating=rating))


def from_templates(desk: Desk, me: Character) -> Iterator[Offer]:
    """A new stunt of each kind that the rules describe, asking only what that kind leaves open."""
    blank = characters.new_stunt(desk, me)
    usual = {ask.field: ask for ask in blank.asks}
    usual["action"] = replace(usual["action"], label="When you", kind="pick", default=None)
    for template in desk.slots.stunt_templates:
        asks = [usual["name"]]
        asks += [
            replace(usual[field], required=field in ("action", "using")) for field in template.asks if field in usual
        ]
        asks.append(Ask("text", template.prompt, "text", hint=template.example))
        action = Action.OVERCOME if "action" in template.asks else ()
        fields = {"target": me.id, "name": BLANK, "bonus": template.bonus, "per": template.per, "action": action}
        yield replace(blank, command=AddStunt.model_validate(fields), group=template.text.rstrip("."), asks=tuple(asks))


def no_portrait(me: Character) -> Iterator[Offer]:
    if me.portrait:
        yield Offer("Remove the portrait", SetPortrait(target=me.id))


def recovery(desk: Desk, me: Character) -> Iterator[Offer]:
    """What can be done for a character's harm between sessions."""
    for part in desk.rules.each(Part.recovery):
        yield from part.recovery(desk, me)
    for aspect in (desk.view.aspects.get(slot.aspect or "") for slot in me.slots if not slot.heals):
        for offer in aspects.for_aspect(desk, aspect) if aspect else ():
            if aspect and offer.command.do == "treat":
                yield replace(offer, group=f"{offer.group.removesuffix(' it')} {aspect.text}")


def benefits(desk: Desk, me: Character) -> Iterator[Offer]:
    for offer in desk.from_parts(me):
        if offer.group.startswith(BENEFIT):
            yield replace(offer, group=offer.group.removeprefix(f"{BENEFIT}: "))


def reached(desk: Desk) -> list[Milestone]:
    """The milestones of this session, or of the one that has just ended."""
    sizes = {milestone.name: milestone for milestone in desk.slots.milestones}
    return [sizes[name] for name in wrapping_up.kept(desk.view, TABLE, wrapping_up.REACHED) if name in sizes]


def unfinished(desk: Desk) -> list[Character]:
    """Those who have yet to wrap up the session that has ended."""
    party = () if Period.SESSION in desk.view.running else desk.view.party
    return [pc for pc in party if not wrapping_up.is_done(desk.view, pc.id)]


def wrap_up(desk: Desk, me: Character) -> Iterator[Offer]:
    if Period.SESSION in desk.view.running or me.npc or not me.present:
        return
    if wrapping_up.is_done(desk.view, me.id):
        yield Offer("Not done yet", WrapUp(by=me.id, done=False))
    else:
        yield Offer("Done", WrapUp(by=me.id), primary=True)
