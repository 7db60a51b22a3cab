"""What a reader found in another tool's file, before any rules are applied to it."""

from dataclasses import dataclass, field
from typing import Any


@dataclass
class Boxes:
    name: str
    values: list[int]
    marked: list[int]
    """Counted from 1."""
    harm: str | None = None
    stress: bool = True
    """Else it is marked by hand, and no rest clears it."""


@dataclass
class Wound:
    """A consequence slot. It is free while it has no text."""

    severity: str
    text: str = ""
    name: str = ""
    harm: str | None = None


@dataclass
class Person:
    name: str
    aspects: list[tuple[str, str]] = field(default_factory=list)
    """Each a role, which may be empty, and a text, which may be blank."""
    skills: dict[str, int] = field(default_factory=dict)
    stunts: list[dict[str, Any]] = field(default_factory=list)
    tracks: list[Boxes] = field(default_factory=list)
    slots: list[Wound] = field(default_factory=list)
    refresh: int | None = None
    fate_points: int | None = None
    npc: bool = False
    hidden: bool = False
    notes: list[tuple[str, str]] = field(default_factory=list)
    """Each a heading and a text."""
    gm_notes: str = ""
    remarks: list[str] = field(default_factory=list)
    _spelled: dict[str, str] = field(default_factory=dict)

    def note(self, heading: str, text: str) -> None:
        if text:
            self.notes.append((heading, text))

    def rate(self, skill: str, rating: int) -> None:
        known = self._spelled.get(skill.casefold())
        if abs(rating) > 99 or (known and rating and self.skills[known] not in (0, rating)):
            self.note(skill, f"{rating:+d}")
        elif rating or not known:
            self.skills[self._spelled.setdefault(skill.casefold(), skill)] = rating


@dataclass
class Place:
    """A scene. Its notes are the GM's."""

    name: str
    notes: list[tuple[str, str]] = field(default_factory=list)
    zones: list[str] = field(default_factory=list)
    aspects: list[dict[str, Any]] = field(default_factory=list)
    cast: list[Person] = field(default_factory=list)


@dataclass
class Found:
    source: str
    """What the file is, such as “a Fari character”."""
    cast: list[Person] = field(default_factory=list)
    scenes: list[Place] = field(default_factory=list)
    backup: bool = False
