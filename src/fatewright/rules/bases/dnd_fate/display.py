"""What the page and the summary show of a character."""

from collections.abc import Iterator, Mapping

from fatewright._base_kit import ACTION, spoken
from fatewright.kit import Badge, Character, Rule, State, counted, signed
from fatewright.rules.bases.dnd_fate import boxes, economy, health, learnt_armor, rests, spells, stat_blocks, wounds
from fatewright.rules.bases.dnd_fate.figures import figure
from fatewright.rules.bases.dnd_fate.settings import PART

OPEN_SHEET = "sheet"
"""The mark, with the audience of an NPC's numbers, that tells a view whether it holds them."""


def _known(view: State, character: Character) -> bool:
    return not character.npc or bool(view.mark(character.id, PART, OPEN_SHEET))


def badges(view: State, character: Character) -> Iterator[Badge]:
    id, me, down = character.id, figure(view, character), health.down(view, character)
    if down == health.SLAIN:
        return
    if down == health.DYING:
        passed, failed = view.pool(id, health.PASSED), view.pool(id, health.FAILED)
        yield Badge(f"dying: {passed} passed, {failed} failed", "Three death saves of a kind decide it.", "bad")
    elif down:
        yield Badge("stable", "Unconscious, but no longer dying.")
    elif not _known(view, character):
        if damage := view.pool(id, health.DAMAGE):
            yield Badge(f"{damage} damage", "All that it has taken so far.", "bad")
    elif not boxes.in_use(character):
        now = health.hit_points(view, character)
        yield Badge(f"{now}/{me.hit_points} hp", "Hit points", "bad" if now * 2 <= me.hit_points else "plain")
    if temporary := view.pool(id, health.TEMPORARY):
        yield Badge(f"+{temporary} temporary", "These hit points are lost first.", "gold")
    if earned := view.pool(id, health.EARNED):
        yield Badge(f"owed {earned}", "Fate points for wounds and for dropping. They arrive after the combat.", "gold")
    if _known(view, character):
        yield Badge(f"AC {me.armor_class}", f"{me.armor_class + 10} in 5e")
        yield from _resources(view, character)
    elif (learnt := learnt_armor.of(view, id)) is not None:
        yield Badge(f"AC {learnt}", f"{learnt + 10} in 5e")
    yield from _turn(view, character)


def _resources(view: State, character: Character) -> Iterator[Badge]:
    if slots := spells.slots_left(view, character):
        about = ", ".join(f"{count} of level {level}" for level, count in slots.items())
        yield Badge(f"slots {'·'.join(map(str, slots.values()))}", f"Spell slots left: {about}.")
    if view.conflict and (spare := economy.legendary_left(view, character)) is not None:
        yield Badge(f"legendary {spare}", "Legendary actions left in this round.", "gold")
    actions = figure(view, character).actions
    for name in dict.fromkeys(a.pool for a in actions if a.recharge and not economy.left(view, character, a)):
        yield Badge(f"{name} recharging", "A d6 is rolled for it as each of its turns begins.")


def _turn(view: State, character: Character) -> Iterator[Badge]:
    if view.pool(character.id, economy.used(economy.REACTION)):
        yield Badge("reaction used")
    if not view.conflict or view.conflict.turn != character.id:
        return
    spent, most = view.conflict.spent, figure(view, character).attacks
    if ACTION not in spent and most > 1:
        yield Badge(f"{counted(max(1, most - spent.count(economy.ATTACK)), 'attack')} left", "In this action.", "gold")
    yield from (Badge(f"{spoken(what)} used") for what in (ACTION, economy.BONUS_ACTION) if what in spent)


def notes(view: State, character: Character) -> Iterator[Rule]:
    me = figure(view, character)
    if me.monster:
        yield from stat_blocks.lines(me.monster)
        return
    saves = ", ".join(f"{ability.upper()} {signed(bonus)}" for ability, bonus in me.saves.items())
    casting = f" Spell DC {me.spell_dc}." if me.spells else ""
    title = f"Level {me.level} {me.calling.name.lower() if me.calling else ''}".strip()
    yield Rule(title, f"Proficiency {signed(me.proficiency)}. Saves: {saves}.{casting}")
    yield from (Rule(action.name, action.text) for action in me.actions if action.text)


def summary(state: State, character: Character) -> Mapping[str, object]:
    me, known = figure(state, character), _known(state, character)
    numbers = {
        "hit_points": health.hit_points(state, character),
        "armor_class": me.armor_class,
        "hit_dice": rests.hit_dice_left(state, character),
        "spell_slots": {str(level): count for level, count in spells.slots_left(state, character).items()},
    }
    return {
        **(numbers if known else dict.fromkeys(numbers)),
        "temporary_hit_points": state.pool(character.id, health.TEMPORARY),
        "dying": health.down(state, character) == health.DYING,
        "wounds": [wound.severity for wound in wounds.taken(character)],
        "wound_slots": [slot.severity for slot in character.slots],
    }
