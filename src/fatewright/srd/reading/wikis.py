"""Layouts that wikis and notes use, rewritten as a book would print them."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from fatewright.srd.reading.lines import Line
from fatewright.srd.reading.paragraphs import SECTION

_VITAL = r" *+\** *+(?:Armou?r Class|AC|Hit Points|HP|Speed|Initiative|Challenge|CR) *+\** *+\|"
_VITALS_TABLE = re.compile(
    rf"^(?P<quote>[> ]*+)\|(?P<labels>(?:{_VITAL}){{2,6}}) *+\n[-:|> ]++\n[> ]*+\|(?P<values>.{{1,300}})\| *+$",
    re.MULTILINE | re.IGNORECASE,
)
_DESCRIBING = re.compile(r"(?i:(size(?: ?(?:/|&|and) ?type)?|(?:creature )?type|alignment)): (?=[A-Za-z][^:.]{2,60}$)")


def with_vitals_in_lines(text: str) -> str:
    """A table with Armor Class and Hit Points at the head of its columns. The lines below keep their numbers."""

    def turned(table: re.Match[str]) -> str:
        labels, values = table["labels"].split("|")[:-1], table["values"].split("|")
        if len(labels) != len(values):
            return table[0]
        pairs = (f"{label.strip()} {value.strip()}" for label, value in zip(labels, values, strict=True))
        return "\n".join(table["quote"] + line for line in ("", "", "<br>".join(pairs)))

    return _VITALS_TABLE.sub(turned, text)


def with_one_description(lines: Iterable[Line]) -> Iterator[Line]:
    """Size, Type and Alignment, each on a labelled line, become “Small humanoid, neutral”."""
    held = None
    for line in lines:
        if not (found := _DESCRIBING.match(line.text)):
            yield from filter(None, (held, line))
            held = None
        elif held:
            joiner = ", " if found[1].lower() == "alignment" else " "
            held = replace(held, text=f"{held.text[:200]}{joiner}{line.text[found.end() :]}")
        elif found[1].lower() == "alignment":
            yield line
        else:
            held = replace(line, text=line.text[found.end() :], bold="", listed=False)
    if held:
        yield held


def with_names_run_in(lines: Iterable[Line]) -> Iterator[Line]:
    """Where a section opens with a smaller heading, each heading of that size names the paragraph below it."""
    section = depth = 0
    name = None
    for line in lines:
        if name and not line.heading:
            title = f"{name.text.rstrip('.:')}."
            yield replace(name, text=f"{title} {line.text}", heading=0, bold=title)
            name = None
            continue
        if name:
            yield name
        if line.heading and SECTION.fullmatch(line.text):
            section, depth = line.heading, 0
        elif section:
            section, depth = 0, line.heading * (line.heading > section)
        elif 0 < line.heading < depth:
            depth = 0
        if not (name := line if depth and line.heading == depth else None):
            yield line
    if name:
        yield name
