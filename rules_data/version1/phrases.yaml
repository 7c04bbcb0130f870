# What format 1 said in words, and the settings that say it today. Under each old key are patterns
# for its clauses, with every dash a hyphen. A clause that matches none stays as words.
'* > * > * > note':
  'at (\d+(?:-\d+)?) mph': {'* > * > * > speeds': '\1'}
  '(\d\d?(?:d(?:[+-]\d)?)?) to each tire': {'* > * > * > tires': '\1'}
  '-([1-9]\d*) mph': {'* > * > * > slows': '\1'}
  'fire ([+-]\d\d?)': {'* > * > * > shooting': '\1'}
  'no aimed fire': {'* > * > * > shooting': no}
hazards > others > Last tire on a corner lost > note:
  '(-\d) HC from then on, (-\d) if the wheel is lost':
    {damage > lost_tire_hc: '\1', damage > lost_wheel_hc: '\2'}
hazards > others > Last tire on a corner lost > track_note:
  'status falls to -6': {hazards > others > Last tire on a corner lost > loses_corner: yes}
shooting > modifiers > Firer > maneuvered this phase:
  '-D': {shooting > modifiers > Firer > each D this phase: -1}
  '(-\d) ?D': {shooting > modifiers > Firer > each D this phase: '\1'}
ram > collisions > Head-on:
  'the sum of the speeds': {collisions > kinds > head-on > speed: sum}
ram > collisions > Rear-end:
  'the difference': {collisions > kinds > rear-end > speed: difference}
ram > collisions > T-bone:
  'the rammer’s speed': {collisions > kinds > T-bone > speed: rammer}
ram > collisions > Sideswipe:
  '¼ of the difference \(same way\) or sum \(opposed\), up to the next 5':
    {collisions > kinds > sideswipe > speed: closing, collisions > kinds > sideswipe > share: 1/4}
