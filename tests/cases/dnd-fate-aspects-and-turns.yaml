# Initiative, aspects on either side of an attack, and the fate points that a combat pays when it ends.
rules: [dnd-fate]
cast:
  - name: Rook
    aspects: [Human Fighter, Never Backs Down]
    level: 5
    abilities: {str: 4, dex: 1, con: 2, int: 0, wis: 1, cha: 1}
    hit_points: 12
    armor_class: 3
    attacks: [{name: Axe, ability: str, damage: 1d8+4}]
  - {name: Wren, abilities: {dex: 3}, hit_points: 9, armor_class: 3}
  - {name: Brute, monster: ogre}
steps:
  - expect: {gm: {fate_points: 2}, cast: {Rook: {fate_points: 3}, Brute: {hit_points: 59, aspects: [Giant]}}}
  - {do: start_conflict, sides: [[Rook, Wren], [Brute]], initiative: {Rook: 2, Wren: -3, Brute: 2}}
  - expect: {turn: Rook}
  - {do: attack, by: Brute, using: Greatclub, target: Rook, dice: 0, refused: true}
  - {do: create_advantage, by: Rook, using: str, dice: -3, aspect: Toppled Shelf}
  - {do: resolve}
  - expect: {roll: {total: 1, against: 1}, aspects: {Toppled Shelf: {free_invokes: {Rook: 1}}}}
  - {do: attack, by: Rook, using: Axe, target: Brute, dice: 0, refused: true}
  - {do: end_turn, by: Rook}
  - {do: attack, by: Brute, using: Greatclub, target: Rook, dice: 1, damage: [1, 1]}
  - {do: defend, by: Rook, using: dex, dice: 0, refused: true}
  - {do: invoke, by: Rook, aspect: Toppled Shelf}
  - expect: {roll: {shifts: -1, outcome: fail}, cast: {Rook: {fate_points: 3}}}
  - {do: invoke, by: Rook, aspect: Toppled Shelf, refused: true}
  - {do: invoke, by: Brute, aspect: Never Backs Down}
  - expect: {roll: {shifts: 1}, gm: {fate_points: 1}, cast: {Rook: {fate_points: 4}}}
  - {do: invoke, by: Brute, aspect: Giant, effect: reroll, dice: 4}
  - {do: resolve}
  - expect: {cast: {Rook: {hit_points: 0, wounds: [mild], out: taken_out, fate_points: 4}}}
  - {do: end_conflict}
  - expect: {cast: {Rook: {fate_points: 6}, Wren: {fate_points: 3}}}
  - {do: heal, target: Rook, amount: 3}
  - expect: {cast: {Rook: {hit_points: 3, wounds: [mild], out: null}}}
  - {do: end_session}
  - {do: start_session}
  - expect: {cast: {Rook: {fate_points: 3, hit_points: 3}}}
