"""How a part tells the odds that one of its hooks needs no playing out."""

from collections.abc import Callable
from typing import TypeVar

H = TypeVar("H", bound=Callable[..., object])

_MARK = "_steady"


def steady(hook: H) -> H:
    """Promise that a hook does the same all through a plain fight: two characters who only attack, defend and invoke.

    One that answers a question may read the sheets and the roll's totals and invokes,
    but not the dice, harm, points or the clock. One that acts must do nothing there.
    A fight under a hook with no such promise is simulated, not solved.
    """
    return steady_but("")(hook)


def steady_but(caveat: str) -> Callable[[H], H]:
    """As `steady`, but for one thing that exact odds leave out. They list the caveat among their assumptions."""

    def marked(hook: H) -> H:
        setattr(hook, _MARK, caveat)
        return hook

    return marked


def caveat_of(hook: Callable[..., object]) -> str | None:
    """None for a hook that promises nothing. The mark is on the function, so an override does not inherit it."""
    caveat: str | None = getattr(hook, _MARK, None)
    return caveat
