import pytest

from fatewright.dice.ladder import LADDER, LONG_LADDER, Ladder


def test_the_ladder_runs_from_terrible_to_legendary():
    words = "Terrible Poor Mediocre Average Fair Good Great Superb Fantastic Epic Legendary"
    assert [LADDER.word(value) for value in range(-2, 9)] == words.split()


def test_values_off_either_end_have_only_a_number():
    assert [LADDER.name(value) for value in (-3, 3, 9)] == ["−3", "Good (+3)", "+9"]
    assert LONG_LADDER.name(-3) == "Catastrophic (−3)"


@pytest.mark.parametrize("text", ["3", "+3", "good", "Good (+3)", " Good +3 "])
def test_a_rating_is_a_number_a_word_or_both(text):
    assert LADDER.read(text) == 3


def test_a_house_ladder_may_have_several_words_on_a_rung():
    assert Ladder(0, ("Meh", "Not Bad")).read("not bad (+1)") == 1


@pytest.mark.parametrize(
    ("text", "why"),
    [("Good (+2)", "disagrees with itself"), ("Nifty", "not a rating"), ("", "not a rating"), ("d8", "not a rating")],
)
def test_a_rating_that_makes_no_sense_says_why(text, why):
    with pytest.raises(ValueError, match=why):
        LADDER.read(text)
