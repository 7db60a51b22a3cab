import pytest
from tables import BRAM, WARDEN, Playing, core_table

from fatewright.engine.core import catalog
from fatewright.engine.core.desk import Desk
from fatewright.engine.core.inputs import SHEET
from fatewright.engine.moves.characters import builder_offers
from fatewright.engine.rules import load_rules
from fatewright.errors import Malformed, NotFound, Refused


def test_the_rules_change_only_when_nothing_is_open(core):
    core.overcome(by="Vera")
    with pytest.raises(Refused, match="only when nothing is open"):
        core.set_rules(rules=["dry-fate"])


def test_every_setting_is_recorded_defaults_included(core):
    core.set_rules(rules=[{"core": {"dice": "d20"}}])
    assert core.state.rules[0].settings.items() >= {"dice": "d20", "skill_cap": 4}.items()
    core.overcome(by="Vera", dice=[20])
    assert core.roll["dice"] == 4


def test_a_sheet_is_refitted_to_another_base(core):
    core.impose(target="Vera", consequences={"mild": "Cut"})
    core.set_rules(rules=["dry-fate"])
    assert (core.boxes("Vera"), core.of("Vera")["conditions"]) == ({}, ["Cut"])
    assert [slot.aspect for slot in core.sheet("Vera").slots] == [core.id_of("Cut"), None, None]
    core.overcome(by="Vera", using="Ex-Cop", dice=0)
    assert core.roll["total"] == 3


def test_undo_brings_back_the_old_rules(core):
    before = core.state
    core.set_rules(rules=["dry-fate"])
    core.undo()
    assert core.state == before
    core.overcome(by="Vera", using="Shoot", dice=0)
    assert core.roll["total"] == 4


def test_rules_that_cannot_work_change_nothing(core):
    before = core.state
    with pytest.raises(Malformed, match="Keep one"):
        core.set_rules(rules=["core", "dry-fate"])
    assert core.state is before


def house(base="core", **settings):
    return [base, {"house-rules": settings}]


def slots(table, name):
    held = (slot for slot in table.sheet(name).slots if slot.aspect)
    return {table.state.aspects[slot.aspect].text: slot.name or slot.severity for slot in held}


def said(table, seat, name):
    return " ".join(line for line in table.read_by(seat) if line.startswith(f"{name} is fitted"))


def test_the_refusal_names_what_is_open(core):
    core.start_conflict(sides=[["Vera"], ["Warden"]])
    with pytest.raises(Refused, match=r"a conflict is\. End the conflict first"):
        core.set_rules(rules=["condensed"])
    core.end_conflict()
    core.start_contest(sides=[["Vera"], ["Warden"]])
    with pytest.raises(Refused, match="End the contest first"):
        core.set_rules(rules=["condensed"])
    core.end_contest()
    core.compel(target="Vera", aspect="Ex-Cop")
    with pytest.raises(Refused, match="a compel is"):
        core.set_rules(rules=["condensed"])


def test_messages_use_titles_and_a_title_can_be_typed(core):
    assert load_rules(["Fate Core", "Duels", "low-powered"]).warnings[0].startswith("Duels with Low-powered")
    core.set_rules(rules=["dnd-fate"])
    assert "The rules are now D&D/Fate mashup." in core.read_by(core.state.gm)


# Boxes


def test_marks_return_after_stress_free_unless_there_was_a_rest(core):
    core.mark_box(target="Bram", track="physical", box=3)
    core.set_rules(rules=["core", "stress-free"])
    core.set_rules(rules=["core"])
    assert core.of("Bram")["stress"] == [3]
    for rules, rest in (("core stress-free", core.catch_breath), ("dnd-fate", core.end_scene)):
        core.mark_box(target="Bram", track="physical", box=3)
        core.set_rules(rules=rules.split())
        rest()
        core.set_rules(rules=["core"])
        assert core.of("Bram")["stress"] == []


