# A test of the house rules beside it. Try: fatewright play examples/salt-and-iron-test.yaml
rules: [salt-and-iron.yaml]
cast:
  - {name: Maud, skills: {Witchcraft: Salty, Sail: 2}}
  - {name: Reeve, npc: main, skills: {Will: 1}}
steps:
  - {do: attack, by: Maud, using: Witchcraft, dice: [4, 4], target: Reeve}
  - {do: defend, by: Reeve, using: Will, dice: 1}
  - {do: spend_on_roll, by: Maud, pool: Grit}
  - {do: resolve}
  - {do: absorb, by: Reeve, conditions: [Shaken]}
  - expect:
      roll: {shifts: 2}
      pools: {Storm: 1}
      cast: {Maud: {fate_points: 4, pools: {Grit: 1}}, Reeve: {conditions: [Shaken]}}
