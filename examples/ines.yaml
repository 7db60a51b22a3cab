name: Ines
aspects:
  - Smuggler of the Salt Road
  - Owes Everyone Money
  - {text: The Harbourmaster's Daughter, hidden: true}
skills: {Deceive: Great, Stealth: Good, Notice: Good, Athletics: Fair, Fight: 1}
stunts:
  - {name: Second Skin, bonus: 2, action: overcome, using: Stealth, text: When in a crowd.}