def test_marks_move_to_a_like_track_and_one_cleared_there_stays_clear(core):
    core.mark_box(target="Bram", track="physical", box=2)
    core.mark_box(target="Bram", track="mental", box=1)
    core.set_rules(rules=["accelerated"])
    assert core.of("Bram")["tracks"] == {"stress": [1, 2]}
    core.mark_box(target="Bram", track="stress", box=2, marked=False)
    core.set_rules(rules=["core"])
    assert core.of("Bram")["tracks"] == {"physical": [], "mental": [1]}


def test_a_rating_lowered_and_raised_again_keeps_its_marks_and_its_slot(core):
    core.rate_skill(target="Bram", skill="Physique", rating=5)
    core.mark_box(target="Bram", track="physical", box=4)
    core.impose(target="Bram", consequences={"mild": ["Cut", "Bruise"]})
    before = core.sheet("Bram")
    core.rate_skill(target="Bram", skill="Physique", rating=1)
    assert (core.of("Bram")["stress"], slots(core, "Bram")) == ([], {"Cut": "mild"})
    core.rate_skill(target="Bram", skill="Physique", rating=5)
    assert core.sheet("Bram") == before


def test_a_change_of_tier_and_back_keeps_harm(core):
    core.mark_box(target="Warden", track="mental", box=2)
    core.impose(target="Warden", consequences={"severe": "Broken Leg"})
    before = core.sheet("Warden")
    for tier in ("average", "good", "main"):
        core.edit_character(target="Warden", npc=tier)
    assert core.sheet("Warden") == before


def test_a_sheet_with_its_own_tracks_gets_the_new_rules_usual_ones():
    table = core_table({"name": "Ida", "tracks": [{"name": "physical"}, {"name": "Hunger", "boxes": [1, 1]}]})
    table.set_rules(rules=["accelerated"])
    assert table.boxes("Ida") == {"stress": [1, 2, 3], "Hunger": [1, 1]}


# Slots


def test_consequences_fill_conditions_and_come_back_with_their_recovery(core):
    core.impose(target="Vera", consequences={"mild": "Cut", "severe": "Broken Leg"})
    core.start_recovery(target="Vera", consequence="Broken Leg")
    before = core.sheet("Vera")
    core.set_rules(rules=["core", "conditions"])
    assert slots(core, "Vera") == {"Cut": "Exhausted", "Broken Leg": "Broken"}
    assert core.of("Vera")["conditions"] == ["Cut", "Broken Leg"]
    assert [slot.heals for slot in core.sheet("Vera").slots if slot.name == "Broken"] == [before.slots[2].heals]
    core.set_rules(rules=["core"])
    assert (core.sheet("Vera"), core.of("Vera")["consequences"]) == (before, ["Cut", "Broken Leg"])


def test_what_heals_or_is_treated_under_other_rules_stays_so(core):
    core.impose(target="Vera", consequences={"mild": "Cut", "severe": "Broken Leg"})
    core.set_rules(rules=["core", "conditions"])
    core.clear(target="Vera", condition="Exhausted")
    core.start_recovery(target="Vera", consequence="Broken Leg")
    core.set_rules(rules=["core"])
    assert slots(core, "Vera") == {"Broken Leg": "severe"}
    assert core.sheet("Vera").slots[2].heals


def test_conditions_fill_consequences_and_a_fleeting_one_never_becomes_grave(core):
    core.set_rules(rules=["core", "conditions"])
    core.impose(target="Vera", conditions=["Angry", "Frightened", "Wounded"])
    core.set_rules(rules=["core"])
    assert slots(core, "Vera") == {"Angry": "mild", "Wounded": "moderate"}
    assert "Frightened has no slot, and stays as an aspect." in said(core, core.state.gm, "Vera")
    core.set_rules(rules=["core", "conditions"])
    assert slots(core, "Vera") == {name: name for name in ("Angry", "Frightened", "Wounded")}


def test_harm_with_no_slot_goes_on_healing(core):
    core.impose(target="Vera", consequences={"mild": "Cut", "moderate": "Gash"})
    core.start_recovery(target="Vera", consequence="Gash")
    core.set_rules(rules=house(consequences=[]))
    assert (slots(core, "Vera"), core.of("Vera")["consequences"]) == ({}, ["Cut", "Gash"])
    core.next_session()
    core.next_session()
    core.set_rules(rules=["core"])
    assert (slots(core, "Vera"), core.of("Vera")["consequences"]) == ({"Cut": "mild"}, ["Cut"])


