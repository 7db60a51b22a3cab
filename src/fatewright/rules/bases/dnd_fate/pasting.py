"""A pasted stat block: converted to a draft, corrected, and kept for this game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Annotated

import pydantic

from fatewright import srd
from fatewright.kit import (
    GM,
    TABLE,
    Ask,
    Command,
    Desk,
    Malformed,
    Mark,
    Name,
    NotFound,
    Offer,
    Play,
    Refused,
    Several,
    counted,
    did_you_mean,
    fold,
    listed,
)
from fatewright.rules.bases.dnd_fate import stat_blocks
from fatewright.rules.bases.dnd_fate.figures import stored
from fatewright.rules.bases.dnd_fate.monsters import KEPT, AddMonsters, shelved
from fatewright.rules.bases.dnd_fate.settings import PART

DRAFT = "draft: "
MOST_BLOCKS = 100
_GROUP = "Add a stat block"
_EXAMPLE = """Marsh Newt
Tiny beast
Armor Class 11
Hit Points 3 (1d4+1)
STR 3 (-4) DEX 12 (+1) CON 12 (+1) INT 1 (-5) WIS 9 (-1) CHA 3 (-4)"""


def _shelve(play: Play, monster: srd.Monster, *, keep: bool) -> None:
    name = fold(monster.name)
    if keep := keep and not monster.missing:
        play.clear_mark(TABLE, PART, DRAFT + name)
    to_check = f", with {counted(len(monster.warnings), 'thing')} to check" if monster.warnings else ""
    label = f"{monster.name} is {'kept' if keep else 'converted'}{to_check}"
    play.set_mark(Mark(TABLE, PART, (KEPT if keep else DRAFT) + name, stored(monster), label, audience=GM))


def _named(play: Play, name: str, *shelves: str) -> tuple[str, srd.Monster]:
    for shelf in shelves:
        if monster := shelved(play.state, shelf).get(fold(name)):
            return shelf + fold(name), monster
    hint = did_you_mean(name, (m.name for shelf in shelves for m in shelved(play.state, shelf).values()))
    raise NotFound(f"No pasted stat block is called “{name}”. {hint}", "monsters")


class PasteMonster(Command):
    """Convert every stat block in `block`. Each waits as a draft, unless `keep` is set and it has all its numbers."""

    do = "paste_monster"
    gm_only = True

    block: Annotated[str, pydantic.Field(max_length=1_000_000)]
    keep: bool = False
    replacing: Name | None = None
    """The draft that this corrects."""

    def decide(self, play: Play) -> None:
        old = _named(play, self.replacing, DRAFT)[0] if self.replacing else None
        reading = srd.read(self.block.encode(errors="replace"))
        if not reading.blocks:
            raise Malformed(*reading.problems)
        if len(reading.blocks) > MOST_BLOCKS:
            raise Malformed(f"That holds {len(reading.blocks)} stat blocks. Paste at most {MOST_BLOCKS} at once.")
        monsters = [srd.convert(block) for block in reading.blocks]
        # What spoiled a whole block has no monster of its own to be shown with.
        monsters[0] = replace(monsters[0], warnings=(*map(str, reading.problems), *monsters[0].warnings))
        if old and self.keep and (missing := monsters[0].missing):
            raise Malformed(
                f"{monsters[0].name} still has no {listed(missing, 'or')}. Write that in, and keep it then."
            )
        if old and old != DRAFT + fold(monsters[0].name):
            play.clear_mark(TABLE, PART, old)
        for monster in monsters:
            _shelve(play, replace(monster, name=monster.name[:200] or "Nameless"), keep=self.keep)


class ShelveMonster(Command):
    """Keep a draft as it is, or with `keep: false` open a kept monster as a draft again."""

    do = "keep_monster"
    gm_only = True

    monster: Several[Name]
    keep: bool = True

    def decide(self, play: Play) -> None:
        monsters = [_named(play, name, DRAFT if self.keep else KEPT)[1] for name in self.monster]
        for monster in (monster for monster in monsters if self.keep and monster.missing):
            raise Refused(f"{monster.name} has no {listed(monster.missing, 'or')}. Write that in first.", "monsters")
        for monster in monsters:
            _shelve(play, monster, keep=self.keep)


class DiscardMonster(Command):
    """Throw away a draft, or else a kept monster. Those that are in the cast already stay."""

    do = "discard_monster"
    gm_only = True

    monster: Name

    def decide(self, play: Play) -> None:
        play.clear_mark(TABLE, PART, _named(play, self.monster, DRAFT, KEPT)[0])


def offers(desk: Desk) -> Iterator[Offer]:
    if drafts := list(shelved(desk.view, DRAFT).values()):
        yield from _correcting(drafts)
        return
    paste = Ask("block", "A 5e stat block: text, Markdown, or a tool's file", "text", required=True, hint=_EXAMPLE)
    yield Offer("Convert it", PasteMonster(block=_EXAMPLE), _GROUP, (paste,), primary=True, stays=True)
    if kept := tuple((monster.name, monster.name) for monster in shelved(desk.view).values())[::-1]:
        which, newest = Ask("monster", "Kept in this game", "pick", kept, kept[0][0], required=True), kept[0][0]
        how_many = Ask("count", "How many", "number", default=1, required=True)
        yield Offer("Add to the scene", AddMonsters(monster=(newest,)), _GROUP, (which, how_many), primary=True)
        yield Offer("Correct it", ShelveMonster(monster=(newest,), keep=False), _GROUP, (which,), stays=True)
        yield Offer("Discard it", DiscardMonster(monster=newest), _GROUP, (which,), stays=True)


def _correcting(drafts: list[srd.Monster]) -> Iterator[Offer]:
    """One draft at a time, so that the form is about one monster."""
    monster = drafts[0]
    text = Ask("block", f"{monster.name}, in 5e's numbers: correct anything here", "text", default=monster.text_5e)
    notes = (*(f"⚠ Check {warning}\n" for warning in monster.warnings), stat_blocks.in_full(monster))
    again = PasteMonster(block=monster.text_5e, replacing=monster.name)
    if not monster.missing:
        keep = again.model_copy(update={"keep": True})
        yield Offer("Keep it", keep, _GROUP, (text,), "\n".join(notes), primary=True, stays=True)
    yield Offer("Convert it again", again, _GROUP, (text,), "\n".join(notes), stays=True)
    yield Offer("Discard it", DiscardMonster(monster=monster.name), _GROUP, stays=True)
    if len(drafts) > 1 and (clean := tuple(m.name for m in drafts if not (m.missing or m.warnings))[:MOST_BLOCKS]):
        yield Offer(f"Keep the {len(clean)} with nothing to check", ShelveMonster(monster=clean), _GROUP, stays=True)
