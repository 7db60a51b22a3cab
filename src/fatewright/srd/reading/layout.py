"""Stat blocks laid out for people to read: pasted text and Markdown, in either edition."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import dropwhile

from fatewright.srd.blocks import UNNAMED, Kind, Unread
from fatewright.srd.reading import wikis
from fatewright.srd.reading.draft import Draft, Entry, Piece, quoted
from fatewright.srd.reading.labels import Header, is_scores, label_of
from fatewright.srd.reading.lines import Line, lines
from fatewright.srd.reading.paragraphs import (
    SECTION,
    SECTIONS,
    SENTENCE,
    Paragraph,
    is_title,
    joined,
    opening,
    rejoined,
)
from fatewright.srd.reading.prose import ATTACK
from fatewright.srd.reading.starts import starts, unflattened
from fatewright.srd.terms import titled

_ASIDE = re.compile(r"(?:description|lore|lair actions?|regional effects?|.{1,40}'s lair):?$|variant\b", re.IGNORECASE)


def drafts(text: str, file: str) -> Iterator[Draft]:
    printed = wikis.with_names_run_in(wikis.with_one_description(lines(wikis.with_vitals_in_lines(text))))
    found = list(rejoined(unflattened(printed)))
    blocks = list(starts(found))
    for (name, start), (end, _) in zip(blocks, [*blocks[1:], (len(found), 0)], strict=False):
        draft = Draft(_name(found[name].text) if name < start else UNNAMED, file, found[name].number, typed=True)
        if name == start:
            draft.warn("Name", draft.line, "This is missing. Put it on the line above.")
        _Reader(draft).read(found[start:end])
        yield draft


def _name(text: str) -> str:
    name = re.sub(r"^(?i:name|title): ", "", text)
    return titled(name.lower()) if name.isupper() and len(name) > 3 else name


class _Reader:
    """Reads one block, from below its name to the next block's name."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.header: Header | None = Header(draft)
        self.kind: Kind = "trait"
        self.kinds: set[Kind] = set()
        self.paragraphs: list[Paragraph] = []
        self.current: Paragraph | None = None
        self.full_stops = False
        self.aside = False
        """Whether the block has given way to lore or a variant."""

    def read(self, found: Sequence[Line]) -> None:
        if self.header and not label_of(found[0].text)[0]:
            self.header.start("Type", found[0].text, found[0])
            found = found[1:]
        for line, following in zip(found, [*found[1:], None], strict=False):
            self._line(line, following)
        self._shed_lore()
        if "action" not in self.kinds:  # The heading was lost, but the attacks show where it stood.
            traits = (paragraph for paragraph in self.paragraphs if paragraph.kind == "trait")
            for paragraph in dropwhile(
                lambda p: p.name != "Multiattack" and not re.match(ATTACK, p.lines[0].text), traits
            ):
                paragraph.kind = "action"
        self.draft.entries = [Entry(p.kind, p.name[:200], joined(p.lines), p.lines[0].number) for p in self.paragraphs]

    def _line(self, line: Line, following: Line | None) -> None:
        section = SECTION.match(line.text)
        if section and self._is_heading(line, kind := SECTIONS[section[1].lower()]):
            self.kind, self.current, self.header, self.aside = kind, None, None, False
            self.kinds.add(kind)
            if kind == "legendary" and (uses := re.search(r"\((\d)", section[0])):
                self._introduce(Line(f"Uses: {uses[1]}", line.number))
            if rest := line.text[section.end() :]:
                self._below(Line(rest, line.number), following)
        elif self.aside:
            self._note(line)
        elif _ASIDE.match(line.text) and not line.text[0].islower():
            self.aside = True
            if line.text.lower() != "description":
                self._note(line)
        elif not (self.header and self._above(self.header, line)):
            self._below(line, following)

    def _is_heading(self, line: Line, kind: Kind) -> bool:
        if SECTION.fullmatch(line.text) and line.text.endswith(".") and not (line.heading or line.bold):
            return False
        if line.text[0].islower() and self.current and not self.current.ended:
            return False
        return not (self.aside and kind in self.kinds)

    def _opening(self, line: Line) -> tuple[str, str] | None:
        return opening(line, self.current, full_stops=self.full_stops)

    def _above(self, header: Header, line: Line) -> bool:
        """Take a line of the labelled part, if this is one."""
        name, text = self._opening(line) or ("", "")
        sentence = bool(re.match(r"[A-Z][\w']*,? [a-z]+", text)) and not label_of(text)[0]
        # "Speed Burst. The wolf can" is a trait, but "Speed. 30 ft." is a label.
        if not (sentence and (label_of(name)[1] or (SENTENCE.match(text) and "." in text))) and header.take(line):
            return True
        if sentence or (text and (line.bold or "Challenge" in self.draft.fields or re.match(ATTACK, text))):
            self.header = None
            return False
        if line.heading or line.bold or not header.wrap(line):
            if "Challenge" in self.draft.fields or line.outside:
                return False
            self._stray(line)
        return True

    def _below(self, line: Line, following: Line | None) -> None:
        opened = None if line.outside else self._opening(line)
        label, rest = label_of(line.text)
        if opened:
            self.header, self.current = None, Paragraph(self.kind, opened[0])
            self.current.add(replace(line, text=opened[1], listed=False))
            self.paragraphs.append(self.current)
            self.full_stops |= line.text.startswith(f"{opened[0]}.")
        elif label and self._is_late_label(line, label):
            self.header, self.current = Header(self.draft), None
            self.header.start(label, rest, line)
        elif line.text.isdigit() and not (self.current and not self.current.ended) and not _continues(following):
            return  # A page's number.
        elif line.heading or line.outside:
            self.aside = True
            if following or not line.heading:
                self._note(line)
        elif is_title(line, self.current, following):
            # With an action straight after it, it was only the head of a page. With nothing, it is the next block's.
            if following:
                self.aside = not opening(following, None, full_stops=self.full_stops)
                self._note(line)
        elif self.current:
            self.current.add(line)
        elif self.kind == "legendary":
            self._introduce(line)
        else:
            self._note(line)

    def _is_late_label(self, line: Line, label: str) -> bool:
        """Columns can put a label after the traits that it stood beside."""
        if label == "Abilities":
            return is_scores(line.text)
        free = label not in self.draft.fields and (self.current is None or self.current.ended)
        return free and line.text[0].isupper() and not re.search(r"[a-z]{3}\.", line.text)

    def _introduce(self, line: Line) -> None:
        piece = self.draft.fields.setdefault("Legendary Actions", Piece("", line.number))
        piece.text = f"{piece.text} {line.text}"[:1000]

    def _note(self, line: Line) -> None:
        self.draft.notes.append(line.text)
        if re.search(ATTACK, line.text):
            fix = "To use it, put it under Actions with a name and a full stop."
            self.draft.warn("Actions", line.number, f"An attack here is in no action, and was kept as text. {fix}")

    def _stray(self, line: Line) -> None:
        if not line.text.isdigit():
            self.draft.notes.append(line.text)
            self.draft.unread.append(Unread("Label", line.text))
            self.draft.warn("Label", line.number, f"{quoted(line.text)} has no known label, and was kept as text.")

    def _shed_lore(self) -> None:
        """Books run on from the last action into lore, which starts by naming the creature."""
        held = self.paragraphs[-1].lines if self.paragraphs else []
        name = self.draft.name.partition(" (")[0].lower()
        for index in range(1, len(held)):
            text = held[index].text.lower()
            named = re.sub(r"^an? ", "", text).startswith(name[:-1]) or text.startswith(f"the {name} is a")
            if named and len(name) > 2 and held[index - 1].text.endswith(".") and "DC" not in held[index].text:
                self.draft.notes.insert(0, joined(held[index:]))
                del held[index:]
                return


def _continues(line: Line | None) -> bool:
    return line is not None and (line.text[0] == "(" or line.text[0].islower())
