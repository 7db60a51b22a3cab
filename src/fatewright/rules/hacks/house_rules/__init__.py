"""A group's own changes to a base, as data."""

from collections.abc import Iterable, Mapping

from fatewright.kit import Badge, Character, Desk, Hack, Offer, Play, Rule, Slots, State, Subject, events, steady
from fatewright.rules.hacks.house_rules import pools
from fatewright.rules.hacks.house_rules.amending import amended
from fatewright.rules.hacks.house_rules.settings import HouseSettings


class HouseRules(Hack):
    """Your own skills, aspect slots, refresh, tracks, conditions, pools, ladder and turn order, from a YAML file."""

    name = pools.PART
    title = "House rules"
    rank = 10
    amends_base = True
    commands = (pools.GainPoints, pools.SpendPoints, pools.SpendOnRoll)
    settings: HouseSettings

    def __init__(self, settings: HouseSettings) -> None:
        super().__init__(settings)
        self.pools = pools.pools_of(settings)
        self.sheet_pools = frozenset(name for name, pool in self.pools.items() if pool.held_by == "each")
        self.provides = frozenset({"stress"} if any(track.boxes for track in settings.tracks.values()) else ())
        vars(self)["title"] = settings.name or self.title

    def fill(self, slots: Slots) -> Slots:
        return amended(slots, self.settings)

    def explain(self) -> Iterable[Rule]:
        return (pools.explained(name, pool) for name, pool in self.pools.items())

    def sheet_changed(self, play: Play, character: Character) -> None:
        pools.stock(play, self.pools, [character])

    @steady
    def react(self, play: Play, event: events.Event) -> None:
        if isinstance(event, events.PeriodBegan):
            pools.stock(play, self.pools, play.state.characters.values())
            pools.refill(play, self.pools, event.period)

    def offers(self, desk: Desk, subject: Subject) -> Iterable[Offer]:
        return pools.offers(desk, subject, self.pools)

    def badges(self, view: State, subject: Subject) -> Iterable[Badge]:
        return pools.badges(view, subject, self.pools)

    def summary(self, state: State, character: Character | None) -> Mapping[str, object]:
        return {"pools": pools.held(state, character, self.pools)}
