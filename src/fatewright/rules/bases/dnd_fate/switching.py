"""Keeping a character as hurt as they were, when the game moves between hit points and health boxes."""

from fatewright.kit import GM, Character, Mark, Play
from fatewright.rules.bases.dnd_fate import boxes
from fatewright.rules.bases.dnd_fate.figures import figure
from fatewright.rules.bases.dnd_fate.health import DAMAGE
from fatewright.rules.bases.dnd_fate.settings import PART

_CONVERTED = "damage converted"
"""The mark that says which form damage last took, and how much it was in each. Boxes round it, so both are kept."""
_POINTS, _BOXES = "points", "boxes"


def carry_damage(play: Play, character: Character, was: Character) -> None:
    id, kept = character.id, play.state.mark(character.id, PART, _CONVERTED)
    form, points, boxed = (kept[0], int(kept[1]), int(kept[2])) if isinstance(kept, tuple) else (_POINTS, 0, 0)
    damage = play.state.pool(id, DAMAGE)
    if boxes.in_use(character) and form == _POINTS:
        if damage != points:
            boxes.set_marked(play, id, boxes.marked(character), to=False)
            boxes.set_marked(play, id, boxes.covering(play.state.characters[id], damage), to=True)
        play.gain(id, -damage, DAMAGE, "spent")
        form, points, boxed = _BOXES, damage, sum(boxes.marked(play.state.characters[id]))
    elif not boxes.in_use(character) and (boxes.in_use(was) or form == _BOXES):
        marked = sum(boxes.marked(was)) if boxes.in_use(was) else boxed
        if (form, boxed) != (_BOXES, marked):
            points = min(marked, figure(play.state, character).hit_points - 1)
        play.gain(id, points - damage, DAMAGE, "spent")
        form, boxed = _POINTS, marked
    if points or boxed or kept:
        play.set_mark(Mark(id, PART, _CONVERTED, (form, str(points), str(boxed)), audience=GM))
