"""The YAML of Fantasy Statblocks, read as loosely as people write it.

A YAML library refuses a whole block for one unquoted "Hit: 5", which is in most that are typed by hand.
Here every scalar is text, and there are no aliases or tags.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from fatewright.srd.reading.records import Record

_KEY = re.compile(r"""(?:"([^"]{1,80})"|'([^']{1,80})'|(\w[\w /()-]{0,60})) ?:(?: +|$)""")
_FLOW = re.compile(
    r"""\s*+(?:([\[\]{},])|("(?:[^"\\]|\\.)*+"|'(?:[^']|'')*+')\s*+(:)?|(\w{1,40}: ++(?=["'])|[^\[\]{},]++))"""
)
_ESCAPE = re.compile(r"\\(?:\n\s*+|u([0-9a-fA-F]{4})|x([0-9a-fA-F]{2})|(.))")
_MOST_DEPTH = 12


@dataclass(slots=True)
class _Row:
    indent: int
    text: str
    number: int


def read_yaml(lines: Sequence[str], first_line: int) -> Record:
    rows = []
    for number, line in enumerate(lines, first_line):
        line = line.replace("\xa0", " ").expandtabs(2).rstrip()
        if (text := line.lstrip()) and not text.startswith("#"):
            rows.append(_Row(len(line) - len(text), text, number))
    return _mapping(rows, 0)


def _is_item(row: _Row) -> bool:
    return row.text == "-" or row.text.startswith("- ")


def _value(rows: list[_Row], depth: int) -> Any:
    if not rows or depth > _MOST_DEPTH:
        return None
    if _is_item(rows[0]):
        return _list(rows, depth)
    return _mapping(rows, depth) if _KEY.match(rows[0].text) else _scalar(rows)


def _list(rows: list[_Row], depth: int) -> list[Any]:
    items: list[list[_Row]] = []
    for row in rows:
        if _is_item(row) and row.indent <= rows[0].indent:
            text = row.text[1:].lstrip()
            items.append([_Row(row.indent + len(row.text) - len(text), text, row.number)] if text else [])
        else:
            items[-1].append(row)
    return [_value(item, depth + 1) for item in items]


def _mapping(rows: list[_Row], depth: int) -> Record:
    record = Record()
    groups: list[tuple[str, _Row, list[_Row]]] = []
    for row in rows:
        if row.indent <= rows[0].indent and (key := _KEY.match(row.text)):
            groups.append((key[1] or key[2] or key[3].strip(), _Row(0, row.text[key.end() :], row.number), []))
        elif groups:
            groups[-1][2].append(row)
    for name, head, below in groups:
        record.lines[name] = head.number
        if re.fullmatch(r"[|>][+-]?\d?", head.text):
            record[name] = ("\n" if head.text[0] == "|" else " ").join(row.text for row in below)
        elif head.text or (name == "desc" and below):
            record[name] = _scalar([head, *below])
        else:
            record[name] = _value(below, depth + 1)
    record.line = rows[0].number if rows else 1
    return record


def _scalar(rows: list[_Row]) -> Any:
    text = re.sub(r"^!!\w+ ", "", "\n".join(row.text for row in rows).strip())
    if text.startswith(("[", "{")) and text.endswith(("]", "}")) and not re.match(r"\[[^\]]{0,200}\]\(", text):
        return _flow(text.replace("\n", " "), rows[0].number)
    if len(rows) == 1 and (commented := re.match(r"""("[^"]*"|[\w+/-]+) +#""", text)):
        text = commented[1]
    return None if text in ("~", "null") else _unquoted(text)


def _unquoted(text: str) -> str:
    if len(text) > 1 and text[0] == text[-1] == '"':
        return _ESCAPE.sub(_unescaped, re.sub(r"(?<!\\)\n", " ", text[1:-1]))
    if len(text) > 1 and text[0] == text[-1] == "'":
        text = text[1:-1].replace("''", "'")
    return text.replace("\n", " ").replace("\\n", "\n")


def _unescaped(escape: re.Match[str]) -> str:
    if code := escape[1] or escape[2]:
        return chr(int(code, 16))
    return {"n": "\n", "t": " ", "r": "", "_": " "}.get(escape[3], escape[3] or "")


def _flow(text: str, line: int) -> Any:
    """[1, 2] and {name: Bite}. A key stays in its list as a pair until the brace closes."""
    stack: list[list[Any]] = [[]]
    for token in _FLOW.finditer(text):
        if token[1] in ("[", "{"):
            if len(stack) > _MOST_DEPTH:
                return text
            stack.append([])
        elif token[1] in ("]", "}") and len(stack) > 1:
            items = stack.pop()
            _place(
                stack[-1],
                _paired(items, line)
                if token[1] == "}"
                else [_paired([i], line) if isinstance(i, tuple) else i for i in items],
            )
        elif token[2]:
            _place(stack[-1], (_unquoted(token[2]), None) if token[3] else _unquoted(token[2]))
        elif plain := (token[4] or "").strip():
            key = re.match(r"(\w{1,40}):(?: +|$)", plain)
            _place(stack[-1], (key[1], _unquoted(plain[key.end() :]) or None) if key else plain)
    return stack[0][0] if len(stack) == len(stack[0]) == 1 else text


def _place(items: list[Any], value: Any) -> None:
    if items and isinstance(items[-1], tuple) and items[-1][1] is None and not isinstance(value, tuple):
        items[-1] = (items[-1][0], value)
    else:
        items.append(value)


def _paired(items: list[Any], line: int) -> Record:
    pieces: dict[str, list[Any]] = {}
    last: list[Any] = []
    for item in items:
        if isinstance(item, tuple):
            last = pieces[item[0]] = [item[1]]
        else:
            last.append(item)  # An unquoted comma in a sentence.
    record = Record({key: parts[0] if len(parts) == 1 else ", ".join(map(str, parts)) for key, parts in pieces.items()})
    record.line = line
    return record
