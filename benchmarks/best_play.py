"""Bot against bot beside the solver's best play. Run: python benchmarks/best_play.py"""

from fatewright.engine.ruleset import Ruleset
from fatewright.odds.bare import bare_fighters
from fatewright.odds.fights import Matchup, solved
from fatewright.odds.forecasts import simulate_fight

RUNS = 3000
FIGHTS = [
    ("dry-fate", (3, 2), "none", (0, 0)),
    ("dry-fate", (3, 3), "none", (0, 0)),
    ("accelerated", (4, 3), "none", (0, 0)),
    ("accelerated", (4, 3), "bonus", (3, 3)),
    ("accelerated", (4, 3), "bonus", (0, 3)),
    ("accelerated", (4, 3), "all", (3, 3)),
    ("accelerated", (4, 3), "all", (0, 3)),
]

if __name__ == "__main__":
    print("| Rules | Ratings | Invokes | Fate points | Best play | Bots |\n|---|---|---|---|---|---|")
    for base, edges, invokes, points in FIGHTS:
        fighters = bare_fighters(Ruleset([base]), points)
        best = solved(Matchup(*fighters, invokes=invokes, edges=edges)).a_wins
        bots = simulate_fight(*fighters, invokes=invokes, edges=edges, runs=RUNS).sides[0]
        figures = f"{best:.1%} | {bots.wins:.1%} ± {bots.margin * 100:.1f}"
        print(f"| `{base}` | {edges[0]}, {edges[1]} | {invokes} | {points[0]}, {points[1]} | {figures} |", flush=True)