def test_harm_starts_to_heal_only_under_rules_where_it_does_so_by_itself(core):
    core.impose(target="Vera", consequences={"mild": "Cut"})
    core.set_rules(rules=["accelerated"])
    assert core.sheet("Vera").slots[0].heals
    core.set_rules(rules=["condensed"])
    assert not core.sheet("Vera").slots[0].heals


def test_whoever_is_lent_an_npc_does_not_learn_what_harm_overwrote(seated):
    seated.take_character(target="Warden", person="Ann")
    seated.impose(target="Warden", consequences={"extreme": "Maimed"}, overwrite="Takes Bribes")
    seated.milestone(size="major")
    assert "Takes Bribes" in repr(seated.state.marks)
    assert "Takes Bribes" not in repr(seated.seen_by("Ann"))


def test_the_mashup_keeps_damage_across_its_kinds_of_health():
    table = Playing(["dnd-fate"], [{"name": "Hild", "hit_points": 20}], seed=1)
    table.hurt(target="Hild", amount=7)
    table.set_rules(rules=[{"dnd-fate": {"health": "boxes"}}])
    assert sum(table.of("Hild")["stress"]) == 7
    table.hurt(target="Hild", amount=3)
    table.set_rules(rules=["dnd-fate"])
    assert table.of("Hild")["hit_points"] == 10
    table.long_rest()
    table.set_rules(rules=[{"dnd-fate": {"health": "boxes"}}])
    assert table.of("Hild")["stress"] == []


# Refresh, gear and pools


def test_refresh_paid_to_a_hack_comes_back_while_it_is_off(core):
    core.set_rules(rules=["core", {"aspect-effects": {"free_effects": 0}}])
    core.edit_aspect(aspect="Ex-Cop", effect="Flash a badge")
    seen = [core.of("Vera")["refresh"]]
    for hacks in ([], [{"aspect-effects": {"free_effects": 0}}], ["aspect-effects"]):
        core.set_rules(rules=["core", *hacks])
        seen.append(core.of("Vera")["refresh"])
    assert seen == [2, 3, 2, 3]


def test_refresh_follows_the_rules_and_what_the_floor_waived_is_not_paid_back(core):
    for name in "ABC":
        core.add_stunt(target="Vera", name=name)
    seen = []
    for rules in (house(refresh=5), house(refresh={"free_stunts": 0}), ["core"]):
        core.set_rules(rules=rules)
        seen.append(core.of("Vera")["refresh"])
    assert seen == [5, 1, 3]


def test_lost_gear_is_in_play_while_the_hack_is_off(core):
    core.set_rules(rules=["core", "gear-aspects"])
    core.add_aspect(text="Revolver", kind="gear", owner="Vera")
    core.compel(target="Vera", aspect="Revolver", takes_away=True)
    core.accept(by="Vera")
    core.set_rules(rules=["core"])
    assert "Revolver" in core.aspects
    core.set_rules(rules=["core", "gear-aspects"])
    assert "Revolver" not in core.aspects


def test_a_pool_leaves_the_sheet_with_its_rule_and_returns_as_it_was(core):
    before = core.state.pools
    core.set_rules(rules=house(pools={"Grit": 3}))
    core.spend_points(by="Vera", pool="Grit")
    core.set_rules(rules=["core"])
    assert core.state.pools == before
    core.set_rules(rules=house(pools={"Grit": 3}))
    assert core.of("Vera")["pools"] == {"Grit": 2}


# Ratings


def test_a_renamed_skill_takes_its_rating_stunts_and_marks_along_and_back(core):
    core.add_stunt(target="Bram", name="Ox", using="Physique", bonus=2)
    core.mark_box(target="Bram", track="physical", box=3)
    for name in ("Brawn", "Might"):
        core.set_rules(rules=house(skills={"rename": {"Physique": name}}))
        assert core.of("Bram")["skills"] == {"Fight": 3, name: 2, "Empathy": 2, "Notice": 1}
        assert (core.sheet("Bram").stunts[0].using, core.of("Bram")["stress"]) == (name, [3])
    core.rate_skill(target="Bram", skill="Might", rating=3)
    core.set_rules(rules=["core"])
    assert (core.of("Bram")["skills"]["Physique"], core.sheet("Bram").stunts[0].using) == (3, "Physique")


