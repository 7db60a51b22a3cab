import pytest

from fatewright.errors import Ambiguous, NotFound


def test_a_name_is_found_in_any_case_and_spacing(core):
    core.add_aspect(text="Müller’s  Mill")
    core.remove_aspect(aspect="müller's mill")
    assert "Müller’s  Mill" not in core.aspects


def test_a_near_miss_is_answered_with_the_likely_name(core):
    with pytest.raises(NotFound, match="Did you mean “Vera”"):
        core.overcome(by="Verra")


def test_two_aspects_with_the_same_words_are_told_apart_by_their_owners(core):
    for owner in ("Vera", "Bram"):
        core.add_aspect(text="Soaked", owner=owner)
    with pytest.raises(Ambiguous, match=r"Soaked \(Vera\) or Soaked \(Bram\)"):
        core.remove_aspect(aspect="Soaked")
    core.remove_aspect(aspect="Soaked (Bram)")
    assert core.state.aspects[core.id_of("Soaked")].owner == core.sheet("Vera").id


def test_of_two_like_npcs_the_one_that_is_tapped_rolls(core):
    for rating in (1, 2):
        core.add_npc(line=f"Guard, Notice +{rating}")
    second = list(core.state.characters)[-1]
    core.tap(core.offered(by=second, using=["Notice"])["Roll against Average (+1)"], dice=0)
    assert core.roll["total"] == 2
