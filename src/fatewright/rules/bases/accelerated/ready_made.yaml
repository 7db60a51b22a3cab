# Each leaves two aspects and two stunts for its player to choose.
- name: Juniper Bolt
  aspects: [Courier Who Outruns Bad News, Leaps Before Looking, Shortcut for Everything]
  skills: {Quick: 3, Flashy: 2, Sneaky: 2, Clever: 1, Forceful: 1}
  stunts: [{name: Head Start, text: When you are being chased., bonus: 2, action: overcome, using: Quick}]
- name: Old Boulder
  aspects: [Retired Circus Strongman, Believes Every Sad Story, Carries Everyone's Luggage]
  skills: {Forceful: 3, Careful: 2, Flashy: 2, Quick: 1, Clever: 1}
  stunts: [{name: Immovable, text: When a friend is behind you., bonus: 2, action: defend, using: Forceful}]
- name: Fen Tinker
  aspects: [Inventor of Nearly Safe Things, It Worked in the Shed, Clockwork Sparrow]
  skills: {Clever: 3, Careful: 2, Quick: 2, Sneaky: 1, Flashy: 1}
  stunts: [{name: Just the Thing, text: You built a gadget for this last night., per: session}]
- name: The Marvellous Zed
  aspects: [Conjurer with One Real Spell, Cannot Resist an Audience, Nothing Up This Sleeve]
  skills: {Flashy: 3, Sneaky: 2, Clever: 2, Quick: 1, Careful: 1}
  stunts: [{name: Look Over There, text: When a crowd is watching., bonus: 2, action: create_advantage, using: Flashy}]
