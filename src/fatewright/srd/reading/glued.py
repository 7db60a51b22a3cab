"""Line breaks that a copy has lost, with or without a space in their place."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fatewright.srd.reading.fields import SIZE
from fatewright.srd.reading.labels import LABEL, label_of
from fatewright.srd.reading.lines import Line
from fatewright.srd.reading.prose import TITLE
from fatewright.srd.reading.starts import TYPE
from fatewright.srd.terms import ABILITIES

_HEADING = r"(?:(?:Bonus |Legendary |Mythic |Lair |Villain )?Actions|Reactions|Traits)"
_ANY_HEADING = rf"(?:{_HEADING}|{_HEADING.upper()})"
_SCORE = "|".join(ABILITIES).upper()
_GLUED_ANYWHERE = re.compile(
    rf"(?<=[a-z\d.)])(?={_ANY_HEADING}(?:$|[A-Z:]))|(?<=[a-z\d)]\.|P\)|\+\d)(?=(?:{TITLE})[.:] ?[A-Z])"
    rf"|(?<=[a-z])(?=(?=[A-Z]){SIZE} [A-Za-z]+[ ,].{{0,80}}?(?:Armou?r Class|AC ?\d))"
)
_GLUED_NAME = re.compile(rf"\b[a-z]{{3,20}}(?=(?!{LABEL}|{_HEADING})(?:{TITLE})\. [A-Z])")
_AFTER_HEADING = re.compile(rf"^{_ANY_HEADING}:?(?=[A-Z][a-z])")
_GLUED_LABEL = re.compile(rf"(?<=[a-z\d.)\u2014-])(?=[A-Z])(?=(?:{LABEL}|STR)|(?<=[\d.)])(?i:{LABEL}))")
_GLUED_VALUE = re.compile(
    r"\b(?:Saving Throws|Skills|Senses|Languages|Immunities|Resistances|Vulnerabilities|Gear)(?=[A-Za-z])"
    rf"|(?:\b|(?<={_SCORE}))(?:{_SCORE})(?={_SCORE}|\d)"
)
_HAS_VITAL = re.compile(r"(?:Armou?r Class|Hit Points|AC|HP):? ?\d")
_FLAT = re.compile(
    rf"(?:(?P<name>[^.]{{1,80}}?) )??(?={TYPE.pattern}).{{1,300}}? (?:HP|Hit Points):? \d.{{1,200}} (?i:str)\b"
)
_AT_HEADING = rf"(?<!Bonus)(?<!Legendary)(?<!Mythic)(?<!Lair)(?<!Villain)(?<!Costs \d) (?={_HEADING}(?: [A-Z]|$))"
_FLAT_BREAK = re.compile(rf"(?<=[.)]) (?=(?:{TITLE})\. \S)(?!(?:Hit|Failure|Success)\b)|{_AT_HEADING}")
_SPACED_BREAK = re.compile(
    rf"(?<=XP\)|\+\d\)| \+\d) (?!{LABEL})(?=(?:{TITLE})\. \S)|(?<=[a-z]\.|P\)) (?={_ANY_HEADING}(?: [A-Z]|$))"
)


def unglued(lines: Iterable[Line]) -> Iterator[Line]:
    for line in lines:
        first, *others = (part for text in _unglued(line.text) for part in _unflattened(text) if part)
        yield replace(line, text=first, bold=line.bold if first.startswith(line.bold) else "")
        yield from (Line(text, line.number) for text in others)


def _unglued(text: str) -> Iterator[str]:
    """ "Class 15Hit Points". A capital inside a word is a break only among labels, since a name may have one."""
    for part in _GLUED_ANYWHERE.split(_GLUED_NAME.sub(r"\g<0>.", text)):
        if (
            _HAS_VITAL.search(part)
            or label_of(_GLUED_VALUE.sub(r"\g<0> ", part))[0]
            or part.startswith("STR")
            or (re.match(r"\d{1,2} ?\([+-]", part))
        ):
            yield from (_GLUED_VALUE.sub(r"\g<0> ", each).strip() for each in _GLUED_LABEL.split(part))
        else:
            yield from _AFTER_HEADING.sub("\\g<0>\n", part).split("\n")


def _unflattened(text: str) -> list[str]:
    """Some viewers copy a whole block as one line."""
    if len(text) <= 100 or not (flat := _FLAT.match(text)):
        return _SPACED_BREAK.split(text)
    name = flat["name"] or ""
    return [name, *_FLAT_BREAK.split(text[len(name) :].strip())]
