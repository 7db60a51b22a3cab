from random import Random

import pytest

from fatewright.dice.expression import throw
from fatewright.errors import Malformed


@pytest.mark.parametrize(
    ("expression", "low", "high"), [("2dF+2", 0, 4), ("d6 − 1", 0, 5), ("1d4-1d4", -3, 3), ("2D3", 2, 6)]
)
def test_an_expression_reaches_every_total_in_its_range(expression, low, high):
    rng = Random(1)
    assert {throw(expression, rng).total for _ in range(300)} == set(range(low, high + 1))


@pytest.mark.parametrize(
    ("expression", "why"),
    [
        ("", "not a dice"),
        ("3", "not a dice"),
        ("2d6*2", "not a dice"),
        ("101d6", "too many"),
        ("0d6", "at least one"),
        ("d1", "2 to"),
    ],
)
def test_a_bad_expression_says_why(expression, why):
    with pytest.raises(Malformed, match=why):
        throw(expression, Random(1))
