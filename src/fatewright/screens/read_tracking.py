"""Noting what a drawing looks at, so that it can be kept for as long as all of that stays the same.

A template is handed stand-ins for the view and the seat, which record each read. Nobody lists what a piece of the page
depends on, so nobody can leave something out: a hack's badge that looks at a new thing is redrawn when that changes.
"""

from collections.abc import Callable, ItemsView, Iterator, Mapping, Set, ValuesView
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fatewright.model.cast import Aspect
from fatewright.model.state import State
from fatewright.screens.facts import VIEW_FIELDS, Facts

_LOOKED_UP = frozenset({"characters", "aspects", "pools", "marks", "pending", "people", "scenes", "zones"})

_Question = tuple[str, Callable[..., Any], tuple[Any, ...]]
"""The fact that it searches, what asks it, and its arguments."""


def differ(old: Any, new: Any) -> bool:
    """Order counts, since it shows on the page."""
    return old is not new and (old != new or (type(old) is dict and list(old) != list(new)))


@dataclass(slots=True)
class Reads:
    """What was seen: whole facts, single entries of mappings, and the answers to questions about one fact.

    Hundreds of these are kept for each table, so they are flat: tuples take less memory than dictionaries.
    """

    names: frozenset[str]
    whole: tuple[tuple[str, Any], ...]
    entries: tuple[tuple[str, Any, Any], ...]
    answers: tuple[tuple[str, Callable[..., Any], tuple[Any, ...], Any], ...]
    is_seat: tuple[tuple[object, bool], ...]

    def hold(self, facts: Facts, among: Set[str]) -> bool:
        """Whether looking again at these facts would show the same."""
        for other, was in self.is_seat if "seat" in among else ():
            if (other == facts["seat"]) is not was:
                return False
        for name, was in self.whole:
            if name in among and differ(was, facts[name]):
                return False
        for name, key, was in self.entries:
            if name in among and (entry := facts[name].get(key)) is not was and entry != was:
                return False
        for name, question, about, was in self.answers:
            if name in among and question(facts["view"], *about) != was:
                return False
        return True


@lru_cache(maxsize=1000)
def _shared(names: frozenset[str]) -> frozenset[str]:
    return names


class Watch:
    """Stands in for a seat's facts while one thing is drawn."""

    def __init__(self, facts: Facts) -> None:
        self._facts = facts
        self.whole: dict[str, Any] = {}
        self.entries: dict[str, dict[Any, Any]] = {}
        self.answers: dict[_Question, Any] = {}
        self.is_seat: dict[object, bool] = {}

    def reads(self) -> Reads:
        whole = self.whole
        entries = [(name, *seen) for name, of in self.entries.items() if name not in whole for seen in of.items()]
        answers = [(*asked, answer) for asked, answer in self.answers.items() if asked[0] not in whole]
        names = frozenset((*whole, *[read[0] for read in (*entries, *answers)], *["seat"] * bool(self.is_seat)))
        return Reads(_shared(names), tuple(whole.items()), tuple(entries), tuple(answers), tuple(self.is_seat.items()))

    def __getitem__(self, name: str) -> Any:
        if name == "view":
            view = object.__new__(_View)
            object.__setattr__(view, "_watch", self)
            return view
        if name == "seat":
            return _Seat(self._facts[name], self)
        if name in _LOOKED_UP:
            return _Entries(name, self._facts[name], self)
        self.whole[name] = fact = self._facts[name]
        return fact

    def ask(self, name: str, question: Callable[..., Any], *about: Any) -> Any:
        """For a question that searches the one field named, and whose answer changes less often than that does."""
        if (asked := (name, question, about)) not in self.answers:
            self.answers[asked] = question(self._facts["view"], *about)
        return self.answers[asked]


class _View(State):
    """Its fields start unset, so the first read of each comes through here."""

    __slots__ = ("_watch",)
    _watch: Watch

    @property  # type: ignore[misc]
    def __class__(self) -> type[Any]:
        """So that a copy, which reads every field, is an ordinary state."""
        return State

    def __getattr__(self, name: str) -> Any:
        if name not in VIEW_FIELDS:
            raise AttributeError(name)
        object.__setattr__(self, name, value := self._watch[name])
        return value

    def aspects_of(self, character: str, kind: str | None = None) -> list[Aspect]:
        return list(self._watch.ask("aspects", State.aspects_of, character, kind))

    def boosts_of(self, holder: str) -> list[Aspect]:
        return list(self._watch.ask("aspects", State.boosts_of, holder))


class _Entries(Mapping[Any, Any]):
    __slots__ = ("_all", "_name", "_seen", "_watch")

    def __init__(self, name: str, entries: Mapping[Any, Any], watch: Watch) -> None:
        self._name, self._all, self._watch = name, entries, watch
        self._seen = watch.entries.setdefault(name, {})

    def get(self, key: Any, default: Any = None) -> Any:
        self._seen[key] = entry = self._all.get(key)
        return default if entry is None else entry

    def __getitem__(self, key: Any) -> Any:
        self._seen[key] = self._all.get(key)
        return self._all[key]

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None

    def _whole(self) -> Mapping[Any, Any]:
        self._watch.whole[self._name] = self._all
        return self._all

    def __iter__(self) -> Iterator[Any]:
        return iter(self._whole())

    def __len__(self) -> int:
        return len(self._whole())

    def values(self) -> ValuesView[Any]:
        return self._whole().values()

    def items(self) -> ItemsView[Any, Any]:
        return self._whole().items()


class _Seat(str):
    """Mostly a seat is only compared, and a drawing then serves every seat that compares alike."""

    _id: str
    _watch: Watch

    def __new__(cls, id: str, watch: Watch) -> "_Seat":
        seat = super().__new__(cls, id)
        seat._id, seat._watch = id, watch
        return seat

    def __eq__(self, other: object) -> bool:
        if other is self:
            return True
        self._watch.is_seat[other] = same = other == self._id
        return same

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __str__(self) -> str:
        self._watch.whole["seat"] = self._id
        return self._id

    def __hash__(self) -> int:
        return hash(str(self))

    def __bool__(self) -> bool:
        return self != ""
