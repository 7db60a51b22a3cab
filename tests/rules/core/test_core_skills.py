import pytest

from fatewright.errors import Refused
from fatewright.rules.common.core_data import SKILLS


def allowed(table, do, name):
    offers = table.offered(do=do, by=table.sheet(name).id).values()
    return {offer.command.using[0] for offer in offers if offer.command.using and not offer.blocked}


def test_all_eighteen_skills_overcome_and_create_advantages(core):
    for skill in SKILLS:
        core.win_by(1, "overcome", "Vera", using=skill)
        core.win_by(1, "create_advantage", "Vera", using=skill, aspect="Edge")
    assert core.invokes_on("Edge") == {"Vera": 18}


@pytest.mark.parametrize("skill", sorted({*SKILLS} - {"Fight", "Shoot", "Provoke"}))
def test_only_fight_shoot_and_provoke_attack(core, skill):
    with pytest.raises(Refused, match="does not attack without a stunt"):
        core.attack(by="Vera", using=skill, target="Warden")


@pytest.mark.parametrize(
    ("skill", "stopped_by"),
    [("Fight", {"Athletics", "Fight", "Drive"}), ("Shoot", {"Athletics", "Drive"}), ("Provoke", {"Will"})],
)
def test_each_attack_has_the_skills_that_stop_it(core, skill, stopped_by):
    core.attack(by="Warden", using=skill, target="Vera")
    assert allowed(core, "defend", "Vera") == stopped_by


def test_seven_skills_do_not_defend_even_against_an_advantage(core):
    core.create_advantage(by="Warden", using="Deceive", target="Vera", aspect="Fooled")
    never = {"Burglary", "Crafts", "Investigate", "Lore", "Resources", "Provoke", "Shoot"}
    assert allowed(core, "defend", "Vera") == {*SKILLS} - never


@pytest.mark.parametrize(("skill", "track"), [("Fight", "physical"), ("Shoot", "physical"), ("Provoke", "mental")])
def test_provoke_does_mental_harm_and_the_others_physical(core, skill, track):
    core.hit("Vera", 1, by="Warden", using=skill)
    core.absorb(by="Vera", stress=1)
    assert core.of("Vera")["tracks"][track] == [1]


def test_the_gm_can_let_any_skill_attack(core):
    core.attack(by="Vera", using="Drive", dice=1, target="Warden", force=True)
    assert core.roll["total"] == 1