def test_a_skill_that_house_rules_added_can_be_renamed(core):
    core.set_rules(rules=house(skills={"add": ["Witchcraft"]}))
    core.rate_skill(target="Bram", skill="Witchcraft", rating=4)
    core.set_rules(rules=house(skills={"add": ["Witchcraft"], "rename": {"Witchcraft": "Sorcery"}}))
    assert core.of("Bram")["skills"] == BRAM["skills"] | {"Sorcery": 4}


def test_a_hacks_field_follows_a_renamed_skill_even_while_the_hack_is_off(core):
    core.set_rules(rules=["core", "low-powered"])
    core.add_stunt(target="Vera", name="Keen Senses", lifts_cap="Notice")
    core.set_rules(rules=["core"])
    core.set_rules(rules=house(skills={"rename": {"Notice": "Spot"}}))
    assert core.state.mark(core.sheet("Vera").stunts[0].id, SHEET, "lifts_cap") == "Spot"


def test_a_renamed_skill_keeps_the_rules_that_name_it():
    rules = [*house("condensed", skills={"rename": {"Shoot": "Archery", "Notice": "Spot"}}), "duel"]
    table = Playing(rules, [{"name": "Ida", "skills": {"Archery": 4, "Spot": 1}}, WARDEN], seed=1)
    table.start_conflict(sides=[["Ida"], ["Warden"]])
    assert any(line.startswith("Ida rolls") and "Spot +1" in line for line in table.read_by(table.state.gm))
    table.end_conflict()
    for name, borders in (("Yard", []), ("Hall", ["Yard"]), ("Roof", ["Hall"])):
        table.add_zone(name=name, borders=borders)
    table.add_aspect(text="Smoke", zone="Hall", obstacle=True)
    table.move(by="Ida", to="Yard")
    table.move(by="Warden", to="Roof")
    with pytest.raises(Refused, match="needs a clear line"):
        table.attack(by="Ida", using="Archery", target="Warden")


def test_a_removed_skill_cannot_be_rolled_and_the_log_says_what_to_choose(seated):
    seated.add_stunt(target="Vera", name="Dead Eye", using="Shoot", bonus=2)
    seated.set_rules(rules=house(skills={"remove": ["Shoot"]}))
    with pytest.raises(NotFound):
        seated.overcome(by="Vera", using="Shoot")
    told = said(seated, "Ann", "Vera")
    assert "Set aside until the rules have a place for them: Shoot +4." in told
    assert "Choose a skill for Dead Eye." in told
    assert "Still to place: +4, " in told


def test_skills_become_approaches_and_a_raise_goes_back_to_its_skill(seated):
    seated.set_rules(rules=["accelerated"])
    assert seated.of("Bram")["skills"] == {"Forceful": 3, "Careful": 2}
    assert "Forceful +3 from Fight and Physique; Careful +2 from Empathy and Notice." in said(seated, "Ann", "Bram")
    seated.rate_skill(target="Bram", skill="Forceful", rating=4)
    seated.rate_skill(target="Bram", skill="Sneaky", rating=1)
    seated.set_rules(rules=["core"])
    assert seated.of("Bram")["skills"] == BRAM["skills"] | {"Fight": 4, "Stealth": 1}


def test_academics_becomes_lore_and_a_made_up_skill_stays():
    table = Playing(["condensed"], [{"name": "Ida", "skills": {"Academics": 3, "Lore": 1, "Sailing": 2}}], seed=1)
    table.set_rules(rules=["core"])
    assert table.of("Ida")["skills"] == {"Lore": 3, "Sailing": 2}


def test_a_base_without_skills_leaves_none_on_the_sheet(core):
    core.set_rules(rules=["black-mirror"])
    assert (core.of("Vera")["skills"], core.of("Vera")["good_at"]) == ({}, ["Shoot", "Notice", "Investigate"])


