"""Wording time, struggles and the game itself."""

from fatewright.engine import catalog, wording
from fatewright.engine.log.moment import Moment, Who, Words
from fatewright.engine.offer import counted, listed
from fatewright.model import events as e
from fatewright.model.cast import GM, Period


def of_time(at: Moment, event: e.Event) -> Words:
    state = at.after
    match event:
        case e.PeriodBegan(Period.SCENE, scene):
            name = state.scenes[scene or ""].name
            return (f"Scene {state.clock[Period.SCENE]}{f': {name}' if name else ''}",)
        case e.PeriodBegan(Period.EXCHANGE) if struggle := state.conflict or state.contest:
            return (f"Exchange {struggle.exchange}",) if struggle.exchange > 1 else ()
        case e.PeriodBegan(Period.SESSION):
            return (f"Session {state.clock[Period.SESSION]}",)
        case e.PeriodEnded(period) if period not in (Period.EXCHANGE, Period.ARC):
            return (f"The {period} ends.",)
        case e.MilestoneReached(size):
            return (f"The party reaches a {size} milestone.",)
    return ()


def of_struggles(at: Moment, event: e.Event) -> Words:
    contest = at.after.contest
    match event:
        case e.ConflictBegan(conflict):
            return (f"A {conflict.harm} conflict: {' against '.join(map(at.names, conflict.sides))}",)
        case e.SidesChanged(_, order):
            return ("Turn order: ", at.names(order), ".")
        case e.TurnBegan(id):
            return (at.who(id), "'s turn.")
        case e.TurnEnded(id) if at.cause == "end_turn":
            return (at.who(id), " ends their turn.")
        case e.ContestBegan(begun):
            return (f"A contest: {' against '.join(map(at.names, begun.sides))}",)
        case e.VictoriesScored(side, count) if contest:
            score = "–".join(map(str, contest.victories))
            return _team(at, contest.sides[side], "score", f"{counted(count, 'victory')} ({score})")
        case e.ContestEnded(winner) if contest:
            if winner is None:
                return ("The contest ends with no winner.",)
            return _team(at, contest.sides[winner], "win", "the contest")
        case e.ChallengeBegan(challenge):
            return (f"A challenge: {challenge.name or listed(task.text for task in challenge.tasks)}.",)
        case e.ChallengeEnded() if at.before.challenge:
            tasks = enumerate(at.before.challenge.tasks)
            results = (f"{task.text}: {wording.task_result(at.before, index)[0]}" for index, task in tasks)
            return (f"The challenge ends. {'; '.join(results)}.",)
    return ()


def _team(at: Moment, team: tuple[str, ...], verb: str, rest: str) -> Words:
    return (at.names(team), f" {verb}{'s' * (len(team) == 1)} {rest}.")


def _title(name: str) -> str:
    """A base or a hack, as people know it."""
    return part.title if (part := catalog.parts().get(name)) else name


def of_table(at: Moment, event: e.Event) -> Words:
    match event:
        case e.RulesChosen(parts):
            return (f"The rules are now {listed(_title(part.name) for part in parts)}.",)
        case e.GameNamed(name):
            return (f"The game is now called {name}.",)
        case e.PersonSeated(person):
            return (Who(person.name), " leaves the table." if person.left else " sits down.")
        case e.GmChanged(person):
            return (at.who(person), " is now the GM.")
        case e.SceneWritten(scene) if at.cause in ("prepare_scene", "copy_scene"):
            return (at.who(GM), f" prepares the scene {scene.name}.")
        case e.SceneRemoved(id):
            return (at.who(GM), f" discards the scene {at.before.scenes[id].name}.")
        case e.ZoneWritten(zone) if zone.id not in at.before.zones:
            return (f"New zone: {zone.name}.",)
        case e.ZoneRemoved(id):
            return (f"The zone {at.before.zones[id].name} is gone.",)
        case e.DifficultySet(None):
            return ("The difficulty is back to the usual.",)
        case e.DifficultySet(int(difficulty)):
            return (f"The difficulty is {at.ladder.name(difficulty)}.",)
        case e.RuleOverridden(rule):
            return (at.who(GM), f" overrides a rule: {_title(rule)}.")
        case e.Undone():
            return (at.who(GM if at.seat == at.after.gm else at.seat), " undoes a step.")
    return ()
