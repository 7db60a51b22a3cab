import pytest

from fatewright.engine.core import catalog


@pytest.fixture
def install(monkeypatch):
    """Install hacks as a third party's package would."""

    def install(*hacks):
        parts = {**catalog.parts(), **{hack.name: hack for hack in hacks}}
        monkeypatch.setattr(catalog, "parts", lambda: parts)

    return install
