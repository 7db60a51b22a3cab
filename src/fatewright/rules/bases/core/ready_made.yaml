# Each leaves an aspect and a stunt for its player to choose.
- name: Captain Idris Vale
  aspects: [Cashiered Officer Still Giving Orders, Cannot Abandon a Post, Held Harrow Bridge with Nine, Knows Every Sergeant]
  skills: {Fight: 4, Will: 3, Provoke: 3, Athletics: 2, Physique: 2, Notice: 2, Shoot: 1, Rapport: 1, Contacts: 1, Drive: 1}
  stunts:
    - {name: Parade Voice, text: When you bark an order., bonus: 2, action: create_advantage, using: Provoke}
    - {name: Hold the Line, text: In a doorway or other narrow place., bonus: 2, action: defend, using: Fight}
- name: Magpie
  aspects: [Thief Who Returns Most of It, Cannot Resist a Locked Box, Raised on the Rooftops, Robbed the Wrong Bishop]
  skills: {Burglary: 4, Stealth: 3, Athletics: 3, Deceive: 2, Notice: 2, Contacts: 2, Fight: 1, Crafts: 1, Will: 1, Shoot: 1}
  stunts:
    - {name: Roof Runner, text: When well above the ground., bonus: 2, action: overcome, using: Athletics}
    - {name: Already Took It, text: Produce a small thing from someone whom you have met., per: session}
- name: Doctor Amara Quill
  aspects: [Scholar of Things Best Left Alone, Has to Know, Expelled with Honours, A Letter from Every Port]
  skills: {Lore: 4, Investigate: 3, Will: 3, Empathy: 2, Notice: 2, Crafts: 2, Rapport: 1, Resources: 1, Athletics: 1, Shoot: 1}
  stunts:
    - {name: Steady Hands, text: When treating a wound., bonus: 2, action: overcome, using: Lore}
    - {name: Footnote, text: Ask the GM one thing that a book could have told you., per: session}
- name: Lucan Fairweather
  aspects: [Everyone's Oldest Friend, Promised It to Both Sides, Once Sold a Lighthouse, Never Drinks Alone]
  skills: {Rapport: 4, Deceive: 3, Contacts: 3, Empathy: 2, Resources: 2, Shoot: 2, Athletics: 1, Will: 1, Notice: 1, Stealth: 1}
  stunts:
    - {name: We Have Met, text: In your first minute with a stranger., bonus: 2, action: create_advantage, using: Rapport}
    - {name: A Cousin in Town, text: Someone here owes you a bed and a favour., per: session}
