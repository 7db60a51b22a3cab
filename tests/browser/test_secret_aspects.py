"""An aspect can be marked hidden before it is saved, and so never reaches another screen."""

import pytest
from browsing import DESKTOP, PHONE
from playwright.sync_api import expect

SECRET = "Heir to the Duke"


@pytest.mark.parametrize(("device", "tick_first"), [(PHONE, False), (DESKTOP, False), (PHONE, True)])
def test_a_secret_typed_into_a_blank_box_is_never_saved_in_the_open(gm, ben, arrive, device, tick_first):
    zoe = arrive(device).join(gm.invite(), "Zoe", "Join, and make")
    zoe.tap("Make a character")
    zoe.type("Name", "Wren").press("Enter")
    tick = zoe.panel.locator("label.check").filter(has=zoe.page.get_by_label("Hidden: Trouble"))
    press = tick.tap if device is PHONE else tick.click
    if tick_first:
        press()
        zoe.panel.locator("#panel-title").click()
        expect(zoe.panel.locator(".field-problem")).to_have_count(0)
    zoe.type("Trouble", SECRET)
    if not tick_first:
        press()
    zoe.panel.locator("#panel-title").click()
    expect(zoe.panel).to_contain_text("Trouble (hidden)")
    expect(zoe.panel.get_by_role("textbox", name="Trouble", exact=True)).to_have_value(SECRET)
    zoe.type("High concept", "Ferry Hand").press("Enter")
    expect(ben.page.locator("#cast")).to_contain_text("Ferry Hand")
    expect(gm.card("Wren")).to_contain_text(SECRET)
    assert not [frame for frame in ben.received if SECRET in frame]
