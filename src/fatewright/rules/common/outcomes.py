"""The four outcomes of the four actions, as Fate Core reads them. Other bases change a cell or two."""

from functools import lru_cache

from fatewright.kit import STYLE, Action, Goal, Outcome, Payoff

FAIL = Payoff("fail", "Fail")


class Outcomes:
    defends_overcome = False
    """Whether opposing an overcome is a defence, and so can earn a boost."""

    @lru_cache(1024)  # noqa: B019 - it keeps only a few small tables alive.
    def for_actor(self, goal: Goal, shifts: int) -> tuple[Payoff, ...]:
        outcome = Outcome.of(shifts)
        match goal:
            case Goal.ATTACK:
                return self.attack(shifts)
            case Goal.NEW_ASPECT:
                return self.new_aspect(outcome)
            case Goal.KNOWN_ASPECT:
                return self.known_aspect(outcome)
            case Goal.HIDDEN_ASPECT:
                return self.hidden_aspect(outcome)
            case Goal.MOVE:
                return self.move(outcome)
        return self.overcome(outcome)

    @lru_cache(1024)  # noqa: B019
    def for_defender(self, goal: Goal, shifts: int) -> tuple[Payoff, ...]:
        defended = goal.action is not Action.OVERCOME or self.defends_overcome
        return (Payoff(label="The defender gains a boost", boost=True),) if defended and shifts <= -STYLE else ()

    def overcome(self, outcome: Outcome) -> tuple[Payoff, ...]:
        match outcome:
            case Outcome.FAIL:
                return FAIL, Payoff("serious_cost", "Succeed at a serious cost", achieved=True, cost="serious")
            case Outcome.TIE:
                return (Payoff(label="It works, at a minor cost", achieved=True, cost="minor"),)
            case Outcome.STYLE:
                return (Payoff(label="It works, and gives a boost", achieved=True, boost=True),)
        return (Payoff(label="It works", achieved=True),)

    def move(self, outcome: Outcome) -> tuple[Payoff, ...]:
        match outcome:
            case Outcome.FAIL:
                return (Payoff("fail", "No move"),)
            case Outcome.TIE:
                return (Payoff(label="Through, but an opponent gains a boost", achieved=True, foe_boost=True),)
        return self.overcome(outcome)

    def new_aspect(self, outcome: Outcome) -> tuple[Payoff, ...]:
        match outcome:
            case Outcome.FAIL:
                label = "Create it, but an opponent gets the free invoke"
                return FAIL, Payoff("opponent_invoke", label, achieved=True, foe_invokes=1)
            case Outcome.TIE:
                return (Payoff(label="A boost, and no aspect", boost=True),)
        return (self.free_invokes(outcome),)

    def known_aspect(self, outcome: Outcome) -> tuple[Payoff, ...]:
        if outcome is Outcome.FAIL:
            return (Payoff("opponent_invoke", "An opponent gets a free invoke", foe_invokes=1),)
        return (self.free_invokes(outcome),)

    def hidden_aspect(self, outcome: Outcome) -> tuple[Payoff, ...]:
        if outcome is not Outcome.FAIL:
            return (self.free_invokes(outcome),)
        return (
            Payoff("fail", "It stays hidden", foe_chooses=True),
            Payoff("opponent_invoke", "Reveal it, and take a free invoke", True, foe_invokes=1, foe_chooses=True),
        )

    def attack(self, shifts: int) -> tuple[Payoff, ...]:
        match Outcome.of(shifts):
            case Outcome.FAIL:
                return (Payoff("fail", "No harm"),)
            case Outcome.TIE:
                return (Payoff(label="No harm, but the attacker gains a boost", boost=True),)
            case Outcome.STYLE:
                return self.hit(shifts, "full_hit"), self.hit(shifts - 1, "boost", boost=True)
        return (self.hit(shifts),)

    @staticmethod
    def hit(size: int, option: str = "usual", *, boost: bool = False) -> Payoff:
        label = f"{'An' if size in (8, 11, 18) else 'A'} {size}-shift hit{' and a boost' * boost}"
        return Payoff(option, label, achieved=True, hit=size, boost=boost)

    @staticmethod
    def free_invokes(outcome: Outcome) -> Payoff:
        if outcome is Outcome.STYLE:
            return Payoff(label="Two free invokes", achieved=True, invokes=2)
        return Payoff(label="A free invoke", achieved=True, invokes=1)
