import json

import pytest

from fatewright import srd


@pytest.mark.parametrize(
    ("tag", "shown"),
    [
        ("{@quickref difficult terrain||3}", "difficult terrain"),
        ("{@quickref Cover||3||half cover}", "half cover"),
        ("{@creature swarm of bats||bats}", "bats"),
        ("{@item rope|phb}", "rope"),
        ("{@variantrule Cone [Area of Effect]|XPHB|Cone}", "Cone"),
        ("{@deity Tyr|Norse|PHB}", "Tyr"),
        ("{@deity Tyr|Norse|PHB|the Just}", "the Just"),
        ("{@card Sun|Deck of Many Things|DMG}", "Sun"),
        ("{@class fighter|phb|champion|Champion|phb|2-0}", "champion"),
        ("{@subclass Champion|Fighter|PHB|PHB}", "Champion"),
        ("{@classFeature Rage|Barbarian||1}", "Rage"),
        ("{@subclassFeature Frenzy|Barbarian||Berserker||3||fury}", "fury"),
        ("{@filter beasts|bestiary|type=beast|cr=1}", "beasts"),
        ("{@book chapter 9|PHB|9|Cover}", "chapter 9"),
        ("{@area the well|01f|x}", "the well"),
        ("{@footnote wet|very wet|Note}", "wet"),
        ("{@dice 1d20+2|+2|Luck}", "+2"),
        ("{@scaledamage 8d6|3-9|1d6}", "1d6"),
        ("{@chance 25|a quarter|Rain} or {@chance 50}", "a quarter or 50 percent"),
        ("{@skillCheck animal_handling 5}, {@savingThrow con -1}, {@ability str 20}", "+5, -1, 20"),
        ("{@actSaveFail 2} {@actSaveFailBy 5}", "Second Failure: Failure by 5 or More:"),
        ("2 {@unit 2|egg|eggs}", "2 eggs"),
        ("{@b {@i {@spell light|phb}}}", "light"),
    ],
)
def test_a_tag_is_read_as_the_words_that_it_shows(forms, tag, shown):
    [monster] = json.loads(forms["5etools.json"])["monster"]
    [block] = srd.read(json.dumps(monster | {"trait": [{"name": "Odd", "entries": [f"See {tag} here."]}]})).blocks
    assert block.traits[0].text == f"See {shown} here."
