"""Starting and ending contests and challenges."""

from typing import Annotated

import pydantic

from fatewright.engine.books import aspects, contests, payoffs, sheets, turns
from fatewright.engine.commands.actions import usual_difficulty
from fatewright.engine.commands.conflicts import teams
from fatewright.engine.inputs import Command, Count, Input, Line, Modifier, Name, Several, rated
from fatewright.engine.play import Play
from fatewright.errors import Refused
from fatewright.model import events as e
from fatewright.model.cast import Period
from fatewright.model.pending import Choice, Roll
from fatewright.model.struggles import Challenge, Contest, Task


class StartContest(Command):
    """With a `difficulty`, every side also faces that number."""

    do = "start_contest"
    gm_only = True

    sides: Several[Several[Name]]
    difficulty: Modifier | None = None
    victories: Annotated[Count, pydantic.Field(ge=1, le=20)] | None = None

    def decide(self, play: Play) -> None:
        if play.state.conflict or play.state.open_contest:
            raise Refused("A conflict or contest is under way. End it first.", "contests")
        sides = teams(play, self.sides)
        aspects.reveal(play, *(id for side in sides for id in side))
        goal = self.victories or play.slots.contests.victories
        play.emit(e.ContestBegan(Contest(sides, (0,) * len(sides), goal, self.difficulty)))
        play.emit(e.PeriodBegan(Period.EXCHANGE))


class EndContest(Command):
    """Call the contest off, with no winner."""

    do = "end_contest"
    gm_only = True

    def decide(self, play: Play) -> None:
        if not play.state.open_contest:
            raise Refused("There is no contest. Start one first.", "contests")
        contests.end_contest(play)


class TaskSheet(Input):
    text: Name
    using: Name | None = None
    difficulty: Modifier | None = None

    @classmethod
    def _shorthand(cls, data: object) -> object:
        """“Bar the door, Crafts +2” or “Bar the door +2”."""
        if not isinstance(data, str):
            return data
        words, difficulty = rated(data)
        text, comma, using = words.rpartition(",")
        if comma and difficulty is not None:
            return {"text": text, "using": using.strip() or None, "difficulty": difficulty}
        return {"text": words, "difficulty": difficulty}


class StartChallenge(Command):
    """Set out tasks, each to be tried once with an overcome. In a conflict they are side tasks."""

    do = "start_challenge"
    gm_only = True

    tasks: Annotated[Several[TaskSheet], pydantic.Field(min_length=1)]
    name: Line = ""

    def decide(self, play: Play) -> None:
        if play.state.challenge:
            raise Refused("A challenge is under way. End it first.", "challenges")
        usual = usual_difficulty(play.state, play.rules)
        tasks = tuple(
            Task(
                task.text,
                usual if task.difficulty is None else task.difficulty,
                task.using and sheets.skill_name(play.rules, None, task.using),
            )
            for task in self.tasks
        )
        play.emit(e.ChallengeBegan(Challenge(self.name, tasks)))


class EndChallenge(Command):
    """There is no pass mark: the GM reads the results together."""

    do = "end_challenge"
    gm_only = True

    def decide(self, play: Play) -> None:
        if not play.state.challenge:
            raise Refused("There is no challenge. Start one first.", "challenges")
        for roll in play.state.waiting(Roll):
            if roll.task is not None:
                play.refuse("challenges", "A task is still being rolled. Resolve it first.")
                turns.cancel_roll(play, roll)
        for choice in play.state.waiting(Choice):
            if choice.roll.task is not None:
                payoffs.take_default(play, choice)
        play.emit(e.ChallengeEnded())
