"""The log of hits, stress and recovery."""

from fatewright.engine.core import phrases
from fatewright.engine.core.log_words import Moment, Words
from fatewright.model import events as e
from fatewright.model.pending import Hit


def boxes_together(words: Words, count: int) -> Words:
    """The line for one box, said of several alike."""
    who, rest = words
    verb, _, box = rest.partition(" a ")
    name, _, value = box.rpartition(" box worth ")
    return (who, f"{verb} {count} {name} boxes worth {value.removesuffix('.')} each.")


def of_harm(at: Moment, event: e.Event) -> Words:
    match event:
        case e.Opened(Hit() as item):
            return (at.who(item.target), f" takes a hit of {item.size}.")
        case e.Settled(Hit() as item, "cancelled"):
            return ("The hit on ", at.who(item.target), " is dropped.")
        case e.BoxMarked(id, name, box, marked):
            value = next(track.boxes[box] for track in at.after.characters[id].tracks if track.name == name)
            return (at.who(id), f" {'marks' if marked else 'clears'} a {name} box worth {value}.")
        case e.SlotChanged(id, slot) if slot.heals and not slot.replaced:
            return (at.what(slot.aspect), f" is healing, and clears {phrases.healing(slot.heals)}.")
    return ()
