import re

from fatewright.web.routes.history import A_PAGE


def test_the_whole_log_can_be_read_a_page_at_a_time_and_keeps_its_secrets(host, ana, game):
    with host.socket(game) as gm:
        gm.do("add_aspect", text="The Very First")
        gm.do("add_aspect", text="Nobody Knows", hidden=True)
        for count in range(A_PAGE + 10):
            gm.do("set_difficulty", difficulty=count % 5)
    newest = ana.get(f"/games/{game.id}/log").text
    older = f"/games/{game.id}/log" + re.search(r'href="(\?until=\d+)">Older', newest)[1]
    assert "The Very First" not in newest
    assert ["The Very First" in ana.get(older).text, "Nobody Knows" in ana.get(older).text] == [True, False]
    assert "Nobody Knows" in host.get(older).text
    assert host.get(f"/games/{game.id}/log?until=soon").text == host.get(f"/games/{game.id}/log").text
