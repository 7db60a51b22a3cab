"""Play with no pointer, and with no sight of the screen."""

import re

import pytest
from playwright.sync_api import expect

CRAKE = "Harbour Master Crake"
FOCUSED = "document.activeElement.matches('button, summary, a') ? document.activeElement.textContent.trim() : ''"


def press(person, *keys):
    for key in keys:
        person.page.keyboard.press(key)
        person.settle()


def choose(person, words, most=25):
    """Tab to the button that starts with these words, and press it. The focus must land somewhere after it."""
    for _ in range(most):
        person.page.keyboard.press("Tab")
        if person.page.evaluate(FOCUSED).startswith(words):
            press(person, "Enter")
            assert not person.page.evaluate("document.activeElement === document.body")
            return
    raise AssertionError(f"“{words}” is more than {most} presses of Tab away.")


def go_to_card(person, name):
    press(person, "c")
    for _ in range(10):
        press(person, "j")
        if person.page.evaluate("document.activeElement.ariaLabel") == name:
            return
    raise AssertionError(f"J never reached {name}.")


def throw(person, words, dice):
    choose(person, words)
    person.page.keyboard.type(f"{dice}\n")
    person.page.evaluate("new Promise(requestAnimationFrame)")
    person.settle()


def heard(person):
    return person.page.locator("[data-announcer] p").all_text_contents()


def test_a_roll_an_invoke_a_hit_and_a_compel_by_keyboard_alone(gm):
    press(gm, "m")
    choose(gm, "Real dice")
    press(gm, "Escape")
    go_to_card(gm, CRAKE)
    choose(gm, "Fight")
    throw(gm, "Attack Tam", "0")
    expect(gm.now.locator(".roll")).to_be_focused()
    throw(gm, "Fight", "0")
    choose(gm, "+2")
    expect(gm.log).to_contain_text("invokes")
    choose(gm, "Resolve")
    expect(gm.now.locator(".hit")).to_be_focused()
    choose(gm, "The 2 box")
    expect(gm.card("Tam").locator('[aria-pressed="true"]')).to_have_text("2")

    go_to_card(gm, "Odile")
    choose(gm, "Wanted in Three Ports")
    choose(gm, "Compel Odile")
    expect(gm.button("Wanted in Three Ports")).to_be_focused()
    press(gm, "n")
    choose(gm, "Accept")
    expect(gm.card("Odile").locator(".coin")).to_have_text("4")


@pytest.mark.slow
def test_the_first_tab_skips_to_now_and_letters_are_only_letters_in_a_field_or_when_turned_off(gm):
    choose(gm, "Skip to Now", most=1)
    expect(gm.now).to_be_focused()
    field = gm.type("Add an aspect", "")
    gm.page.keyboard.type("mnP?")
    expect(field).to_have_value("mnP?")
    field.blur()
    press(gm, "?")
    gm.panel.get_by_label("Use the letter keys").uncheck()
    press(gm, "Escape", "m")
    expect(gm.panel).to_be_hidden()


@pytest.mark.slow
def test_a_refusal_takes_the_focus_and_escape_hands_it_back_before_it_closes_the_panel(gm):
    gm.roll("Odile", "Shoot", "Roll against", "0")
    gm.tap("+2", gm.row("Forger with a Conscience"))
    gm.tap(re.compile("more aspects"))
    again = gm.panel.locator("button.blocked").first
    again.focus()
    press(gm, "Enter")
    expect(gm.page.locator("#refusal")).to_be_focused()
    press(gm, "Escape")
    expect(again).to_be_focused()
    press(gm, "Escape")
    expect(gm.panel).to_be_hidden()


def test_a_roll_and_what_waits_for_you_are_announced_once_even_behind_a_panel(gm, ben):
    assert heard(ben) == []
    ben.tap("Menu")
    gm.roll(CRAKE, "Fight", "Attack Tam", "+2")
    spoken = ben.panel.locator("[data-announcer]")
    expect(spoken).to_contain_text(f"Waiting for you: {CRAKE} attacks Tam")
    expect(spoken).to_contain_text("rolls Fantastic (+6)")
    ben.close()
    ben.throw("Fight", "0")
    gm.touch(gm.card("Tam").locator(".box").first)
    expect(ben.card("Tam").locator('[aria-pressed="true"]')).to_have_count(1)
    said = " | ".join(heard(ben))
    assert said.count("rolls Fantastic (+6)") == said.count("Hits by 2") == 1
