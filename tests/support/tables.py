"""Ready tables for Fate Core and Dry Fate, with short ways to play and to look."""

from seated import Seated

from fatewright.engine import log
from fatewright.engine.core.view import view

VERA = {
    "name": "Vera",
    "aspects": ["Ex-Cop", "Never Sleeps", "Owes the Wrong People"],
    "skills": {"Shoot": 4, "Notice": 3, "Investigate": 3, "Athletics": 2, "Will": 1},
}
BRAM = {
    "name": "Bram",
    "aspects": ["Sword for Hire", "Bad Knee"],
    "skills": {"Fight": 3, "Physique": 2, "Empathy": 2, "Notice": 1},
}
WARDEN = {
    "name": "Warden",
    "npc": "main",
    "aspects": ["Keeper of the Gate", "Proud", {"text": "Takes Bribes", "hidden": True}],
    "skills": {"Fight": 4, "Provoke": 3, "Notice": 2, "Athletics": 1},
}
PIP = {
    "name": "Pip",
    "aspects": ["Halfling Burglar", "Sticky Fingers", "Wants to See the Sea", "Lucky Charm", "Good Cook"],
}
ODA = {"name": "Oda", "aspects": ["Wandering Knight", "Too Honest", "Seeks Her Brother"]}
OGRE = {"name": "Ogre", "npc": "boss", "aspects": ["Toll-Bridge Tyrant", "Slow of Wit", "Wants Gold"]}


class Playing(Seated):
    @property
    def roll(self):
        return self.summary()["roll"]

    @property
    def waiting(self):
        return self.summary()["waiting"]

    @property
    def turn(self):
        return self.summary()["turn"]

    @property
    def pool(self):
        return self.summary()["gm"]["fate_points"]

    @property
    def aspects(self):
        return self.summary()["aspects"]

    def points(self, name):
        return self.of(name)["fate_points"]

    def unspent(self, name):
        return self._game.rules.slots.ratings.unspent(self.state, self.sheet(name))

    def win_by(self, shifts, do, by, *, choosing=None, **fields):
        """Take an action against a fixed number that makes it end with exactly these shifts."""
        self.do(do, by=by, dice=0, difficulty=0, **fields)
        self.adjust(amount=self.roll["shifts"] - shifts)
        self.resolve()
        if choosing:
            self.choose(option=choosing)

    def exchange(self, **totals):
        """One exchange of a contest, each side rolling no rating and ending on this total."""
        for name, total in totals.items():
            self.overcome(by=name, dice=0)
            self.adjust(side=name, amount=total)
        self.resolve()

    def seen_by(self, seat):
        return view(self.state, seat)

    def read_by(self, seat):
        """The log, as one seat may read it."""
        game = self._game
        worded = ((step, log.lines(step, game.rules.slots.ladder)) for step in game.steps)
        return [str(line) for step, lines in worded for line in log.seen_by(step, lines, game.state, seat)]

    def decide(self, seat, do, *, shown=None, **fields):
        """Play a command as the server does."""
        game = self._game
        game.record(game.decide(game.rules.read({"do": do, **fields}), seat, shown=shown, live=True))

    def open_offers(self, seat=None, **fields):
        return [label for label, offer in self.offered(seat, **fields).items() if not offer.blocked]


def core_table(*more, **settings):
    return Playing([{"core": settings}], [VERA, BRAM, WARDEN, *more], seed=1)


def dry_table(*more, **settings):
    return Playing([{"dry-fate": settings}], [PIP, ODA, OGRE, *more], seed=1)
