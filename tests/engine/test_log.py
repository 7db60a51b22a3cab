import pytest


@pytest.fixture
def told(core):
    """The lines since the table was set."""
    start = len(core.log())
    return lambda: core.log()[start:]


def test_a_fight_reads_as_a_story(core, told):
    core.start_conflict(sides=[["Bram"], ["Warden"]])
    core.attack(by="Warden", using="Fight", dice="+0+-", target="Bram")
    core.defend(by="Bram", using="Fight", dice=0)
    core.invoke(by="Warden", aspect="Bad Knee")
    core.resolve()
    core.choose(option="boost")
    core.absorb(by="Bram", stress=1, consequences={"mild": "Split Lip"})
    core.concede(by="Bram")
    core.start_scene(name="The Cells")
    assert told() == [
        "A physical conflict: Bram against Warden",
        "Warden's turn.",
        "Warden attacks Bram.",
        "Warden rolls Superb (+5): Fight +4, typed dice +1 [+ 0 + −].",
        "Bram defends with Good (+3): Fight +3, typed dice +0.",
        "Warden invokes Bad Knee for +2.",
        "The GM's pool: 2 → 1 (invoke).",
        "Bram will gain 1 fate point when the scene ends.",
        "Warden hits Bram by 4, with style.",
        "Bram's turn.",
        "Warden chooses: a 3-shift hit and a boost.",
        "Warden gains a boost: Momentum.",
        "Bram takes a hit of 3.",
        "Bram marks a physical box worth 1.",
        "Bram takes Split Lip (mild consequence).",
        "Warden gains 1 free invoke on Split Lip.",
        "Bram will gain 2 fate points when the conflict ends.",
        "Bram concedes.",
        "The conflict ends.",
        "Bram's fate points: 3 → 5 (concession).",
        "The scene ends.",
        "Bram's fate points: 5 → 6 (invoked against them).",
        "Scene 2: The Cells",
        "The GM's pool: 1 → 2 (new scene).",
    ]


def test_a_roll_against_a_number_says_who_helped_whom(core, told):
    core.create_advantage(by="Vera", using="Notice", dice=-1, aspect="Exposed", owner="Warden", helpers="Bram")
    core.invoke(by="Warden", aspect="Proud")
    core.resolve()
    assert [line for line in told() if "→" not in line] == [
        "Vera tries to create Exposed on Warden, against Average (+1), with help from Bram.",
        "Vera rolls Good (+3): Notice +3, teamwork +1, typed dice −1.",
        "Warden invokes Proud for +2 to the difficulty.",
        "Vera ties.",
        "Vera gains a boost: Exposed.",
    ]


def test_a_contest_gives_the_totals_and_the_score(core, told):
    core.start_contest(sides=[["Vera"], ["Warden"]])
    core.exchange(Vera=3, Warden=0)
    assert told()[-3:] == [
        "The exchange is settled: Vera +3, Warden +0.",
        "Vera scores 2 victories (2–0).",
        "Exchange 2",
    ]


def test_a_compel_gives_its_complication(core, told):
    core.compel(target="Bram", aspect="Bad Knee", complication="It gives way on the stairs")
    core.accept()
    assert told() == [
        "The GM compels Bram with Bad Knee: It gives way on the stairs.",
        "Bram accepts the compel.",
        "Bram's fate points: 3 → 4 (compel).",
    ]


def test_numbers_set_by_hand_are_logged(dry):
    dry.set_pool(target="Pip", count=5)
    dry.edit_aspect(aspect="Good Cook", competence=4)
    assert dry.log()[-2:] == ["Pip's fate points: 3 → 5 (by hand).", "Good Cook: competence set to 4."]


def test_old_lines_keep_the_names_of_their_day(core, told):
    core.mark_box(target="Vera", track="mental", box=2)
    core.edit_character(target="Vera", name="Nadia")
    assert told() == ["Vera marks a mental box worth 2.", "Vera is now called Nadia."]
