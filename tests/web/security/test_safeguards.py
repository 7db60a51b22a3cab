"""Tokens, headers, and people's text staying text."""

import json
import re
import secrets
import subprocess
import sys
from html.parser import HTMLParser

import httpx2
import pytest
import random_play
from intrigue import Intrigue
from markdown_it import MarkdownIt
from starlette.testclient import TestClient
from visiting import KEY, Visit
from websockets.sync.client import connect

from fatewright.formats.samples import samples
from fatewright.web.app import create_app
from fatewright.web.routes import pages
from fatewright.web.security.host_check import HostCheck
from fatewright.web.settings import Settings

HOSTILE = "'\"><zz zz='1' zz=\"1\"></textarea></title><!0>{{7*7}}[zz](zz:1)`zz`\\"


def test_tokens_are_long_and_only_their_hashes_are_stored(client, host, ana, game, store):
    with ana.socket(game) as socket:
        moving = socket.do("move_seat")["path"].removeprefix("/seat/")
    host.post("/samples/core")
    links = [token for listing in store.listings() for token in (listing.invite, listing.tv)]
    tokens = [moving, *links, *(visit.cookie.partition("=")[2] for visit in (host, ana))]
    assert len(set(tokens)) == len(tokens)
    assert all(re.fullmatch(r"[\w-]{24,}", token) for token in tokens)
    stored = b"".join(file.read_bytes() for file in store.path.parent.glob("games.db*") if file.suffix != ".key")
    assert b"Ana" in stored
    assert [token for token in (*tokens, KEY, store.secret) if token.encode() in stored] == []


def test_no_script_can_read_the_cookie_and_no_other_site_can_post_with_it(client, game):
    cookie = Visit(client).get(f"/join/{game.invite}").headers["set-cookie"].lower()
    assert "httponly" in cookie
    assert "samesite=lax" in cookie


_FAULTY_SERVER = """
import sys
from fatewright.cli import main
from fatewright.web import renderer, render

def fail(*_, **__):
    raise ZeroDivisionError

render.page = renderer.Renderer.redraw = fail
main(sys.argv[1:])
"""


@pytest.mark.slow
def test_a_server_prints_no_token_even_in_its_tracebacks(tmp_path, host, ana, game, store):
    with ana.socket(game) as socket:
        moving = socket.do("move_seat")["path"]
    key, cookie = secrets.token_hex(16), {"cookie": ana.cookie}
    command = [
        sys.executable,
        "-u",
        "-c",
        _FAULTY_SERVER,
        "serve",
        "--port",
        "0",
        "--db",
        store.path,
        "--host-key",
        key,
    ]
    with (
        (tmp_path / "errors").open("w") as errors,
        subprocess.Popen(command, stdout=subprocess.PIPE, stderr=errors, text=True) as server,
    ):
        try:
            printed = "".join(server.stdout.readline() for _ in range(3))
            address = re.search(r"127\.0\.0\.1:\d+", printed)[0]
            for path in (f"/join/{game.invite}", f"/tv/{game.tv}", moving, f"/join/{game.invite}/more"):
                assert httpx2.get(f"http://{address}{path}", trust_env=False, timeout=30).status_code == 500
            httpx2.get(f"http://{address}/?key={key}", trust_env=False)
            assert httpx2.get(f"http://{address}/games/{game.id}", headers=cookie, trust_env=False).status_code == 500
            with connect(f"ws://{address}/tv/{game.tv}/socket", proxy=None) as tv:
                tv.send("ping")
                assert "pong" in tv.recv(30)
            with connect(f"ws://{address}/games/{game.id}/socket", additional_headers=cookie, proxy=None) as table:
                assert json.loads(table.recv(30))["type"] == "fault"
        finally:
            server.terminate()
        printed += server.stdout.read() + (tmp_path / "errors").read_text()
    assert printed.count("ZeroDivisionError") >= 6
    tokens = (key, game.invite, game.tv, moving.removeprefix("/seat/"), ana.cookie.partition("=")[2], store.secret)
    assert [token for token in tokens if token in printed] == []


