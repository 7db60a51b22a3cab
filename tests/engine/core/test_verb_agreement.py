import pytest

from fatewright.engine.core.verb_agreement import agreeing, does
from fatewright.model.cast import Character


def named(name, members=3):
    return Character(id="#c1", name=name, members=members)


@pytest.mark.parametrize(
    ("name", "one", "several"),
    [
        ("Thugs", "defends with Fight", "defend with Fight"),
        ("Toll Guards", "is taken out", "are taken out"),
        ("Spearmen", "tries to overcome", "try to overcome"),
        ("Knights of the Moor", "misses", "miss"),
        ("Townsfolk", "goes next", "go next"),
        ("Thugs", "ties with Vera", "tie with Vera"),
        ("Thugs", "uses Fight", "use Fight"),
        ("Thugs", "can invoke", "can invoke"),
    ],
)
def test_a_group_with_a_plural_name_takes_a_plural_verb(name, one, several):
    assert does(named(name), one) == f"{name} {several}"


@pytest.mark.parametrize("one", [named("Angry Mob"), named("Chorus"), named("Pack of Wolves"), named("Silas", None)])
def test_anyone_else_takes_a_singular_one(one):
    assert does(one, "defends") == f"{one.name} defends"


def test_a_plural_owns_with_an_apostrophe_alone():
    assert [agreeing(named(name), "'s turn.") for name in ("Thugs", "Spearmen")] == ["' turn.", "'s turn."]
