from pathlib import Path

import pytest

FORMS = Path(__file__).parent / "forms"
SAMPLES = Path(__file__).parents[3] / "shared" / "samples" / "monsters"


@pytest.fixture(params=sorted(path.name for path in FORMS.iterdir()))
def form(request):
    """One invented monster, the bog warden, in each form in turn."""
    return (FORMS / request.param).read_text(encoding="utf-8")


@pytest.fixture
def forms():
    return {path.name: path.read_text(encoding="utf-8") for path in sorted(FORMS.iterdir())}


@pytest.fixture(scope="session")
def samples():
    if not SAMPLES.is_dir():
        pytest.skip("The real stat blocks are other people's, and are kept outside the repository.")
    return SAMPLES


@pytest.fixture(scope="session")
def numbers():
    """What two copies of a monster must agree on, whatever their wording."""

    def numbers(block):
        found = {key: getattr(block, key) for key in ("armor_class", "hit_points", "scores", "saves", "skills", "cr")}
        for action in block.actions:
            others = [alternative.damage for alternative in action.alternatives]
            limits = (action.recharge, action.uses, action.cost, action.multiattack)
            found[action.kind, action.short_name] = (action.bonus, action.damage, others, action.save, limits)
        return found

    return numbers
