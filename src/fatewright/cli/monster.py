"""fatewright monster."""

import re
import shutil
import sys
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from fatewright.cli.output import MOST_PROBLEMS, AsJson, complain, say, say_json, warn
from fatewright.errors import Malformed, NotFound, Problem

if TYPE_CHECKING:
    from fatewright.srd import Monster


def monster(
    wanted: Annotated[
        list[str] | None,
        typer.Argument(
            help="Monsters of the SRD, or files of stat blocks. - is standard input.", metavar="NAME_OR_FILE..."
        ),
    ] = None,
    everything: Annotated[bool, typer.Option("--all", help="Every monster of the SRD.")] = False,
    words: Annotated[str, typer.Option("--search", metavar="WORDS", help="Those with these in their name.")] = "",
    kind: Annotated[str, typer.Option("--type", metavar="TYPE", help="Those of a type, such as undead.")] = "",
    cr: Annotated[str, typer.Option("--cr", metavar="RATING", help="Those of a rating or range: 1/4, 2-5.")] = "",
    brief: Annotated[bool, typer.Option("--list", help="Print one line for each.")] = False,
    markdown: Annotated[bool, typer.Option("--markdown", help="Print the result as Markdown.")] = False,
    as_text: Annotated[bool, typer.Option("--5e", help="Print the 5e block as it was read, to correct.")] = False,
    as_json: AsJson = False,
    licence: Annotated[bool, typer.Option("--license", help="Print the licence of the SRD's data.")] = False,
) -> None:
    """Convert D&D 5e monsters for the D&D/Fate mashup.

    A file may be pasted text, Markdown, or the JSON or YAML of a common tool. What cannot be read gets a warning,
    and is never guessed. Exits 2 if a name or a file gives no monster with an Armor Class and Hit Points; the rest
    are still printed.
    """
    from fatewright import srd

    if licence:
        say(srd.licence())
        return
    searching = everything or bool(words or kind or cr)
    if brief + markdown + as_text + as_json > 1:
        raise Malformed("Choose one of --list, --markdown, --5e and --json.")
    if searching and wanted:
        raise Malformed("--all, --search, --type and --cr choose from the SRD. Leave out the names and files.")
    if not searching and not wanted:
        raise Malformed("Name a monster or a file, as in: fatewright monster goblin. Or use --all or --search.")
    found, failed = (list(srd.search(words, type=kind, cr=cr)), False) if searching else _gather(wanted or [])
    if searching and not found:
        warn(["No monster of the SRD fits all of that."])
    if as_json:
        if found or not failed:
            say_json([_plain(each) for each in found])
    elif brief:
        for each in found:
            say(_summary(each))
    else:
        for index, each in enumerate(found):
            if index:
                say()
            if markdown or as_text:
                say("\n\n".join(_markdown(each)) if markdown else each.text_5e.rstrip())
            else:
                _show(each)
    if failed:
        raise typer.Exit(2)


def _gather(wanted: list[str]) -> tuple[list["Monster"], bool]:
    """The monsters, and whether any name or file failed to give one that is fit to play."""
    from fatewright import srd

    found, failed = [], False
    for name in wanted:
        try:
            data = _contents(name)
            if data is None:
                found.append(srd.monster(name))
                continue
        except (Malformed, NotFound) as error:
            complain([error])
            failed = True
            continue
        reading = srd.read(data, "standard input" if name == "-" else name)
        found += map(srd.convert, reading.blocks)
        if any(block.armor_class and block.hit_points for block in reading.blocks):
            warn(reading.warnings[:MOST_PROBLEMS])
            if more := reading.warnings[MOST_PROBLEMS:]:
                typer.echo(f"… and {len(more)} more. --json has each monster's own.", err=True)
        else:
            complain(reading.warnings)
            failed = True
    return found, failed


def _contents(name: str) -> bytes | None:
    """None for what is not a file, and so must be a monster's name."""
    from fatewright.srd import MOST_BYTES

    if name == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    # Succubus/Incubus has a slash, and a folder of notes may well be called goblin.
    like_path = bool(re.search(r"\.\w{1,8}$|^[./~]|\\|/$", name))
    try:
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except (OSError, ValueError) as error:
        absent = isinstance(error, FileNotFoundError | NotADirectoryError)
        if not like_path and (absent or _in_bestiary(name)):
            return None
        if absent:
            cause = "There is no such file. Check the path."
        elif isinstance(error, IsADirectoryError):
            cause = "This is a folder. Name the files in it."
        else:
            cause = f"This cannot be opened ({getattr(error, 'strerror', error)}). Check the path and its permissions."
        raise Malformed(Problem((), cause, name[:200])) from None


