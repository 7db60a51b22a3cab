import pytest
from browsing import DESKTOP
from playwright.sync_api import expect


def is_dark(person):
    paper = person.page.evaluate("getComputedStyle(document.body).backgroundColor.match(/\\d+/)[0]")
    return int(paper) < 128


def test_the_theme_follows_the_system_until_it_is_switched_and_paper_is_always_light(arrive, server):
    gm = arrive({**DESKTOP, "color_scheme": "dark"})
    gm.page.goto(server.link)
    assert is_dark(gm)
    gm.page.emulate_media(media="print")
    assert not is_dark(gm)
    gm.page.emulate_media(media="screen")
    gm.touch(gm.page.get_by_role("button", name="Light theme"))
    gm.open_sample(server, "The Lantern Ferry")
    assert not is_dark(gm)
    gm.tap("Menu")
    gm.touch(gm.page.get_by_role("button", name="Dark theme"))
    assert is_dark(gm)
    gm.page.emulate_media(color_scheme="light")
    expect(gm.page.locator("html")).to_have_attribute("data-theme", "light")


@pytest.mark.slow
def test_dice_tumble_briefly_unless_motion_is_unwelcome(gm):
    gm.roll("Odile", "Shoot", "Roll against", "++-0")
    seconds = "dice => dice.map((die) => parseFloat(getComputedStyle(die).animationDuration))"
    assert all(0 < lasts <= 0.5 for lasts in gm.now.locator(".dice i").evaluate_all(seconds))
    gm.page.emulate_media(reduced_motion="reduce")
    assert gm.now.locator(".dice i").evaluate_all(seconds) == [0] * 4
