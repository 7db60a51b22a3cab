"""The paragraphs below a block's labels: telling a new trait or action from a wrapped line, and undoing wraps."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace

from fatewright.srd.blocks import Kind
from fatewright.srd.reading.lines import Line
from fatewright.srd.reading.missed_rules import RULE
from fatewright.srd.reading.prose import ATTACK, ATTACK_WORDS, SAVING_THROW, TITLE

SECTIONS: dict[str, Kind] = {
    "trait": "trait",
    "special trait": "trait",
    "feature": "trait",
    "action": "action",
    "bonus action": "bonus_action",
    "reaction": "reaction",
    "legendary action": "legendary",
    "mythic action": "mythic",
}
SECTION = re.compile(
    rf"(?ai:({'|'.join(SECTIONS)})s?)"
    rf"(?:[:.]?$| \([^()]{{1,60}}\)$|(?<=[sS])[:.]? (?=(?:{TITLE})\. |Legendary Action Uses"
    r"|(?:The [\w ]{1,40}|It) can take))"
)
"""A heading, alone or run into its first paragraph."""

_ROLL = re.compile(rf"{ATTACK}|{SAVING_THROW}")
_TITLED = re.compile(
    rf"({TITLE}(?: ?\[[^\[\]]{{1,20}}\]|(?:,| -)? (?:Recharge \d(?:-6)?|\d/[Dd]ay))?)"
    r" ?([.:!?]|--?(?= )|\u2014|(?<=[)\]])(?! ?[-\u2014]))"
    r"(?: |$|(?=[A-Z][a-z]))"
)
_NUMBERED = re.compile(rf"\d{{1,2}}[.)] ?(?=(?:{TITLE})[.:!] )")
_IN_ORDER = re.compile(
    r"(?:(?:Villain )?Action|Round|Phase|Option) \d(?:[:.]| -| ?\u2014) ?((?:\S+ ){0,5}?\S+?)[.:!]+ "
)
_UNMARKED = re.compile(rf"({TITLE})(?<=[a-z)]),? (?=(?:The|Each|An?|Any|One|It|If|When|While|Whoever|As an?) [a-z])")
"""A name that has lost its full stop."""
_LIKE_A_NAME = re.compile(r"[^\W\d][^\s.:,]*(?: [^\s.:,]+){0,4}?(?:: | - | ?\u2014|\. | \((?i:rech|\d/))")
_UNTITLED = re.compile(r"([^\W_][^.:()]{0,60}(?:\([^()]{1,90}\) ?){0,2})([.:]) (?=[A-Z+])")
_BEFORE_ATTACK = re.compile(rf"((?:\+\d )?[A-Z][^.:,()]{{0,40}}?(?: \([^()]{{1,90}}\))?)\.? (?=(?=[A-Z]){ATTACK})")
LIMIT = re.compile(r"\((?:Recharge|\d/Day|Costs \d|[^()]{1,40} Only\))")
_SPELL_LIST = re.compile(r"(?i)(?:cantrips?\b|at will|\d(?:st|nd|rd|th)[ -]|\de?/[a-z]|level \d)[^:.]{0,40}:")
_NO_NAME = re.compile(
    r"(?:Hit|Miss|Hit or Miss|(?:\w+ )?Failures?(?: or Success| by .*)?|Success|Trigger|Response|On an? .*"
    rf"|Legendary Action Uses|At Will|{ATTACK_WORDS}|\w+ Saving Throw|DC.*|[\d -]+)$"
)
_SUB_LABEL = re.compile(rf"(?:Notes?|Effect|Save|Targets?|Range|Reach|Area|Damage|Duration|Attack):(?! {ATTACK})")
SENTENCE = re.compile(r"(?:The|An?|It|Its|If|In|On|Each|This|That|They|While|When|Otherwise|Roll|See|Half|No)\b")
_ENDED = re.compile(r"[.:!?][\"')]?$")
_LONGEST_WRAP = 200
_WIDEST_COLUMN = 130


@dataclass(slots=True)
class Paragraph:
    """A trait or an action, as its lines come in."""

    kind: Kind
    name: str
    lines: list[Line] = field(default_factory=list)
    has_spells: bool = False
    """The lines of a list of spells end with no full stop."""

    def add(self, line: Line) -> None:
        self.lines.append(line)
        self.has_spells |= bool(_SPELL_LIST.match(line.text))

    def stops_short(self, following: Line) -> bool:
        """Whether its last line was ended by its writer, and not by the edge of a column."""
        last = len(self.lines[-1].text) + len(self.name) * (len(self.lines) == 1)
        widest = max(len(line.text) for line in (*self.lines[-3:], following))
        return last > _WIDEST_COLUMN or last + len(following.text.split()[0]) < widest * 0.7

    @property
    def ended(self) -> bool:
        return bool(_ENDED.search(self.lines[-1].text[-2:]))


def rejoined(lines: Iterable[Line]) -> Iterator[Line]:
    """Undo the wraps that would hide a name: in or before its brackets, or inside "Melee Weapon Attack:"."""
    held = None
    for line in lines:
        if held and re.match(ATTACK, line.text) and _is_bare_name(held.text):
            held = replace(held, text=f"{held.text.rstrip(':')}. {line.text}", heading=0, bold="", named_above=True)
            continue
        if (
            held
            and len(held.text) < _LONGEST_WRAP
            and not (line.heading or line.bold)
            and _runs_on(held.text, line.text)
        ):
            held = replace(held, text=held.text + " " * (not re.search(r"\d-$", held.text)) + line.text)
            continue
        if held:
            yield held
        held = line
    if held:
        yield held


def _is_bare_name(text: str) -> bool:
    return bool(re.fullmatch(f"{TITLE}:?", text)) and not _NO_NAME.match(text.rstrip(":")) and not SECTION.match(text)


def _runs_on(before: str, after: str) -> bool:
    if re.fullmatch(rf"{TITLE} ?\([^()]*", before) and re.match(r"[^()]{0,90}\)[.:]", after):
        return True
    if LIMIT.match(after) and re.fullmatch(TITLE, before):
        return True
    tail = before[-40:]
    return any(roll.start() < len(tail) < roll.end() for roll in _ROLL.finditer(f"{tail} {after[:40]}"))


def opening(line: Line, current: Paragraph | None, *, full_stops: bool) -> tuple[str, str] | None:
    """The name and first words of a trait or action, if this line starts one.

    `full_stops` says that the block ends its names with them, so that "Heartstone: This gem" is only part of a list.
    """
    if _SPELL_LIST.match(line.text) or _SUB_LABEL.match(line.text):
        return None
    if (ordered := _IN_ORDER.match(line.text)) and not SENTENCE.match(ordered[1].removeprefix("The ")):
        return ordered[1], line.text[ordered.end() :]
    if number := _NUMBERED.match(line.text):
        line = replace(line, text=line.text[number.end() :], bold=line.bold.removeprefix(number[0].strip()).strip())
    if line.bold and line.text.startswith(line.bold) and not line.heading:
        return _bold_opening(line)
    titled = _TITLED.match(line.text)
    bare = _BEFORE_ATTACK.match(line.text)
    if bare and not SENTENCE.match(bare[1]) and not re.search(r"\b(?:Melee|Ranged|Hit)\b", bare[1]):
        return bare[1].strip(" -\u2014"), line.text[bare.end() :]
    found = titled or _UNTITLED.match(line.text)
    fresh = current is None or current.ended or line.after_gap or line.listed
    if not titled and fresh and (unmarked := _UNMARKED.match(line.text)) and _is_name(unmarked[1]):
        return unmarked[1], line.text[unmarked.end() :]
    if not found or _NO_NAME.match(found[1]) or found[1][0].islower():
        return None
    name, rest = found[1].strip(), line.text[found.end() :]
    if found[2] == ":" and re.search(r"(?i)\d/day(?: each)?$", name) and current and current.has_spells:
        return None
    if re.match(ATTACK, rest) or (LIMIT.search(name) and (found[2] == "." or (titled and rest[:1].isupper()))):
        return name, rest
    words = len(name.partition("(")[0].split())
    if found[2] not in (".", "!") and not _ROLL.match(rest):
        in_a_list = full_stops and current and current.kind == "trait" and not RULE.search(line.text)
        if not rest or in_a_list or not _is_name(name) or (not found[2] and not re.match(r"[A-Z+]", rest)):
            return None
    if not titled and (words > (2 if found[2] == "." else 4) or not _is_name(name) or name[0].isdigit()):
        return None
    if not rest and (words > 4 or (current and current.has_spells and not current.ended)):
        return None
    if fresh or current is None or current.has_spells:
        return name, rest
    # A full stop may have been lost.
    last = current.lines[-1].text
    sure = last.endswith(" damage") or _ROLL.match(rest) or name == "Multiattack" or LIMIT.search(name)
    return (
        (name, rest) if titled and (sure or (rest and last and "(" not in name and current.stops_short(line))) else None
    )


def _is_name(text: str) -> bool:
    return not (SENTENCE.match(text) or _NO_NAME.match(text))


def swallowed(paragraph: Paragraph) -> Iterator[Line]:
    """The lines in it that may well start a trait or an action of their own, with a rule in it."""
    for index, line in enumerate(paragraph.lines[1:], 1):
        name = _LIKE_A_NAME.match(line.text)
        if (
            not name
            or not _is_name(name[0].rstrip(" .:-\u2014"))
            or _SPELL_LIST.match(line.text)
            or _SUB_LABEL.match(line.text)
        ):
            continue
        above = paragraph.lines[index - 1].text
        wrapped = not (line.after_gap or (_ENDED.search(above) and not above.endswith("ft.")))
        # A wrap can fall before a term such as Difficult Terrain, or a full stop may have been lost.
        titled = re.match(rf"(?=\w+ )(?:{TITLE})[.:] [A-Z]", line.text)
        if wrapped and not (titled and re.search(r"\b(?!its|the|were|provok)[a-z]{3,}$", above)):
            continue
        if above and RULE.search(joined(paragraph.lines[index : index + 8])):
            yield line


def _bold_opening(line: Line) -> tuple[str, str] | None:
    after = line.text[len(line.bold) :]
    found = re.match(r"((?: ?\([^()]{1,90}\)){0,2}) ?([.:]?) ?", after)
    assert found  # All of it is optional.
    name, rest = line.bold.strip(".: ") + found[1], after[found.end() :]
    marked = found[2] or line.bold.endswith((".", ":", ")", "!")) or rest[:1].isupper()
    named = name and not name[0].islower() and not _NO_NAME.match(name)
    return (name, rest) if marked and named and (rest or line.text.endswith(".")) else None


def is_title(line: Line, current: Paragraph | None, following: Line | None) -> bool:
    """A few capitalised words that are in no sentence: the next heading of a book, say."""
    if (
        not re.fullmatch(f"{TITLE}:?", line.text)
        or _NO_NAME.match(line.text.rstrip(":"))
        or _SPELL_LIST.match(line.text)
    ):
        return False
    if re.search(r"\b(?:Melee|Ranged|Saving|Hit|DC)\b|\(.*\d", line.text) and not LIMIT.search(line.text):
        return False
    if following and _continues(following) and not line.text.endswith(":"):
        return False
    if current and current.has_spells and not current.ended:
        return line.after_gap
    return current is None or current.lines[-1].text.endswith((".", ".)"))


def _continues(line: Line) -> bool:
    return line.text[0].islower() or line.text[0] in "(+-0123456789"


def joined(lines: Sequence[Line]) -> str:
    """Undo hard wraps, but keep the lines of a list and the ends of paragraphs."""
    parts: list[str] = []
    for line in lines:
        last = parts[-1][-3:] if parts else ""
        if _SPELL_LIST.match(line.text) or line.listed or (line.after_gap and _ENDED.search(last) and last != "ft."):
            parts.append("\n")
        elif re.search(r"[a-z]-$", last) and line.text[:1].islower():
            parts[-1] = parts[-1][:-1]
        elif not re.search(r"[^\W\d]-$|\d/$", last) and not (re.search(r"\d-$", last) and line.text[:1].isalpha()):
            parts.append(" ")
        parts.append(line.text)
    return "".join(parts).strip()
