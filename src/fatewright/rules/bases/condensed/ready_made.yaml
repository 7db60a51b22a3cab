# Each leaves the relationship aspect and a stunt for its player to choose.
- name: Joss Okonkwo
  aspects: [Bodyguard Between Clients, Lost the Last One, {text: Always Counts the Exits, role: free}, {text: Gentle Until Not, role: free}]
  skills: {Fight: 4, Notice: 3, Physique: 3, Athletics: 2, Shoot: 2, Will: 2, Drive: 1, Provoke: 1, Empathy: 1, Contacts: 1}
  stunts:
    - {name: Get Behind Me, text: When defending someone else., bonus: 2, action: defend, using: Fight}
    - {name: Saw It Coming, text: You were already standing where you need to be., per: session}
- name: Wren Sato
  aspects: [Reporter Nobody Will Print, The Story Comes First, {text: Three Fake Press Cards, role: free}, {text: Sleeps on Trains, role: free}]
  skills: {Investigate: 4, Contacts: 3, Deceive: 3, Empathy: 2, Stealth: 2, Rapport: 2, Academics: 1, Athletics: 1, Burglary: 1, Will: 1}
  stunts:
    - {name: One More Question, text: When someone thinks that the talk is over., bonus: 2, action: create_advantage, using: Investigate}
    - {name: A Source, text: Someone on the inside takes your call., per: session}
- name: Petra Lindqvist
  aspects: [Pilot of Anything with an Engine, Owes Money in Every Hangar, {text: Walked Away from Four Crashes, role: free}, {text: Lucky Spanner, role: free}]
  skills: {Drive: 4, Crafts: 3, Shoot: 3, Notice: 2, Athletics: 2, Provoke: 2, Physique: 1, Will: 1, Contacts: 1, Fight: 1}
  stunts:
    - {name: It Will Fit, text: Through a gap that is plainly too small., bonus: 2, action: overcome, using: Drive}
    - {name: Tape and Prayer, text: A dead machine works for one more scene., per: session}
- name: Professor Emeka Hale
  aspects: [Disgraced Expert on the Impossible, Cannot Let an Error Pass, {text: Was Right All Along, role: free}, {text: Pockets Full of Chalk, role: free}]
  skills: {Academics: 4, Lore: 3, Will: 3, Investigate: 2, Rapport: 2, Resources: 2, Empathy: 1, Notice: 1, Crafts: 1, Athletics: 1}
  stunts:
    - {name: Seen Worse in Print, text: Against fear of the unnatural., bonus: 2, action: defend, using: Will}
    - {name: Former Student, text: An official turns out to have attended your lectures., per: session}
