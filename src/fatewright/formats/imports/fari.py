"""Fari's files: a character, a scene, a collection of cards or a full backup. Each is known by its shape."""

from collections.abc import Iterator

from fatewright.formats.imports import fari_layout, fari_sheets, labels, loose
from fatewright.formats.imports.fari_layout import Block, Section
from fatewright.formats.imports.found import Found, Person, Place
from fatewright.formats.imports.loose import Record, at, records

_NPC_CARDS = (2, 3, "NPC", "BadGuy")
"""The `type` of the oldest cards that stand for someone."""
_PLAIN_CARDS = (4, "IndexCard")


def read(data: Record) -> Found | None:
    kind = data.get("fariType")
    if kind == "full" or (kind is None and "characters" in data and "scenes" in data):
        found = Found("a Fari backup", backup=True)
        found.cast = [_character(one) for one in records(data.get("characters"))]
        found.scenes = [_scene(one) for key in ("scenes", "indexCardCollections") for one in records(data.get(key))]
        return found
    dated = "lastUpdated" in data or "version" in data
    if kind in ("scene", "index-card-template") or "indexCards" in data:
        return Found("a Fari scene", scenes=[_scene(data)])
    if kind is None and dated and isinstance(data.get("aspects"), dict):
        return Found("a Fari scene", scenes=[_scene(data)])
    if kind == "character" or "pages" in data or "stressTracks" in data or "lastUpdated" in data:
        return Found("a Fari character", [_character(data)])
    return None


def _character(data: Record) -> Person:
    sections = fari_layout.sections(data)
    found = fari_sheets.person(loose.line(data.get("name")), sections, surely_fate="pages" not in data)
    group = loose.line(data.get("group"))
    found.npc = labels.says(labels.NPC, group)
    found.note("Group", group)
    return found


def _scene(data: Record) -> Place:
    place = Place(loose.line(data.get("name")))
    place.notes += [(key.capitalize(), text) for key in ("notes", "group") if (text := loose.text(data.get(key)))]
    for card, private in _cards(data):
        _card(place, card, private, None)
    return place


def _cards(scene: Record) -> Iterator[tuple[Record, bool]]:
    """Each card, and whether it is private. What is not plainly public is."""
    cards = scene.get("indexCards")
    if isinstance(cards, dict):
        yield from ((card, False) for card in records(cards.get("public")))
        yield from ((card, True) for card in records(cards.get("private")))
    else:
        yield from ((card, True) for card in records(cards))
    yield from ((card, bool(card.get("isPrivate"))) for card in records(scene.get("aspects")))


def _card(place: Place, card: Record, private: bool, zone: str | None) -> None:
    title, label = loose.line(card.get("title")), loose.line(card.get("titleLabel"))
    blocks = [fari_layout.block(block) for block in records(card.get("blocks"))]
    blocks += [block for section in fari_layout.fixed_fields(card) for block in section.blocks]
    blocks.append(Block("Text", "Notes", loose.text(card.get("content"))))
    kept = "\n".join(_noted(block) for block in blocks if block.written)
    if title and (labels.says(labels.NPC, label) or card.get("type") in _NPC_CARDS or any(map(_of_someone, blocks))):
        place.cast.append(_npc(title, card, blocks, private))
        kept = ""
    elif title and labels.says(labels.ZONE, label) and not private:
        zone = title[:200]
        place.zones.append(zone)
    elif 0 < len(title) <= 500 and not labels.says(labels.NOTES, label) and card.get("type") not in _PLAIN_CARDS:
        place.aspects.append({"text": title, "zone": zone, "hidden": private})
    elif title and not kept:
        place.notes.append((label, title))
    if kept:
        place.notes.append((title or label, kept))
    for sub in records(card.get("subCards")):
        _card(place, sub, private or bool(at(sub, "isPrivate")), zone)


def _noted(block: Block) -> str:
    return f"{block.label}: {block.written}" if block.label and block.label != "Notes" else block.written


def _of_someone(block: Block) -> bool:
    hurt = labels.says(labels.STRESS, block.label) or labels.harm(block.label)
    return block.kind == "Skill" or (block.kind == "SlotTracker" and bool(hurt))


def _npc(name: str, card: Record, blocks: list[Block], private: bool) -> Person:
    """A card has no sections, so each block's own label says what it is."""
    old = [section for section in fari_layout.fixed_fields(card) if section.label and section.blocks]
    rest = [block for block in blocks if all(block not in section.blocks for section in old)]
    found = fari_sheets.person(name, [*old, *(Section("", (block,)) for block in rest)], surely_fate=True)
    found.npc, found.hidden = True, private
    return found
