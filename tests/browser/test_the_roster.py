from playwright.sync_api import expect


def test_a_player_asks_for_a_character_with_a_secret_and_the_gm_says_yes(gm, arrive):
    gm.do("edit_character", target="Odile", notes="She sank the last ferry.")
    ana = arrive().join(gm.invite(), "Ana", "Odile")
    expect(ana.now).to_contain_text("You have asked to play Odile")
    assert "sank the last ferry" not in "".join(ana.received) + ana.page.content()
    gm.tap("Let Ana play")
    expect(ana.card("Odile")).to_contain_text("Ana")
    expect(ana.now).not_to_contain_text("You have asked")


def test_a_second_ana_is_asked_for_another_name(gm, ana, arrive):
    other = arrive()
    other.page.goto(gm.invite())
    other.type("Your name", "ana")
    other.tap("Tam")
    expect(other.page.get_by_role("alert")).to_contain_text("Add an initial or a nickname")
    expect(other.page.get_by_label("Your name")).to_have_value("ana")


def test_the_gm_finds_an_npc_from_long_ago_edits_them_and_brings_them_on(gm, ana):
    gm.do("add_npc", line="Mara the Fence, Contacts +2, Sharp Eyes", roster=True)
    gm.do("import_sheets", off_stage=True, cast=[{"name": f"Docker {n}", "npc": "main"} for n in range(30)])
    gm.do("add_npc", line="4 smugglers +1")
    gm.do("start_scene")
    gm.tap("Roster (")
    gm.type("Search the roster", "fence")
    expect(gm.panel.get_by_role("button", name="Docker 3", exact=True)).to_be_hidden()
    gm.tap("Mara the Fence")
    expect(gm.panel).to_contain_text("Sharp Eyes")
    gm.tap("Edit sheet")
    gm.type("Name", "Mara the Informer").press("Enter")
    gm.settle()
    gm.tap("Back")
    gm.tap("Bring on")
    expect(ana.page.locator("#cast")).to_contain_text("Mara the Informer")
    assert "Fence" not in "".join(ana.received)
