"""The bases and hacks that are installed. Ours arrive by the same entry point as anyone else's."""

import logging
from collections.abc import Mapping
from functools import cache
from importlib.metadata import entry_points

from fatewright.engine.core.parts import Part

ENTRY_POINT = "fatewright.parts"


@cache
def parts() -> Mapping[str, type[Part]]:
    found: dict[str, type[Part]] = {}
    for point in entry_points(group=ENTRY_POINT):
        try:
            part = point.load()
            if not issubclass(part, Part) or part.name != point.name:
                raise TypeError(f"{point.value} is not a Base or Hack named {point.name}")
            found[part.name] = part
        except Exception as error:  # One broken package must not take every game down.
            logging.getLogger("fatewright").warning(
                "Skipping the rules “%s”: %s. Mend or uninstall its package.", point.name, error
            )
    return dict(sorted(found.items(), key=lambda named: (named[1].rank, named[0])))
