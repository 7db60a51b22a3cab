# Each leaves two aspects for its player to choose.
- name: Hester Crane
  aspects:
    - {text: Private Detective, competence: 3}
    - {text: Insomniac Who Trusts Nobody, competence: 1}
    - {text: Sister Hunting a Cold Trail, competence: 2}
  stunts: [{name: Small Tells, text: When someone lies to your face., bonus: 2, action: create_advantage}]
- name: Bo Marsh
  aspects:
    - {text: Wilderness Guide, competence: 3}
    - {text: Brawler with a Short Fuse, competence: 2}
    - {text: Homesteader Saving for Land, competence: 1}
  stunts: [{name: Old Trail, text: You know a way round., per: session}]
- name: Linnea Frost
  aspects:
    - {text: Travelling Physician, competence: 3}
    - {text: Soft Touch for Lost Causes, competence: 1}
    - {text: Chemist Chasing a Cure, competence: 2}
  stunts: [{name: Bedside Manner, text: When winning a frightened person's trust., bonus: 2, action: overcome}]
- name: Cosimo
  aspects:
    - {text: Smooth Confidence Trickster, competence: 3}
    - {text: Fugitive from Three Weddings, competence: 2}
    - {text: Actor Longing for a Real Stage, competence: 1}
  stunts: [{name: Quick Change, text: You are suddenly someone else., per: session}]