def test_an_aspect_whose_slot_is_gone_takes_a_new_one(core):
    core.set_rules(rules=["accelerated"])
    assert [aspect.role for aspect in core.state.aspects_of(core.sheet("Vera").id)] == [
        "high_concept",
        "trouble",
        "free",
    ]


def test_a_nameless_npc_stays_nameless(core):
    core.add_character(name="Thugs", npc="fair", members=4, skills={"Fight": 2})
    seen = []
    for base in ("accelerated", "condensed", "dry-fate", "black-mirror", "core"):
        core.set_rules(rules=[base])
        seen.append(core.sheet("Thugs").npc)
    assert seen == ["mook", "minor", "extra", "mook", "fair"]


def test_ready_made_characters_follow_the_skill_list(core):
    core.set_rules(rules=house(skills={"rename": {"Fight": "Melee"}, "remove": ["Provoke"]}))
    preview = builder_offers.ready_made(Desk(core.state, core._game.rules, core.state.gm))[0]
    assert builder_offers.strengths(preview) == "Melee +4, Will +3, Athletics +2"
    core.add_ready_made(sheet="Captain Idris Vale")
    captain = core.sheet("Captain Idris Vale")
    assert (captain.skills, [stunt.using for stunt in captain.stunts]) == (preview["skills"], [None, "Melee"])
    assert not {"Fight", "Provoke"} & captain.skills.keys()


# NPCs


def test_players_learn_nothing_of_npcs(seated):
    seated.add_character(name="Spy", npc="good", skills={"Fight": 3}, roster=True)
    seated.set_rules(rules=["accelerated"])
    assert "Forceful +4 from Fight" in said(seated, seated.state.gm, "Warden")
    assert not said(seated, "Ann", "Warden")
    assert "Spy" not in repr((seated.read_by("Ann"), seated.seen_by("Ann")))
    assert "set aside" not in repr(seated.seen_by("Ann").marks)


def spies(table, numbers, **sheet):
    for number in numbers:
        table.add_character(name=f"Spy {number}", roster=True, **sheet)


def test_an_archived_npc_is_fitted_when_wanted_from_the_rules_that_it_last_met(seated):
    spies(seated, range(12), npc="good", skills={"Fight": 3, "Shoot": 1})
    seated.set_rules(rules=house(skills={"rename": {"Fight": "Shoot", "Shoot": "Fight"}}))
    spies(seated, range(12, 24), npc="good", skills={"Fight": 3, "Shoot": 1})
    seated.set_rules(rules=["accelerated"])
    wanted = {0: (3, 1), 5: (3, 1), 12: (1, 3)}
    assert {npc.character.name for npc in seated.state.archive.values()} >= {f"Spy {n}" for n in wanted}
    for number, (forceful, quick) in wanted.items():
        name, skills = f"Spy {number}", {"Forceful": forceful, "Quick": quick}
        assert seated.of(name)["skills"] == skills
        assert name not in repr(seated.read_by("Ann"))
        seated.edit_character(target=name, present=True, hidden=False)
        assert (seated.sheet(name).npc, seated.sheet(name).skills) == ("mook", skills)


def test_a_change_of_rules_records_no_more_for_a_bigger_archive(core):
    sizes = []
    for numbers in (range(11), range(11, 40)):
        spies(core, numbers, npc="main", skills={"Fight": 3})
        core.set_rules(rules=["accelerated"])
        sizes.append(len(core._game.steps[-1].entry.facts))
        core.undo()
    assert sizes[0] == sizes[1]


def test_an_npc_archived_under_a_hack_that_is_then_uninstalled_still_returns(core, monkeypatch):
    core.set_rules(rules=["core", "conditions"])
    spies(core, range(11), npc="main", consequences={"lasting": "Broken"})
    core.set_rules(rules=["core"])
    installed = {name: part for name, part in catalog.parts().items() if name != "conditions"}
    monkeypatch.setattr(catalog, "parts", lambda: installed)
    core.edit_character(target="Spy 0", present=True)
    assert slots(core, "Spy 0") == {"Broken": "moderate"}
