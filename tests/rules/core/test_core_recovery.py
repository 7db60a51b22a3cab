import pytest

from fatewright.errors import Refused


def hurt(table, severity):
    table.impose(target="Vera", consequences={severity: "Hurt"})


def treat(table, dice=4):
    table.treat(by="Bram", target="Vera", using="Empathy", consequence="Hurt", dice=dice)
    table.resolve()


def still_hurt(table):
    return table.of("Vera")["consequences"] == ["Hurt"]


@pytest.mark.parametrize(("severity", "difficulty"), [("mild", 2), ("moderate", 4), ("severe", 6)])
@pytest.mark.parametrize(("healer", "harder"), [("Bram", 0), ("Vera", 2)])
def test_treatment_is_as_hard_as_the_harm_and_harder_on_yourself(core, severity, difficulty, healer, harder):
    hurt(core, severity)
    core.tap(core.offered(do="treat", by=core.sheet(healer).id)["Treat Vera's Hurt"])
    assert core.roll["against"] == difficulty + harder


def test_treatment_needs_calm(core):
    hurt(core, "mild")
    core.start_conflict(sides=[["Bram"], ["Warden"]], first="Bram")
    with pytest.raises(Refused, match="needs calm"):
        treat(core)


def test_success_rewords_the_consequence_and_the_slot_stays_filled(core):
    hurt(core, "mild")
    core.treat(by="Bram", target="Vera", consequence="mild", dice=3, becomes="Bandaged")
    core.resolve()
    assert core.of("Vera")["consequences"] == ["Bandaged"]


def test_a_tie_starts_recovery_at_a_minor_cost(core):
    hurt(core, "mild")
    treat(core, dice=0)
    assert core.log()[-2:] == [
        "It comes at a minor cost to Bram: the GM says what.",
        "Hurt is healing, and clears when scene 2 ends.",
    ]


def test_an_untreated_consequence_never_clears(core):
    hurt(core, "mild")
    treat(core, dice=-1)
    for _ in range(3):
        core.next_session()
    assert still_hurt(core)


@pytest.mark.parametrize(
    ("severity", "ending"),
    [
        ("mild", {"do": "end_scene"}),
        ("moderate", {"do": "end_session"}),
        ("severe", {"do": "end_session", "scenario": True}),
    ],
)
def test_treated_harm_clears_after_one_whole_scene_session_or_scenario(core, severity, ending):
    hurt(core, severity)
    treat(core)
    core.do(ending)
    core.start_scene()
    assert still_hurt(core)
    core.do(ending)
    assert not still_hurt(core)


def test_no_roll_treats_an_extreme_consequence(core):
    core.impose(target="Vera", consequences={"extreme": "Hurt"}, overwrite="Never Sleeps")
    with pytest.raises(Refused, match="No roll treats"):
        treat(core)


def test_magic_can_skip_the_roll_but_not_the_wait(core):
    hurt(core, "mild")
    core.tap("Start recovery with no roll")
    core.start_scene()
    assert still_hurt(core)
    core.end_scene()
    assert not still_hurt(core)


def test_magic_can_make_a_consequence_milder(core):
    hurt(core, "severe")
    core.tap("Make it milder")
    assert [slot.severity for slot in core.sheet("Vera").slots if slot.aspect] == ["moderate"]
