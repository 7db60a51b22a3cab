"""One seat's screen."""

from fatewright.screens.cast import Cast
from fatewright.screens.now import Now


class Screen(Cast, Now):
    """Templates are given this and nothing else, and it holds only what the seat may know."""