def _in_bestiary(name: str) -> bool:
    from fatewright import srd

    try:
        return bool(srd.monster(name))
    except NotFound:
        return False


def _plain(monster: "Monster") -> dict[str, Any]:
    from dataclasses import asdict

    whole = asdict(monster)
    del whole["text_5e"]
    first = ("name", "armor_class", "hit_points", "abilities", "wound_slots", "aspects", "skills")
    attacks = [asdict(attack) for attack in monster.attacks]
    return {key: whole[key] for key in first} | {"attacks": attacks, "dcs": monster.dcs} | whole


def _summary(monster: "Monster") -> str:
    armor, health = ("?" if number is None else number for number in (monster.armor_class, monster.hit_points))
    kind = f"{monster.size} {monster.type}"
    return f"{monster.name:<28} CR {monster.cr or '?':<4} AC {armor:<3} HP {health:<4} {kind}".rstrip()


def _above(monster: "Monster") -> list[tuple[str, str]]:
    from fatewright.srd.writing import vitals

    lines = list(vitals(monster))
    wounds = ", ".join(monster.wound_slots) or ("none" if "con" in monster.abilities else "?")
    lines.insert(2, ("Wound Slots", wounds))
    return [("Aspects", "; ".join(monster.aspects)), *lines] if monster.aspects else lines


def _below(monster: "Monster") -> list[tuple[str, str]]:
    from fatewright.srd.writing import details

    unread = [(f"Not Read ({item.field})", item.text) for item in monster.unread]
    return [(label, text) for label, text in (*details(monster), *unread) if text]


def _abilities(monster: "Monster") -> dict[str, str]:
    from fatewright.srd import ABILITIES

    return {a.upper(): f"{monster.abilities[a]:+d}" if a in monster.abilities else "?" for a in ABILITIES}


def _sections(monster: "Monster") -> Iterator[tuple[str, list[tuple[str, str]]]]:
    from fatewright.srd.blocks import HEADINGS

    for kind, heading in HEADINGS.items():
        if kind == "legendary" and monster.legendary_actions:
            heading += f" ({monster.legendary_actions} a round)"
        if actions := monster.of_kind(kind):
            yield heading, [(f"{action.title}.", action.text) for action in actions]
    if monster.notes:
        yield "Notes", [("", monster.notes)]


def _show(monster: "Monster") -> None:
    from fatewright.srd.writing import description

    width = min(max(shutil.get_terminal_size().columns, 40), 100)

    def paragraph(lead: str, text: str) -> None:
        text = re.sub(r"(?<=\d) ([+-]) (?=\d)", r"\1", text)  # So that no line ends inside some dice.
        for index, line in enumerate(f"{lead} {text}".strip().split("\n")):
            say(
                textwrap.fill(
                    line, width, initial_indent="  " * bool(index), subsequent_indent="  ", break_on_hyphens=False
                )
            )

    say(monster.name, bold=True)
    paragraph("", description(monster))
    say()
    for label, text in _above(monster):
        paragraph(f"{label}:", text)
    paragraph("", "  ".join(f"{name} {bonus}" for name, bonus in _abilities(monster).items()))
    for label, text in _below(monster):
        paragraph(f"{label}:", text)
    for heading, entries in _sections(monster):
        say(f"\n{heading}", bold=True)
        for title, text in entries:
            paragraph(title, text)


def _markdown(monster: "Monster") -> Iterator[str]:
    from fatewright.srd.writing import description

    def escaped(text: str) -> str:
        return re.sub(r"[\\`*_<>\[\]|#]", r"\\\g<0>", text).replace("\n", "  \n")

    def listed(lines: list[tuple[str, str]]) -> str:
        return "\n".join(f"- **{label}** {escaped(text)}" for label, text in lines)

    yield f"## {escaped(monster.name)}"
    if about := description(monster):
        yield f"*{escaped(about)}*"
    yield listed(_above(monster))
    abilities = _abilities(monster)
    yield "\n".join(f"| {' | '.join(row)} |" for row in (abilities, [":-:"] * len(abilities), abilities.values()))
    if below := _below(monster):
        yield listed(below)
    for heading, entries in _sections(monster):
        yield f"### {heading}"
        yield from (f"***{escaped(title)}*** {escaped(text)}" if title else escaped(text) for title, text in entries)
