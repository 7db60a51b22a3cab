import pytest
from tables import dry_table

from fatewright.errors import Malformed


@pytest.mark.parametrize(("faces", "result"), [([4, 4, 4, 1], -1), ([3, 2, 3, 4], 2), ([2, 5, 2, 4], 0)])
def test_the_lowest_die_gives_the_number_and_its_pair_the_sign(dry, faces, result):
    dry.overcome(by="Pip", dice=faces)
    assert dry.roll["dice"] == result


def test_a_five_stands(dry):
    dry.overcome(by="Pip", dice=[5, 6, 6, 6])
    assert dry.roll["dice"] == 5


def test_a_table_can_roll_fives_again():
    table = dry_table(reroll_fives=True)
    with pytest.raises(Malformed, match="Roll again"):
        table.overcome(by="Pip", dice=[6, 6, 5, 5])


@pytest.mark.parametrize(
    ("dice", "faces", "result"), [("4df", "+++0", 3), ("4d6", [1, 2, 4, 6], -1), ("4d6-pips", [1, 2, 4, 6], 0)]
)
def test_fate_dice_or_either_reading_of_four_d6_will_do(dice, faces, result):
    table = dry_table(dice=dice)
    table.overcome(by="Pip", dice=faces)
    assert table.roll["dice"] == result
