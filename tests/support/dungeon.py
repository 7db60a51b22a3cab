"""A ready table for the D&D/Fate mashup."""

from tables import Playing

ROOK = {
    "name": "Rook",
    "aspects": ["Human Fighter", "Never Backs Down"],
    "class": "fighter",
    "abilities": {"str": 3, "dex": 1, "con": 1, "int": 0, "wis": 1, "cha": 1},
    "hit_points": 20,
    "wears": "chain shirt",
    "weapons": ["longsword"],
    "trained": ["athletics"],
}
WREN = {
    "name": "Wren",
    "aspects": ["Elf Wizard", "Too Curious"],
    "class": "wizard",
    "level": 5,
    "abilities": {"str": 0, "dex": 2, "con": 1, "int": 4, "wis": 1, "cha": 1},
    "spells": ["fire bolt", "magic missile", "scorching ray", "fireball", "detect magic", "shield", "hold person"],
}
LUCY = {
    "name": "Lucy",
    "class": "cleric",
    "abilities": {"str": 1, "dex": 0, "con": 2, "int": 1, "wis": 3, "cha": 2},
    "spells": ["healing word", "cure wounds"],
}
SNIK = {"name": "Snik", "monster": "goblin"}
OGRE = {"name": "Ogre", "monster": "ogre"}


class Dungeon(Playing):
    def hp(self, name):
        return self.of(name)["hit_points"]

    def strike(self, by, target, dice, using=None, **fields):
        self.attack(by=by, target=target, dice=dice, using=using, **fields)
        self.resolve()

    def fight(self, *order):
        """A conflict between these characters and these NPCs, who act in this order."""
        sides = [[name for name in order if bool(self.sheet(name).npc) is npc] for npc in (False, True)]
        self.start_conflict(sides=sides, first=order[0])
        self.set_order(order=order)

    def bonus(self, name, using):
        """What is added to the dice of a check or a save."""
        self.overcome(by=name, using=using, dice=0, difficulty=0)
        total = self.roll["total"]
        self.undo()
        return total


def dungeon(*more, hacks=(), **settings):
    return Dungeon([{"dnd-fate": settings}, *hacks], [ROOK, WREN, LUCY, SNIK, OGRE, *more], seed=1)
