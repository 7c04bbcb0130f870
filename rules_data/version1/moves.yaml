# Where the settings of format 1 stand today. `*` is any entry.
results > * > fire: results > * > shooting
hazards > others > Obstacle, curb or pedestrian > short: hazards > others > Obstacle > short
hazards > others > Obstacle, curb or pedestrian:
  - hazards > others > Obstacle
  - hazards > others > Curb or pedestrian
ram > collisions > Head-on: collisions > kinds > head-on > reminder
ram > collisions > Rear-end: collisions > kinds > rear-end > reminder
ram > collisions > T-bone: collisions > kinds > T-bone > reminder
ram > collisions > Sideswipe: collisions > kinds > sideswipe > reminder
ram > collisions > *: reminders > *
shooting > modifiers > Range > under 1″: shooting > range > point_blank
shooting > modifiers > Range > each full 4″: shooting > range > each_step
shooting > modifiers > Standing still > target: shooting > target_speed > 0
shooting > modifiers > Standing still > firer: shooting > modifiers > Firer > stopped
shooting > modifiers > Effective speed > 30 mph: shooting > target_speed > 30-35
shooting > modifiers > Effective speed > 40 mph: shooting > target_speed > 40-45
shooting > modifiers > Effective speed > 50 mph: shooting > target_speed > 50-55
shooting > modifiers > Effective speed > 60 mph: shooting > target_speed > 60-65
shooting > modifiers > Effective speed > 70 mph: shooting > target_speed > 70-75
shooting > modifiers > Effective speed > 80+ mph: shooting > target_speed > 80+
shooting > modifiers > Target > car’s front or back: shooting > modifiers > Target > car’s end
shooting > modifiers > Target > compact or subcompact: shooting > modifiers > Target > compact
shooting > modifiers > Target > tire or pedestrian:
  - shooting > modifiers > Target > tire
  - shooting > modifiers > Target > pedestrian
shooting > modifiers > Same target in a row > second shot: shooting > modifiers > Firer > 2nd shot in a row
shooting > modifiers > Same target in a row > later: shooting > modifiers > Firer > 3rd shot in a row
shooting > modifiers > Sight > rain: surfaces > light rain > to_hit
shooting > modifiers > Sight > heavy rain, fog or night:
  - surfaces > heavy rain > to_hit
  - shooting > modifiers > Sight > fog or night
shooting > modifiers > Firer > on a bad surface:
  - surfaces > off-road > to_hit
  - surfaces > gravel > to_hit
  - surfaces > oil > to_hit
  - surfaces > light snow > to_hit
  - surfaces > heavy snow > to_hit
  - surfaces > ice > to_hit
