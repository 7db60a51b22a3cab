"""Time the stat-block reader on some text and on ten times as much. Run: python benchmarks/stat_blocks.py

Besides whole blocks it tries long runs of one fragment, which is what makes a careless pattern quadratic.
"""

import time
from pathlib import Path

from fatewright import srd

FORMS = Path(__file__).parents[1] / "tests" / "srd" / "forms"
SIZE = 20_000
FRAGMENTS = [
    *("Tiny ooze, AC 1 HP 1 Str 1 ", "Aa Bb ", "A. "),
    *"([{<*_#>|\"'\\1aA -\n",
    *("1 ", "A ", "(a) ", "[[", "{@", "{{", "<!--", '{"a":', '{"', "- ", "a: ", "AC 1 ", "Str 1 ", "DC 1 ", "1d6 + "),
    *("1 fire damage plus ", "Melee Attack: ", "Hit: ", "Aa. Bb ", "Actions ", "Large or ", "a\n", "Aa\n", "AC 1\n"),
    *("1\n", "Aa. Bb.\n", "Aa (\n", "---\n", "```\n", "- a:\n", "Speed 1\n", "Tiny ooze\n", "DC 9 Wisdom save "),
]
PLACES = {
    "text-2014.txt": ["Bog Warden", "natural armor", "Perception +4", "Hit: 1 piercing"],
    "fantasy-statblocks.md": ["19, 8", "The warden swings"],
    "5etools.json": ["The warden swings"],
}


def seconds(text: str) -> float:
    def once() -> float:
        start = time.process_time()
        for block in srd.read(text).blocks:
            srd.convert(block)
        return time.process_time() - start

    return min(once(), once())


def main() -> None:
    for path in sorted(FORMS.iterdir()):
        text = path.read_text(encoding="utf-8")
        small, large = seconds(text * 20), seconds(text * 200)
        print(f"{path.name:<26} {large / 200 * 1000:5.1f} ms a block   ×{large / small:.1f} for ten times the text")
    runs = []
    for name, places in PLACES.items():
        text = (FORMS / name).read_text(encoding="utf-8")
        for place in places:
            for fragment in FRAGMENTS:
                count = SIZE // len(fragment)
                small, large = (seconds(text.replace(place, fragment * n + place, 1)) for n in (count // 10, count))
                runs.append((large / small, large, name, place, fragment))
    print(f"\n{len(runs)} runs of one fragment, {SIZE:,} characters long. The steepest, then the slowest:")
    for ratio, large, name, place, fragment in [*sorted(runs)[:-6:-1], max(runs, key=lambda run: run[1])]:
        print(f"×{ratio:<5.1f} {large * 1000:6.0f} ms   {fragment!r} before {place!r} in {name}")


if __name__ == "__main__":
    main()
