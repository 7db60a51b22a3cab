"""An evening's commands for a GM and five players, worked out ahead of time so that any table can replay them."""

from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import Any

from fatewright.engine import menus
from fatewright.engine.core.desk import Desk
from fatewright.engine.core.view import view
from fatewright.engine.game import HOST, Game
from fatewright.engine.moves.characters.players import TakeCharacter
from fatewright.errors import Refused
from fatewright.formats.samples import samples
from fatewright.model.cast import Person
from fatewright.model.pending import Roll

SAMPLE = "core"
PARTY = ("Odile", "Tam", "Sister Wen", "Lark", "Old Bram")
FOE = "Harbour Master Crake"
SEATS = (HOST.id, *PARTY)
NEWCOMERS = [
    {
        "do": "add_character",
        "name": name,
        "aspects": [f"{name} of the {place}" for place in ("Docks", "Hulks", "Chapel", "Fish Market", "Marshes")],
        "skills": {"Fight": 4, "Notice": 3, "Athletics": 3, "Will": 2, "Shoot": 2, "Lore": 2}
        | dict.fromkeys(("Crafts", "Drive", "Stealth", "Rapport"), 1),
        "stunts": [{"name": "Quick Off the Mark", "bonus": 2, "action": "overcome", "using": "Athletics"}],
    }
    for name in PARTY[3:]
]

Sent = tuple[int, dict[str, Any]]
"""Which of the seats sends it, and the command."""


def table() -> Game:
    game = samples()[SAMPLE].game()
    for sheet in NEWCOMERS:
        game.do(game.rules.read(sheet))
    for name in PARTY:
        game.record(game.seat(Person(name, f"{name}'s player")))
        game.do(TakeCharacter(target=name), name)
    return game


def commands(count: int) -> list[Sent]:
    game, found = table(), []
    for who, command in _scenes(game, Random(1)):
        try:
            entry = game.decide(game.rules.read(command), seat := who if who in PARTY else HOST.id, live=True)
        except Refused:
            continue
        game.record(entry)
        found.append((SEATS.index(seat), command))
        if len(found) == count:
            break
    return found


def _scenes(game: Game, rng: Random) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each scene has an aspect, a compel, a roll from each player and two exchanges of a fight."""

    def dice() -> str:
        return "".join(rng.choices("+-0", k=4))

    def aspect_of(name: str) -> str:
        owner = next(c for c in game.state.characters.values() if c.name == name)
        return rng.choice([aspect for aspect in game.state.aspects_of(owner.id) if not aspect.hidden]).text

    def settle() -> Iterator[tuple[str, dict[str, Any]]]:
        if game.state.waiting(Roll):
            yield FOE, {"do": "resolve"}
        for _ in range(4):
            for item in islice(game.state.pending.values(), 1):
                seat = name if (name := game.state.name_of(item.parties[0])) in PARTY else HOST.id
                answers = menus.for_item(Desk(view(game.state, seat), game.rules, seat), item)
                yield name, next(offer for offer in answers if not offer.blocked).command.written()

    while True:
        yield FOE, {"do": "add_aspect", "text": f"Trouble Brewing, Part {rng.randrange(1000)}"}
        yield FOE, {"do": "compel", "target": (name := rng.choice(PARTY)), "aspect": aspect_of(name)}
        yield name, {"do": "accept", "by": name}
        for name in PARTY:
            yield name, {"do": "overcome", "by": name, "using": "Notice", "difficulty": 2, "dice": dice()}
            if rng.random() < 0.3:
                yield name, {"do": "invoke", "by": name, "aspect": aspect_of(name)}
            yield from settle()
        yield FOE, {"do": "start_conflict", "sides": [PARTY, [FOE]]}
        for _ in range(2 * len(SEATS)):
            if not (conflict := game.state.conflict):
                break
            name = game.state.name_of(conflict.turn)
            target = FOE if name in PARTY else rng.choice(PARTY)
            if rng.random() < 0.3:
                move = {"do": "create_advantage", "aspect": f"Opening {rng.randrange(1000)}", "difficulty": 2}
                yield name, {**move, "by": name, "using": "Notice", "dice": dice()}
            else:
                yield name, {"do": "attack", "by": name, "using": "Fight", "target": target, "dice": dice()}
                yield target, {"do": "defend", "by": target, "using": "Fight", "dice": dice()}
            for invoker in (name, target):
                if rng.random() < 0.3:
                    yield invoker, {"do": "invoke", "by": invoker, "aspect": aspect_of(invoker)}
            yield from settle()
        yield FOE, {"do": "end_conflict"}
        yield FOE, {"do": "end_scene"}
        yield FOE, {"do": "start_scene"}
