import pytest


@pytest.fixture
def foggy(core):
    core.add_aspect(text="Fog")
    return core


def test_a_failed_new_advantage_makes_nothing(core):
    core.win_by(-1, "create_advantage", "Vera", aspect="Cover", choosing="fail")
    assert "Cover" not in core.aspects


def test_a_failed_new_advantage_may_appear_for_the_opponent_to_use(core):
    core.win_by(-1, "create_advantage", "Vera", aspect="Cover", target="Warden", choosing="opponent_invoke")
    assert core.invokes_on("Cover") == {"Warden": 1}


def test_a_tied_new_advantage_is_one_boost_and_no_lasting_aspect(core):
    core.win_by(0, "create_advantage", "Vera", aspect="Cover", target="Warden")
    assert core.of("Vera")["boosts"] == 1
    assert core.state.aspects[core.id_of("Cover")].kind == "boost"


@pytest.mark.parametrize(("shifts", "invokes"), [(1, 1), (2, 1), (3, 2)])
def test_a_new_advantage_has_one_free_invoke_or_two_with_style(core, shifts, invokes):
    core.win_by(shifts, "create_advantage", "Vera", aspect="Cover")
    assert core.invokes_on("Cover") == {"Vera": invokes}


def test_a_new_advantage_can_go_on_a_character(core):
    core.win_by(1, "create_advantage", "Vera", aspect="Dazzled", target="Warden", owner="Warden")
    assert core.state.aspects[core.id_of("Dazzled")].owner == core.sheet("Warden").id


@pytest.mark.parametrize(("shifts", "held"), [(-1, {"GM": 1}), (0, {"Vera": 1}), (2, {"Vera": 1}), (3, {"Vera": 2})])
def test_work_on_an_aspect_in_play_pays_only_in_free_invokes(foggy, shifts, held):
    foggy.win_by(shifts, "create_advantage", "Vera", aspect="Fog")
    assert (foggy.invokes_on("Fog"), foggy.of("Vera")["boosts"]) == (held, 0)


@pytest.mark.parametrize(("shifts", "invokes"), [(0, 1), (3, 2)])
def test_a_tie_or_better_finds_a_hidden_aspect(seated, shifts, invokes):
    seated.win_by(shifts, "create_advantage", "Vera", discover=True, target="Warden")
    seated.tap("Reveal Takes Bribes")
    assert seated.invokes_on("Takes Bribes") == {"Vera": invokes}
    assert seated.id_of("Takes Bribes") in seated.seen_by("Ann").aspects


def test_the_gm_can_make_up_what_is_found(core):
    core.win_by(1, "create_advantage", "Vera", discover=True)
    core.choose(text="Loose Flagstone")
    assert core.invokes_on("Loose Flagstone") == {"Vera": 1}


def test_a_failed_search_leaves_the_aspect_hidden(seated):
    seated.win_by(-1, "create_advantage", "Vera", discover=True, target="Warden")
    assert not seated.offered("Ann", do="choose")
    seated.choose()
    assert seated.id_of("Takes Bribes") not in seated.seen_by("Ann").aspects


def test_its_owner_may_reveal_it_to_take_a_free_invoke(core):
    core.win_by(-1, "create_advantage", "Vera", aspect="Takes Bribes", target="Warden", choosing="opponent_invoke")
    assert core.invokes_on("Takes Bribes") == {"Warden": 1}
    assert "Takes Bribes is revealed." in core.log()


def test_a_situation_aspect_ends_with_its_scene_and_a_game_aspect_does_not(foggy):
    foggy.add_aspect(text="The War Drags On", kind="game")
    foggy.end_scene()
    assert "Fog" not in foggy.aspects
    assert "The War Drags On" in foggy.aspects


def test_an_aspect_that_is_kept_lasts_no_longer_than_the_session(foggy):
    foggy.start_scene(keep="Fog")
    assert "Fog" in foggy.aspects
    foggy.end_scene(keep="Fog")
    foggy.end_session()
    assert "Fog" not in foggy.aspects