def test_every_kind_of_answer_carries_the_policy(store, monkeypatch):
    served = HostCheck(create_app(store, KEY), Settings(allowed_hosts=("testserver",)))
    with TestClient(served, raise_server_exceptions=False) as client:
        host = Visit(client)
        answers = [host.get(path) for path in ("/", f"/?key={KEY}", "/", "/new/", "/nowhere", "/static/base.css")]
        answers += [host.get("/static/none"), host.post("/healthz"), host.request("GET", "/", {"host": "x.invalid"})]
        monkeypatch.setattr(pages, "samples", None)
        answers.append(host.get("/"))
    assert [answer.status_code for answer in answers] == [403, 303, 200, 307, 404, 200, 404, 405, 421, 500]
    for answer in answers:
        policy = dict(part.split(" ", 1) for part in answer.headers["content-security-policy"].split("; "))
        assert set(policy.values()) == {"'self'", "'none'"}
        assert {"default-src", "object-src", "base-uri", "form-action", "frame-ancestors"} <= policy.keys()
        assert answer.headers["x-content-type-options"] == "nosniff"
        assert answer.headers["referrer-policy"] == "same-origin"


class Inspector(HTMLParser):
    """Fails at anything that a person's text has made, and at any script or style that the policy would block."""

    def handle_starttag(self, tag, attrs):
        named = dict(attrs)
        assert tag not in ("zz", "style"), self.get_starttag_text()
        assert tag != "script" or named["src"].startswith("/static/")
        assert not [name for name in named if name in ("zz", "style") or name.startswith("on")], attrs
        for name in ("data-send", "data-panel"):
            if named.get(name):
                json.loads(named[name])


def inspect(page):
    assert "<zz" not in page
    Inspector().feed(page)


class Graffiti(Intrigue):
    def _secret(self):
        return super()._secret() + HOSTILE

    def check_kept_from(self, *_):
        pass


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("core", 0),
        *(pytest.param(name, 35, marks=pytest.mark.slow) for name in ("toolkit", "black-mirror", "dnd-fate")),
    ],
)
def test_text_stays_text_on_every_page_and_in_every_file(client, host, monkeypatch, name, steps):
    monkeypatch.setattr(random_play, "WORDS", (HOSTILE, f"{HOSTILE} +2"))
    play = Graffiti(samples()[name].rules, seed=8).served(client)
    play._gm("name_game", name=f"../{HOSTILE}\r\nx: y")
    play._gm("set_boundary", text=HOSTILE)
    play._gm("edit_character", target="Vera", name=f"..\\{HOSTILE}")
    play._as("bob", "name_seat", name=HOSTILE)
    play._gm("overcome", by=play.lurker, difficulty=1)
    if steps:
        play.run(steps)
    pages = {**play.gm.pages(), "home": f"200 {{text/html}}\n\n{host.get('/').text}"}
    for snoop in (play.snoops[""], play.stranger):
        pages |= {path: page for path, page in snoop.pages().items() if page.startswith("200")}
    assert sum("&lt;zz" in page for page in pages.values()) > 8
    for path, page in pages.items():
        headers, _, body = page.partition("\n\n")
        if "text/html" in headers:
            inspect(body)
        elif page.startswith("200") and path != "/healthz":
            assert re.search(r"""attachment; filename="[a-z0-9-]+\.[a-z]+"; filename\*=UTF-8\\'\\'[\w.%-]+'""", headers)
        if "text/markdown" in headers:
            made = {part.type for block in MarkdownIt().parse(body) for part in (block, *(block.children or ()))}
            assert not made & {"html_inline", "html_block", "link_open", "code_inline", "image"}
    if steps:
        play.gm.panels()
    with play.gm.listening() as socket:
        for panel in play.gm.opened if steps else [("prep",), ("history",), ("seats",)]:
            inspect(socket.open(*panel))
        inspect(" ".join(socket.fragments.values()))
    with pytest.raises(AssertionError):
        inspect("<p title='x' zz='1'>")


def test_text_that_a_page_repeats_back_stays_text(client, host, game):
    name = HOSTILE[:30]
    house = json.dumps({"name": name, "base": "core", "skills": {"add": [name]}, "tracks": {name: 2}})
    table = host.post("/new", do="house", house=house).headers["location"]
    host.request("POST", f"{table}/import", content=json.dumps({"name": "Ines", "skills": {name: 1}}))
    answers = [
        *(host.get(table + page) for page in ("", "/rules", "/print/rules", "/print/sheets?copy=gm")),
        host.post("/new", do="house", name=HOSTILE, house=HOSTILE),
        host.post("/new", do="ticks", name=HOSTILE, base=HOSTILE),
        Visit(client).post(f"/join/{game.invite}", name=HOSTILE, character=HOSTILE),
        host.request("POST", f"{table}/import", params={"name": HOSTILE}, content=json.dumps({"name": HOSTILE})),
        host.request("POST", f"{table}/import", params={"name": HOSTILE}, content=json.dumps({HOSTILE: HOSTILE})),
    ]
    for answer in answers:
        assert "&lt;zz" in answer.text, answer.url
        inspect(answer.text)
