import pytest

from fatewright.errors import Refused


def competence(table, text):
    return int(table.badges(table.state.aspects[table.id_of(text)])[0])


@pytest.fixture
def minor(dry):
    dry.impose(target="Pip", condition="Weary")
    dry.add_stunt(target="Pip", name="Old Trick")
    dry.milestone(size="minor")
    return dry


@pytest.mark.parametrize(
    ("do", "answers", "key", "becomes"),
    [
        ("shake_off", {}, "conditions", []),
        ("exchange_stunt", {"name": "New Trick"}, "stunts", ["New Trick"]),
        ("buy_stunt", {"name": "New Trick"}, "stunts", ["Old Trick", "New Trick"]),
    ],
)
def test_a_minor_milestone_buys_one_benefit(minor, do, answers, key, becomes):
    (offer,) = minor.offered(do=do, by=minor.sheet("Pip").id).values()
    minor.tap(offer, **answers)
    assert (minor.of("Pip")[key], minor.of("Pip")["refresh"]) == (becomes, 3)
    with pytest.raises(Refused, match="no minor change to spend"):
        minor.rewrite_aspect(by="Pip", aspect="Good Cook", text="Great Cook")


def test_two_competences_can_swap_but_not_the_high_concepts(minor):
    with pytest.raises(Refused, match="keeps its competence"):
        minor.swap_competences(by="Pip", first="Halfling Burglar", second="Good Cook")
    minor.tap("Swap them", first="Lucky Charm", second="Good Cook")
    assert (competence(minor, "Lucky Charm"), competence(minor, "Good Cook")) == (1, 2)


def test_a_rewritten_aspect_keeps_its_competence_and_its_stunts(minor):
    minor.add_stunt(target="Pip", name="Charmed", bonus=2, using="Lucky Charm")
    minor.rewrite_aspect(by="Pip", aspect="Lucky Charm", text="Card Sharp")
    minor.overcome(by="Pip", using="Card Sharp", dice=0, stunts="Charmed")
    assert minor.roll["total"] == 4


def test_a_minor_milestone_does_not_rewrite_the_high_concept(minor):
    with pytest.raises(Refused, match="no new high concept"):
        minor.rewrite_aspect(by="Pip", aspect="Halfling Burglar", text="Guild Master")


def test_a_major_milestone_gives_each_of_its_benefits_once(dry):
    for name in ("One", "Two"):
        dry.add_stunt(target="Pip", name=name)
    dry.milestone(size="major")
    assert dry.of("Pip")["refresh"] == 4
    dry.buy_stunt(by="Pip", name="Three")
    dry.tap("Good Cook to +2")
    dry.rewrite_aspect(by="Pip", aspect="Halfling Burglar", text="Guild Master")
    dry.rewrite_aspect(by="Pip", aspect="Good Cook", text="Great Cook")
    assert (dry.of("Pip")["refresh"], competence(dry, "Great Cook")) == (3, 2)
    left = dry.offered(by=dry.sheet("Pip").id).values()
    assert not [offer for offer in left if offer.group.startswith("Milestone")]


def test_the_high_concept_rises_only_once_another_equals_it_and_none_may_pass_it(dry):
    dry.milestone(size="major")
    dry.milestone(size="major")
    with pytest.raises(Refused, match="only when another competence equals it"):
        dry.raise_competence(by="Pip", aspect="Halfling Burglar")
    dry.raise_competence(by="Pip", aspect="Lucky Charm")
    with pytest.raises(Refused, match="No competence may pass"):
        dry.raise_competence(by="Pip", aspect="Lucky Charm")
    dry.raise_competence(by="Pip", aspect="Halfling Burglar")
    assert competence(dry, "Halfling Burglar") == 4
