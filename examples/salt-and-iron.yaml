# House rules for a game of smugglers and sea witches. Try: fatewright rules --rules examples/salt-and-iron.yaml
name: Salt and Iron
base: core
dice: d6-d6
hacks: [{gear-aspects: {limit: 2}}]

skills:
  rename: {Drive: Sail}
  remove: [Resources]
  add: [Witchcraft]
  attacks:
    Witchcraft: {harm: mental, defended_by: [Will, Witchcraft], reach: 1}
aspects: [high concept, trouble, oath, free]
refresh: 4

tracks:
  physical: 3
  wards: {boxes: [1, 1], harm: mental, grows_with: Witchcraft}
conditions:
  Soaked: {soaks: 1, clears: scene}
  Shaken: {soaks: 2, clears: session}
  Bleeding: {soaks: 4, treat: Good}

pools:
  Grit: {start: 2, most: 3, refills: session, bonus: 1}
  Storm: {start: 1, held_by: gm}

ladder: {Good: Salty, Great: Weathered}
turn_order: elective
