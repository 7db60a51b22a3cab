# Try: fatewright play examples/gate.yaml
rules: [core]
cast:
  - ines.yaml
  - {name: Warden, npc: main, aspects: [Keeper of the Gate], skills: {Fight: 3}}
steps:
  - {do: start_conflict, sides: [[Ines], [Warden]]}
  - {do: attack, by: Warden, using: Fight, target: Ines, refused: true}  # Ines goes first.
  - {do: attack, by: Ines, using: Fight, dice: "++0+", target: Warden}
  - {do: defend, by: Warden, using: Fight, dice: 1}
  - {do: invoke, by: Ines, aspect: Smuggler of the Salt Road}
  - {do: resolve}
  - {do: absorb, by: Warden, stress: [2]}
  - expect:
      roll: {shifts: 2, outcome: success}
      turn: Warden
      cast: {Ines: {fate_points: 2}, Warden: {stress: [2]}}
