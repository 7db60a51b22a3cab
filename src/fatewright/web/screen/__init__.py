"""One seat's screen."""

from fatewright.web.screen.cast import Cast
from fatewright.web.screen.now import Now


class Screen(Cast, Now):
    """Templates are given this and nothing else, and it holds only what the seat may know."""
