"""Every link in the manual leads somewhere, and every file that it names exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src/fatewright"
MANUAL = sorted(ROOT.glob("docs/**/*.md"))
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *MANUAL]
FOLDERS = {path.name for place in (ROOT, PACKAGE) for path in place.iterdir() if path.is_dir()} - {".venv"}


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors(page):
    """As GitHub makes them."""
    headings = re.findall(r"^#+ (.*)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    """Each relative link, as its file and its anchor."""
    for link in re.findall(r"\]\(([^)\s]+)\)", prose(page)):
        path, _, anchor = link.partition("#")
        if "://" not in path:
            yield (page.parent / path).resolve() if path else page, anchor


def broken_links(page):
    return [
        f"{path.name}#{anchor}"
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]


def missing_files(page):
    """A path starts from the checkout or the package. A bare script's name may be anywhere in the package."""
    code = " ".join(re.findall(r"`+([^`]+)`+", page.read_text(encoding="utf-8")))
    for word in re.findall(r"(?<!\S)[\w./-]+(?!\S)", code):
        if "/" in word and (word.split("/")[0] in FOLDERS or word.endswith((".py", ".html", "/"))):
            if not (word.startswith("/") or (ROOT / word).exists() or (PACKAGE / word).exists()):
                yield word
        elif word.endswith((".py", ".js")) and not any(PACKAGE.rglob(word)):
            yield word


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_and_named_files_exist(page):
    assert (broken_links(page), list(missing_files(page))) == ([], [])


def test_the_readme_lists_every_page():
    assert {page.resolve() for page in MANUAL} - {path for path, _ in links(ROOT / "README.md")} == set()


def test_what_is_broken_is_found(tmp_path):
    (page := tmp_path / "page.md").write_text(
        "# A `--flag`, too\n[a](#a---flag-too) [b](#gone) [c](page.md) [d](gone.md)\n"
        "`web/app.py` `web/gone.py` `pytest tests/gone` `gone/` `morph.js` `gone.js`\n"
    )
    assert broken_links(page) == ["page.md#gone", "gone.md#"]
    assert list(missing_files(page)) == ["web/gone.py", "tests/gone", "gone/", "gone.js"]
