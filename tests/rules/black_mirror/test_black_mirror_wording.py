from fatewright.engine.core.view import view
from fatewright.engine.effects import wrapping_up
from fatewright.screens import next_session


def test_the_log_says_why_each_point_that_was_owed_is_paid(episode):
    episode.overcome(by="Noor", using="Driving", dice=4, target="Auditor")
    episode.defend(by="Auditor", dice=-4)
    episode.set_pool(count=1)
    episode.invoke(by="Auditor", aspect="Craves Approval")
    episode.resolve()
    episode.overcome(by="Noor", using="Apologies", dice=4)
    episode.end_scene()
    assert episode.log()[-2:] == [
        "Noor's fate points: 3 → 4 (invoked against them).",
        "Noor's fate points: 4 → 6 (rolled what they are bad at).",
    ]


def test_a_rewritten_aspect_is_never_said_to_heal(episode):
    noor, rules = episode.sheet("Noor").id, episode._game.rules
    episode.hit("Noor", 6, by="Auditor")
    episode.absorb(by="Noor", consequences={"severe": "Unfollowed"}, overwrite="Raised by a Feed")
    (slot,) = (slot for slot in episode.sheet("Noor").slots if slot.aspect)
    assert wrapping_up.outlook(rules, slot) == "These words stay. The slot comes back when session 1 ends."
    episode.end_session()
    kept = [wrapping_up.kept(episode.state, noor, key) for key in (wrapping_up.HEALED, wrapping_up.SCARRED)]
    assert kept == [(), ("Unfollowed",)]


def test_next_sessions_fate_points_count_the_bonus_point(episode):
    episode.set_pool(target="Noor", count=5)
    episode.end_session()
    said = next_session.fate_points(view(episode.state, "Ann"), episode._game.rules, episode.sheet("Noor"))
    episode.start_session()
    assert (said, episode.of("Noor")["fate_points"]) == ("Fate points: 5 now, and 4 next session.", 4)
