import pytest
from seated import Seated

from fatewright.errors import Refused


def points(table, *names):
    return tuple(table.of(name)["fate_points"] for name in names or ("Noor", "Eli"))


@pytest.mark.parametrize(("noor", "eli", "then"), [(9, 5, (4, 3)), (0, 1, (3, 4)), (2, 2, (4, 4))])
def test_every_leader_starts_the_next_session_with_four_and_nothing_else_carries_over(episode, noor, eli, then):
    episode.set_pool(target="Noor", count=noor)
    episode.set_pool(target="Eli", count=eli)
    episode.set_pool(count=20)
    episode.next_session()
    assert points(episode) == then


def test_what_is_owed_is_paid_before_the_count(episode):
    episode.overcome(by="Eli", using="Crowds", dice=1, difficulty=0)
    episode.end_session()
    assert (episode.summary()["bonus_points"], episode.badges()) == (["Bob"], ["Bonus point: Bob"])


def test_a_character_who_died_and_left_still_counts(episode):
    episode.set_pool(target="Noor", count=5)
    episode.set_out(target="Noor")
    episode.edit_character(target="Noor", present=False)
    episode.end_session()
    assert episode.summary()["bonus_points"] == ["Ann"]


@pytest.fixture
def ann_leads(episode):
    episode.set_pool(target="Noor", count=5)
    episode.end_session()
    return episode


def test_the_bonus_goes_to_the_persons_new_character(ann_leads):
    ann_leads.send("Ann", "add_character", name="Vik")
    ann_leads.start_session()
    assert points(ann_leads, "Noor", "Vik") == (3, 4)


def test_the_bonus_waits_until_the_person_has_a_character(ann_leads):
    ann_leads.remove_character(target="Noor")
    ann_leads.start_session()
    ann_leads.start_scene()
    ann_leads.add_character(name="Vik")
    ann_leads.send("Ann", "take_character", target="Vik")
    assert points(ann_leads, "Vik") == (4,)


def test_the_bonus_follows_a_change_of_character_in_the_first_scene_only(ann_leads):
    ann_leads.start_session()
    ann_leads.send("Ann", "add_character", name="Vik")
    ann_leads.start_scene()
    ann_leads.send("Ann", "add_character", name="Late")
    assert points(ann_leads, "Noor", "Vik", "Late") == (3, 4, 3)


def test_a_spent_bonus_does_not_follow(ann_leads):
    ann_leads.start_session()
    ann_leads.set_pool(target="Noor", count=3)
    ann_leads.send("Ann", "add_character", name="Vik")
    assert points(ann_leads, "Noor", "Vik") == (3, 3)


def test_where_nobody_is_seated_the_character_keeps_the_bonus():
    table = Seated("black-mirror", [{"name": "Noor", "fate_points": 6}, {"name": "Eli"}])
    table.next_session()
    assert points(table) == (4, 3)


def test_outside_serial_play_the_gm_and_the_theme_stay(episode):
    episode.next_session()
    assert (episode.gm, episode.summary()["theme"]) == ("The GM", "Everyone Is Scored")


@pytest.fixture
def series(episode_with):
    return episode_with(serial=True)


def test_the_gms_seat_goes_round_and_each_sets_a_new_theme(series):
    assert series.badges() == ["Next GM: Ann"]
    seats = []
    for _ in range(3):
        series.next_session()
        series.tap("Set the theme", text=f"Theme of {series.gm}")
        seats.append(series.gm)
    assert seats == ["Ann", "Bob", "The GM"]


def test_the_outgoing_gm_can_name_the_next(series):
    series.tap("End the session", next_gm="Bob")
    assert series.gm == "Bob"


@pytest.fixture
def ann_presides(series):
    series.set_pool(target="Noor", count=5)
    series.next_session()
    return series


def test_an_incoming_gm_holds_the_bonus_outside_the_pool_until_they_use_it(ann_presides):
    ann_presides.start_scene()
    assert (ann_presides.summary()["gm"]["fate_points"], points(ann_presides)) == (2, (3, 3))
    ann_presides.tap("Use your bonus point", "Ann")
    assert ann_presides.summary()["gm"]["fate_points"] == 3
    with pytest.raises(Refused, match="no bonus point"):
        ann_presides.spend_bonus()


def test_the_gms_bonus_lapses_with_the_session_and_their_idle_character_does_not_compete(ann_presides):
    ann_presides.set_pool(target="Eli", count=0)
    ann_presides.end_session()
    assert ann_presides.summary()["bonus_points"] == ["Bob"]
