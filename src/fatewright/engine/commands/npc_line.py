"""Adding an NPC from one typed line."""

import re
from typing import Any

from fatewright.engine.commands.cast import AddCharacter, Entering
from fatewright.engine.inputs import Name, keyword, rated
from fatewright.engine.play import Play
from fatewright.engine.reading import read
from fatewright.errors import Malformed


class AddNpc(Entering):
    """Add an NPC from one line: a name, then any ratings, aspects or tier, such as “4 archers, Shoot +2”."""

    do = "add_npc"
    gm_only = True

    line: Name
    hidden: bool = False

    def decide(self, play: Play) -> None:
        head, *rest = (piece.strip() for piece in re.split(r"[,;]", self.line))
        count, head = m.groups() if (m := re.fullmatch(r"([0-9]{1,3})\s*[x×]?\s+(.+)", head)) else (None, head)
        tiers = {tier.name: tier for tier in play.slots.tiers}
        named = [keyword(piece) for piece in rest if keyword(piece) in tiers]
        pieces = [rated(piece) for piece in rest if piece and keyword(piece) not in tiers]
        name, own = rated(head) if re.search(r"[+−–-][0-9]+$", head) else (head, None)
        if not name:
            raise Malformed("Start the line with a name, such as “4 archers, Shoot +2”.")
        name = name[0].upper() + name[1:]
        ratings = {text or name: n for text, n in ((name, own), *pieces) if n is not None}
        phrases = [text for text, n in pieces if n is None]
        members = int(count) if count and int(count) > 1 else None
        best = max(ratings.values(), default=0)
        fitting = [t for t in tiers.values() if t.nameless and (t.peak is None or t.peak >= best)]
        # Someone with a name and a spread of ratings is no face in the crowd.
        fitting = [] if not count and len(ratings) > 2 else fitting
        fitting += reversed([t for t in tiers.values() if t.nameless == bool(members)])
        sheet: dict[str, Any] = {"name": name, "npc": named[0] if named else (*fitting, *tiers.values())[0].name}
        sheet |= {"members": members, "hidden": self.hidden, "zone": self.zone, "scene": self.scene or play.state.scene}
        sheet["roster"] = self.roster
        play.run(
            read(AddCharacter, sheet | play.slots.ratings.sheet_for(name, ratings, phrases), play.rules.vocabulary)
        )
