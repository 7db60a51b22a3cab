"""Whatever random play leads to, every screen can be drawn, and every move on offer is somewhere on it."""

import html
import json
import re

import pytest
from random_play import RandomPlay

from fatewright.engine.offers import every_offer
from fatewright.formats.samples import samples
from fatewright.store import codec
from fatewright.web import render
from fatewright.web.rooms import Rooms
from fatewright.web.screen import Screen


def reachable(screen):
    """Every page that taps can lead to from the main screen, and the commands of their buttons."""
    pages, opened, commands = list(render.fragments(screen).values()), set(), []
    for page in pages:
        commands += [json.loads(html.unescape(sent))["command"] for sent in re.findall(r'data-send="([^"]*)"', page)]
        for panel in {tuple(json.loads(found)) for found in re.findall(r"data-panel='([^']*)'", page)} - opened:
            opened.add(panel)
            # One character's ratings are all drawn alike, so a few of each will do.
            if sum(other[:2] == panel[:2] for other in opened) <= 3 or panel[0] != "rating":
                pages.append(render.panel(screen, panel))
    return pages, commands


def check(store, rules, seed, looks, steps):
    play = RandomPlay(rules, seed)
    rooms = Rooms(store)
    room = rooms.open(rooms.create(play.game))
    room.game = play.game
    for _ in range(looks):
        play.run(steps)
        for seat in ("host", "ann"):
            screen = Screen(room, seat, "http://table.test/join/x")
            offered = {offer.command.do for offer in every_offer(screen.desk) if not offer.blocked}
            pages, commands = reachable(screen)
            assert offered - {command["do"] for command in commands} == set()
            play.check_kept_from(seat, " ".join(pages), "a page")
    for step in play.game.steps:
        assert codec.decode(codec.encode(step.entry.facts)) == step.entry.facts


@pytest.mark.parametrize("name", ["toolkit", "dry-fate"])
def test_a_few_moments_of_two_rulesets(store, name):
    check(store, samples()[name].rules, seed=1, looks=2, steps=20)


@pytest.mark.slow
@pytest.mark.parametrize("name", samples())
def test_many_moments_of_each_sample_ruleset(store, name):
    check(store, samples()[name].rules, seed=2, looks=6, steps=15)
