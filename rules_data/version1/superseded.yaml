# The built-in values of format 1 that have since changed or moved. A house rule that only copied
# one from `duelsheet rules` gets today's instead.
handling: {spoiler_bonus: 1, spoiler_from: 60}
ram:
  dice: {5: 1d−4, 10: 1d−2, 15: 1d−1}
  collisions: {Head-on: the sum of the speeds, Rear-end: the difference, T-bone: the rammer’s speed,
    Sideswipe: '¼ of the difference (same way) or sum (opposed), up to the next 5'}
maneuvers:
  others:
    Pivot: {note: at 5 mph}
    Bootlegger: {note: at 20–35 mph; 1 to each tire}
    T-stop:
      not_for: [cycle, oversized]
  additions:
    Controlled skid ¼″: {note: fire −1}
    Controlled skid ½″: {note: fire −3; −5 mph}
    Controlled skid ¾″: {note: fire −6; −5 mph; 1 to each tire}
    Controlled skid 1″: {note: no aimed fire; −10 mph; 2 to each tire}
hazards:
  others:
    Debris: {note: 1d−3 to each tire}
    First tire of a pair lost: {short: tire}
    Obstacle, curb or pedestrian: {d: 3, short: obstacle}
    Last tire on a corner lost: {short: last tire, note: '−2 HC from then on, −3 if the wheel is lost',
      track_note: status falls to −6}
results:
  trivial_skid: {fire: −3}
  minor_skid: {fire: −6}
  moderate_skid: {fire: −6}
  severe_skid: {fire: can’t}
  spinout: {fire: can’t}
  roll: {fire: can’t}
  burning_roll: {fire: can’t}
  vault: {fire: can’t}
  minor_fishtail: {fire: −3}
  major_fishtail: {fire: −6}
  minor_fishtail_then_crash: {fire: can’t}
  major_fishtail_then_crash: {fire: can’t}
  severe_fishtail_then_crash: {fire: can’t}
shooting:
  modifiers:
    Range: {under 1″: +4, each full 4″: −1}
    Standing still: {target: +1, firer: +1}
    Effective speed: {30 mph: −1, 40 mph: −2, 50 mph: −3, 60 mph: −4, 70 mph: −5, 80+ mph: −6}
    Target: {car’s front or back: −1, compact or subcompact: −1, cycle’s side: −2, cycle’s end: −3,
      turret: −2, tire or pedestrian: −3}
    Same target in a row: {second shot: +1, later: +2}
    Sight: {each ½″ of smoke or paint: −1, rain: −2, 'heavy rain, fog or night': −3}
    Firer: {maneuvered this phase: −D, on a bad surface: −1}
  effective_speed_in_words: 'Effective speed, with T the target’s and F the firer’s: from its front
    or back T/2, but (T−F)/2 nose to tail; from its side T, but T−F side by side and not closing.'
left_to_the_book: the turn sequence, what damage does once it is through the armor, and speeds after
  a collision
bodies:
  rig: {shape: truck}
  tractor: {shape: truck}
  cabover: {shape: truck}
  longnose: {shape: truck}
spoilers: [spoiler, airdam, windshell, cycle windshell]
weapons:
  MFR: {shots: 6}
