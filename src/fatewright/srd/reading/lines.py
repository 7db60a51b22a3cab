"""Pasted text and Markdown as plain lines, each remembering what its markup said about it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from fatewright.srd.blocks import HEADINGS
from fatewright.srd.reading.characters import plain, unmarked


@dataclass(slots=True)
class Line:
    text: str
    number: int
    heading: int = 0
    """Its level, if it is one."""
    bold: str = ""
    """The words in bold that it starts with."""
    after_gap: bool = False
    listed: bool = False
    outside: bool = False
    """Whether a Markdown frame or blockquote closed just before it."""
    named_above: bool = False
    """Whether the name that it starts with stood on a line of its own."""


_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|<style\b.*?(?:</style>|\Z)", re.DOTALL)
_BREAK = re.compile(r"</?br\b[^<>]{0,99}>|</(?:p|div|h\d|li|tr)>", re.IGNORECASE)
_PREFIX = re.compile(r"(?P<quote>(?:> ?)*+) ?(?P<bullet>[-*+] (?!\d)|[•·▪●◦] ?)?(?P<heading>#++ ?|<h\d[^<>]{0,99}>)? ?")
_BOLD = re.compile(r"[*_]?(?:\*\*|__)[*_]?([^*_]{1,150})[*_]{2}|(?:<(?:i|em)>)?<(?:b|strong)>(?:<\w+>)?([^<]{1,150})<")
_LAYOUT = re.compile(r"\\(?:page|column)\w*+(?: ?\{[^{}]*\})?|\{\{[\w,:#%.=-]*+|\}\}|^\[![\w-]+\][+-]?|^```.*")
_FOOTER = re.compile(
    r"(?:Not for resale\..{0,120}?)?(?:\d{1,3} )?System Reference Document \d[\d.]*+(?: \d{1,3}$)?"
    r"|^Not for resale\..{0,120}$|^(?:Page|p\.) \d{1,4}(?: of \d{1,4})?$"
)
_HEADINGS = {heading.upper().replace(" ", ""): heading for heading in HEADINGS.values()}
"""Small capitals come out of a PDF as "A CTIONS"."""


def _level(mark: str) -> int:
    return int(mark[2]) if mark.startswith("<") else mark.count("#")


def lines(text: str) -> Iterator[Line]:
    """Blank lines, rules, page breaks and page footers are left out."""
    text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    gap = parted = outside = quoted = torn = False
    frames = 0
    for number, source in enumerate(text.split("\n"), 1):
        source = plain(source).replace("\n", "<br>").strip()
        # A blockquote holds its whole line, and only an empty line ends it.
        in_quote, parted = source.startswith(">"), parted or not source.strip("> ")
        for part in _BREAK.split(source.replace("<br>", " ") if source.startswith(("|", ">|")) else source):
            prefix = _PREFIX.match(part := part.strip())
            assert prefix  # All of it is optional.
            # A frame that only wraps a table or a few lines closes inside the monster's own.
            closing = frames > 0 and frames + part.count("{{") <= part.count("}}")
            if frames or "{{monster" in part:
                frames = max(0, frames + part.count("{{") - part.count("}}"))
            rest = _LAYOUT.sub("", part[prefix.end() :]).strip()
            bold = _BOLD.match(rest)
            words = unmarked(rest.rstrip("#\\")).replace("::", " ").replace("|", " ")
            words, footers = _FOOTER.subn("", " ".join(words.split()))
            words = _HEADINGS.get(words.replace(" ", ""), words)
            if re.search(r"[^\W_]", words):
                outside |= quoted and parted and not (in_quote or prefix["quote"])
                lead = unmarked(bold[1] or bold[2]) if bold else ""
                yield Line(
                    words.strip(),
                    number,
                    _level(prefix["heading"] or ""),
                    lead,
                    gap and not torn,
                    bool(prefix["bullet"]),
                    outside,
                )
                gap = parted = outside = torn = False
                quoted = in_quote or bool(prefix["quote"])
            else:
                gap, torn = True, torn or bool(footers)
            outside |= closing
