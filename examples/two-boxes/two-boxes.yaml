rules: [core, two-boxes]
cast:
  - {name: Bram, skills: {Physique: 1}}
  - {name: Warden, npc: main, skills: {Fight: 4}}
steps:
  - {do: attack, by: Warden, using: Fight, dice: 0, target: Bram}
  - {do: defend, by: Bram, using: Athletics, dice: 0}
  - {do: resolve}
  - {do: absorb, by: Bram, stress: [1, 2, 3], refused: true}
  - {do: absorb, by: Bram, stress: [1, 3]}
  - expect: {cast: {Bram: {stress: [1, 3], consequences: []}}}
