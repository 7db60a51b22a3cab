name: The toll bridge
rules: core
cast:
  - name: Ines
    aspects: [Disgraced Captain of the Guard, Cannot Walk Past a Bully, My Father's Sabre, Knows Every Ford, Sworn to Oda]
    skills: {Fight: 4, Athletics: 3, Physique: 3, Notice: 2, Will: 2, Provoke: 2, Rapport: 1, Shoot: 1, Empathy: 1, Lore: 1}
    stunts:
      - {name: Shield Drill, bonus: 2, action: defend, using: Fight, per: scene}
  - name: Oda
    aspects: [Poacher Turned Scout, Wanted in Three Counties, Never Misses Twice, Quiet as Snowfall, Owes Ines a Life]
    skills: {Shoot: 4, Stealth: 3, Notice: 3, Athletics: 2, Deceive: 2, Crafts: 2, Fight: 1, Will: 1, Physique: 1, Lore: 1}
  - name: Tam
    aspects: [Smith with a Short Temper, Swings First, Arms Like Bellows, Mends Anything, The Village Depends on Me]
    skills: {Physique: 4, Fight: 3, Crafts: 3, Athletics: 2, Will: 2, Provoke: 2, Notice: 1, Rapport: 1, Contacts: 1, Lore: 1}
  - name: Wren
    aspects: [Runaway Scholar, Must Be Right, Has Read About This, A Borrowed Crossbow, Friends in Low Places]
    skills: {Lore: 4, Will: 3, Notice: 3, Shoot: 2, Athletics: 2, Empathy: 2, Fight: 1, Rapport: 1, Contacts: 1, Stealth: 1}
  - name: Captain Harl
    npc: main
    aspects: [Robber Baron of the Bridge, Too Proud to Run, Twenty Years of Dirty Fighting]
    skills: {Fight: 5, Physique: 4, Athletics: 4, Provoke: 3, Notice: 3, Will: 2}
  - name: Sergeant Moss
    npc: main
    aspects: [Harl's Right Hand, Drinks on Duty, Built Like a Gatepost]
    skills: {Fight: 4, Physique: 3, Athletics: 2, Notice: 2, Will: 1}
  - name: Long Alys
    npc: supporting
    aspects: [Deadeye on the Tower, Paid by the Day]
    skills: {Shoot: 4, Athletics: 3, Notice: 3, Physique: 1}
  - name: The Tollman
    npc: supporting
    aspects: [Keeper of the Chain, Counts Every Coin]
    skills: {Fight: 3, Athletics: 2, Physique: 2, Notice: 1}
steps:
  - {do: add_aspect, text: A Narrow Bridge}
  - {do: add_aspect, text: Slick with Spray}
  - do: start_conflict
    sides: [[Ines, Oda, Tam, Wren], [Captain Harl, Sergeant Moss, Long Alys, The Tollman]]
