# Each leaves the backstory aspect for its player to tie to the theme.
- name: Tess Adeyemi
  aspects: [Content Moderator on the Night Shift, Cannot Unsee It]
  good_at: [Spotting fakes, Keeping a straight face, Staying awake]
  bad_at: [Small talk, Trusting people, Running]
- name: Marcus Bell
  aspects: [Influencer on the Way Down, Needs to Be Watched]
  good_at: [Charm, Making a scene, Selling]
  bad_at: [Being alone, Keeping secrets, Money]
- name: Ingrid Shaw
  aspects: [Compliance Officer Who Read the Terms, Signed It Anyway]
  good_at: [Small print, Office politics, Remembering]
  bad_at: [Improvising, Fighting, Saying sorry]
- name: Dario Reyes
  aspects: [Gig Driver with Four Point Six Stars, One Bad Review from Ruin]
  good_at: [Driving, Overhearing, Calming people]
  bad_at: [Saying no, Computers, Lying]
