import pytest


@pytest.mark.parametrize(("held", "after"), [(1, 3), (5, 5)])
def test_a_new_session_tops_fate_points_up_to_refresh(core, held, after):
    core.set_pool(target="Vera", count=held)
    core.next_session()
    assert core.points("Vera") == after


def test_a_new_scenario_sets_them_to_refresh_even_at_a_loss(core):
    core.set_pool(target="Vera", count=5)
    core.end_session()
    core.tap("Start a session", scenario=True)
    assert core.points("Vera") == 3


def test_each_scene_gives_the_gm_one_point_for_each_player_character_present(core):
    core.set_pool(count=7)
    core.edit_character(target="Bram", present=False)
    core.start_scene()
    assert core.pool == 1


def test_all_npcs_spend_from_the_one_pool(core):
    core.add_npc(line="Thug, Fight +1, Big")
    core.overcome(by="Warden", invokes=[{"aspect": "Proud"}])
    core.overcome(by="Thug", invokes=[{"aspect": "Big"}])
    assert core.pool == 0


def test_an_npc_who_accepts_a_compel_adds_to_the_pool_at_once(core):
    core.compel(by="Vera", target="Warden", aspect="Proud")
    core.accept(by="Warden")
    assert core.pool == 3


def test_a_compel_that_ends_the_scene_pays_into_the_next(core):
    core.compel(by="Vera", target="Warden", aspect="Proud")
    core.accept(by="Warden", carry=True)
    core.start_scene()
    assert core.pool == 3


def test_an_npcs_concession_pays_into_the_next_scene_or_one_that_the_gm_saves_it_for(core):
    core.start_conflict(sides=[["Vera"], ["Warden"]])
    core.concede(by="Warden")
    core.tap("On to a new scene", hold_owed=True)
    assert core.pool == 2
    core.start_scene()
    assert core.pool == 3


def test_an_invoke_against_an_npc_pays_into_the_next_scene(core):
    core.win_by(1, "overcome", "Vera", target="Warden", invokes=[{"aspect": "Proud"}])
    assert core.pool == 2
    core.start_scene()
    assert core.pool == 3
