"""The beginning and end of periods, and what lapses with them."""

from fatewright.engine.core.play import Play
from fatewright.engine.effects.harm import heal
from fatewright.model import events as e
from fatewright.model.cast import Period


def end_period(play: Play, period: Period, *, rest: bool = True) -> None:
    play.emit(e.PeriodEnded(period))
    # A mark for a shorter period lapses too, though that period never began.
    lapsed = list(Period)[: list(Period).index(period) + 1] if period is Period.SCENE else [period]
    for mark in play.state.marks.values():
        if mark.until in lapsed:
            play.emit(e.MarkCleared(mark), "lapse")
    heal(play, period, rest=rest)


def end_exchange(play: Play) -> None:
    if Period.EXCHANGE in play.state.running:
        end_period(play, Period.EXCHANGE)


def next_exchange(play: Play) -> None:
    end_exchange(play)
    play.emit(e.PeriodBegan(Period.EXCHANGE))
