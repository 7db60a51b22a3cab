import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_campaign_is_exported_imported_and_played_on(gm, ana, tmp_path):
    ana.do("overcome", by="Odile", using="Notice", dice=-4, difficulty=5)
    gm.tap("Menu")
    with gm.page.expect_download() as download:
        gm.panel.get_by_role("link", name="Export the campaign").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    (cut := tmp_path / "cut.fatewright").write_bytes(file.read_bytes()[:-40])
    old = gm.page.url

    gm.panel.get_by_role("link", name="All games").click()
    for chosen in (cut, file):
        with gm.page.expect_file_chooser() as chooser:
            gm.page.get_by_role("button", name="Import a campaign").click()
        chooser.value.set_files(chosen)
        if chosen is cut:
            expect(gm.page.get_by_role("status")).to_contain_text("cut short")
    expect(gm.log).to_contain_text("Odile")
    assert gm.page.url != old

    gm.settle()
    gm.tap("Menu")
    gm.tap("Seats")
    expect(gm.panel).to_contain_text("On no device yet")
    gm.tap("Move to a new device: Ana")
    ana.page.goto(gm.panel.locator("input[readonly]").input_value())
    ana.page.locator("main form button").click()
    expect(ana.page).to_have_url(gm.page.url)
    expect(ana.now).to_contain_text("Notice")
