"""A table at its fullest: 6 players, 15 NPCs and 40 aspects in the scene, some with names of 200 characters."""

from fatewright.engine.game import Game
from fatewright.model.cast import Person


def long(start):
    return (start + " of the Far Side of the Long Grey River" * 6)[:199] + "s"


UNBROKEN = "W" * 200
PARTY = [long("Odile"), "Tam", "Ines", "Bram", "Kit", UNBROKEN]
NPCS = [long("Crake"), "M" * 200, *(f"Guard {number}" for number in range(1, 14))]
ZONES = [long("The Deck"), "Z" * 200, "The Hold"]
ASPECTS = [long("Fog"), "A" * 200, *(f"Loose Cargo {number}" for number in range(1, 39))]
SKILLS = {"Shoot": 4, "Fight": 3, "Athletics": 3, "Notice": 2, "Will": 2, "Physique": 2}


def crowded_game():
    """In the middle of a conflict. The first of the party is free to be taken, and it is their turn."""
    game = Game.new(["core"], long("The Crossing"))

    def do(command, seat=None, **fields):
        game.do(game.rules.read({"do": command, **fields}), seat)

    do("edit_scene", name=long("Ambush"))
    for zone in ZONES:
        do("add_zone", name=zone)
    for number, name in enumerate(PARTY):
        aspects = [long(f"Smuggler {number}"), f"Owes Everyone {number}", f"Born on Barge {number}"]
        stunts = [{"name": long("Quick Draw"), "bonus": 2, "using": "Shoot"}]
        do("add_character", name=name, aspects=aspects, skills=SKILLS, stunts=stunts, zone=ZONES[number % 3])
        if number:
            game.record(game.seat(Person(f"seat-{number}", long(f"Player {number}"))))
            do("take_character", f"seat-{number}", target=name)
    for number, name in enumerate(NPCS):
        sheet = {"npc": "supporting", "aspects": [f"Paid by the Hour {number}"], "skills": {"Fight": 2, "Shoot": 1}}
        do("add_character", name=name, zone=ZONES[number % 3], **sheet)
    for number, text in enumerate(ASPECTS):
        where = {"zone": ZONES[number % 3]} if number % 4 == 1 else {}
        do("add_aspect", text=text, free_invokes={PARTY[0]: 1, UNBROKEN: 2} if number < 3 else {}, **where)
    do("start_conflict", sides=[PARTY, NPCS], first=PARTY[0])
    return game
