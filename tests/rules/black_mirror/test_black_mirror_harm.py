import pytest

from fatewright.errors import Malformed, Refused

SEVERE = {"consequences": {"severe": "Unrated Nobody"}}


@pytest.mark.parametrize("rating", range(7))
def test_there_is_one_track_of_three_boxes_whatever_the_sheet_says(episode, rating):
    episode.add_character(name="Ox", skills={"Physique": rating}, good_at=["Physique", "Will"])
    assert episode.boxes("Ox") == {"stress": [1, 2, 3]}
    assert [slot.soaks for slot in episode.sheet("Ox").slots] == [2, 4, 6]


def test_a_hit_of_any_kind_marks_one_box(episode):
    episode.hit("Noor", 3, by="Auditor", harm="mental")
    with pytest.raises(Refused, match="at most 1 stress box"):
        episode.absorb(by="Noor", stress=[1, 2])
    episode.tap("The 3 box", "Ann")
    assert episode.of("Noor")["stress"] == [3]


def test_mild_and_moderate_consequences_heal_by_themselves(episode):
    episode.impose(target="Noor", consequences={"mild": "Queasy", "moderate": "Sleepless"})
    episode.next_session()
    assert episode.of("Noor")["consequences"] == ["Sleepless"]
    episode.end_session()
    assert episode.of("Noor")["consequences"] == []


@pytest.mark.parametrize("aspect", ["Ratings Analyst", "Craves Approval", "Raised by a Feed"])
def test_a_severe_consequence_overwrites_any_aspect_and_gives_a_free_invoke(episode, aspect):
    episode.hit("Noor", 6, by="Auditor")
    with pytest.raises(Refused, match="replaces an aspect"):
        episode.absorb(by="Noor", **SEVERE)
    episode.tap("A severe consequence", "Ann", **SEVERE, overwrite=aspect)
    assert aspect not in episode.of("Noor")["aspects"]
    assert episode.invokes_on("Unrated Nobody") == {"Auditor": 1}


def test_a_severe_consequence_counts_towards_conceding(episode):
    episode.start_conflict(sides=[["Auditor"], ["Noor"]])
    episode.hit("Noor", 6, by="Auditor")
    episode.absorb(by="Noor", **SEVERE, overwrite="Raised by a Feed")
    episode.concede(by="Noor")
    assert episode.of("Noor")["fate_points"] == 5


@pytest.mark.parametrize("themed", [False, True])
def test_there_is_one_severe_or_extreme_consequence_a_session_and_its_words_stay(episode, themed):
    episode.hit("Noor", 6, by="Auditor")
    episode.absorb(by="Noor", **SEVERE, overwrite="Ratings Analyst", themed=themed)
    episode.edit_character(target="Noor", notes="An edit refits the slots.")
    episode.hit("Noor", 6, by="Auditor")
    with pytest.raises(Refused, match="no free severe"):
        episode.absorb(by="Noor", consequences={"severe": "Hollow"}, overwrite="Craves Approval")
    episode.cancel()
    episode.next_session()
    assert episode.of("Noor")["aspects"][0] == "Unrated Nobody"
    assert [(slot.soaks, slot.aspect) for slot in episode.sheet("Noor").slots] == [(2, None), (4, None), (6, None)]


@pytest.mark.parametrize(("aspect", "themed"), [("Ratings Analyst", False), ("Craves Approval", True)])
def test_it_soaks_eight_only_when_it_is_themed_and_replaces_the_high_concept(episode, aspect, themed):
    episode.hit("Noor", 8, by="Auditor")
    with pytest.raises(Refused, match="covers 6 of 8"):
        episode.absorb(by="Noor", **SEVERE, overwrite=aspect, themed=themed)
    episode.absorb(by="Noor", **SEVERE, overwrite="Ratings Analyst", themed=True)
    assert episode.of("Noor")["hit"] == 0


def test_the_extreme_form_is_offered_for_the_high_concept_alone(episode):
    episode.hit("Noor", 8, by="Auditor")
    offer = episode.offered("Ann")["An extreme consequence"]
    assert [label for _, label in offer.asks[0].options] == ["Ratings Analyst"]
    assert "GM agrees" in offer.note
    episode.tap(offer, "Ann", consequences={"extreme": "Unrated Nobody"})
    assert episode.state.aspects[episode.id_of("Unrated Nobody")].role == "high_concept"


@pytest.mark.parametrize(("size", "out"), [(17, None), (18, "taken_out")])
def test_a_hit_waits_as_long_as_the_extreme_form_could_cover_it(episode, size, out):
    episode.hit("Noor", size, by="Auditor")
    assert episode.of("Noor")["out"] == out


def test_the_two_forms_cannot_both_be_taken(episode):
    episode.hit("Noor", 14, by="Auditor")
    with pytest.raises(Refused, match="exactly one"):
        episode.absorb(by="Noor", consequences={"severe": "A", "extreme": "B"}, overwrite="Ratings Analyst")


def test_conditions_cannot_replace_these_consequences(episode_with):
    with pytest.raises(Malformed, match="Conditions cannot be played with Black Mirror"):
        episode_with("conditions")
