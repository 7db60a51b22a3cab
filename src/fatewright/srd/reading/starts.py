"""Where each stat block starts, among prose and other blocks."""

import re
from collections.abc import Iterator, Sequence

from fatewright.srd.reading.fields import SIZE
from fatewright.srd.reading.labels import is_scores, label_of
from fatewright.srd.reading.lines import Line
from fatewright.srd.reading.paragraphs import SECTION
from fatewright.srd.terms import CREATURE_TYPES

_ALIGNMENT = r"(?i:\b(?:any (?:\S+ )?alignment|unaligned|lawful|neutral|chaotic|typically)\b)"
TYPE = re.compile(
    rf"{SIZE},? (?:(?i:swarm|{'|'.join(CREATURE_TYPES)})s?(?:$|,| ?\(| of | or | AC| Armor)|[^.]{{1,60}}, {_ALIGNMENT})"
)
_ODD_TYPE = re.compile(rf"[^.]{{1,80}}, (?:\w+ )?{_ALIGNMENT}[^.]{{0,30}}|{SIZE}(?: [a-z]+)?")
_VITALS = ("Armor Class", "Hit Points")
_RUN_ON = re.compile(r"(?<![;,]) (?:AC|HP|Armou?r Class|Hit Points|Speed|Initiative):? [+-]?\d")
_NEAR = 4
"""A block's first lines are told from prose by having a label within this many lines."""


def starts(found: Sequence[Line]) -> Iterator[tuple[int, int]]:
    """For each block, the index of its name and of the line after that; the same index where it has no name."""
    seen: set[str] = set()
    floor = 0
    for index, line in enumerate(found):
        near = found[index : index + _NEAR]
        label, rest = label_of(line.text)
        vital = label in _VITALS and _is_vital(near, rest)
        typed = _is_type(near)
        if typed or (vital and (not seen or label in seen or "Actions" in seen)):
            first = index
            while not typed and first > max(floor + 1, index - _NEAR) and _is_above_vitals(found, first - 1):
                first -= 1
            yield first - (first > floor and _is_name(found[first - 1], first_block=not seen)), first
            seen, floor = {"Type"}, index + 1
        if vital:
            seen.add(label)
            floor = index + 1
        elif seen.issuperset(_VITALS) and SECTION.match(line.text):
            seen.add("Actions")


def _is_name(line: Line, *, first_block: bool) -> bool:
    sentence = line.text.endswith(".") and not (first_block or line.heading)
    return len(line.text) <= 100 and not sentence and not SECTION.match(line.text)


def _is_type(near: Sequence[Line]) -> bool:
    text = near[0].text
    if not TYPE.match(text):
        return False
    return bool(re.match(r"[^.]{1,120} (?:AC|Armou?r Class):? \d", text)) or (". " not in text and _has_labels(near))


def _is_vital(near: Sequence[Line], rest: str) -> bool:
    """A wrapped sentence can start with "AC 10" or "hit points", but no other label follows that."""
    if re.match(r"(?i)(?:AC|hit points)\. [a-z]", near[0].text) or not re.match(r"\S{0,2}[\d?]|$", rest):
        return False
    # A book's introduction has headings and sentences about Armor Class too.
    value = rest or "".join(line.text for line in near[1:2])
    if not re.match(r"\S{0,2}[\d?]", value) or re.fullmatch(r"\S+(?: [^\s()]+){2,} [a-z]{3,}\.(?: .*)?", value):
        return False
    return bool(_RUN_ON.search(rest[:120])) or _has_labels(near)


def _has_labels(near: Sequence[Line]) -> bool:
    for line in near[1:]:
        if TYPE.match(line.text):
            return False  # Any labels from here on are the next block's.
        label, rest = label_of(line.text)
        sentence = re.search(r"[a-z]{3}\.(?: [A-Z]|$)", line.text) and label not in ("Speed", "Senses")
        if label and not sentence and (line.text[0].isupper() or rest[:1].isdigit()):
            return True
        if re.match(r"(?i)str\b", line.text) and is_scores(line.text):
            return True
    return False


def _is_above_vitals(found: Sequence[Line], index: int) -> bool:
    """Between a name and its Armor Class there may be a type that is not 5e's, or a rating."""
    line = found[index]
    if label_of(line.text)[0] in ("Challenge", "Initiative", "Armor Class"):
        return label_of(found[index - 1].text)[0] not in ("Languages", "Senses")
    return not line.heading and bool(_ODD_TYPE.fullmatch(line.text))
