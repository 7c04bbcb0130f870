# The built-in values of format 1 that have since changed or moved. A house rule that only copied
# one from `duelsheet rules` gets today's instead.
notice: >-
  Car Wars is a trademark of Steve Jackson Games, which reserves all rights. Free fan aid under
  its Online Policy; not for resale.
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
  roll:
    fire: can’t
    effect: "Roll over: 1″ and a quarter roll each phase moved, −20 mph a turn, 1d to each side that lands (underside: each tire)"
  burning_roll:
    fire: can’t
    effect: "Roll over as above, and catch fire on a roll of 4–6"
  vault:
    fire: can’t
    effect: "Fly 1d″, 3d to the vaulting tires, land as a collision, 1 to each occupant, then roll over"
  trivial_skid: {fire: −3}
  minor_skid: {fire: −6}
  moderate_skid: {fire: −6}
  severe_skid: {fire: can’t}
  spinout: {fire: can’t}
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
notation:
  figures:
    {hc: [handling class, handling, H.C], acceleration: [accel, acc], top_speed: [top, max speed,
     maximum speed, top spd, TS, speed], weight: [weighs, wt, total weight, wgt], cost: [price,
     total cost]}
  headings:
    {name: [car name, vehicle, vehicle name, design], body: [type, body type, body style, frame,
     size], weapons: [weaponry, armament], figures: [performance, stats], accessories: [equipment,
     extras, other, misc, gear, options]}
  nouns:
    {chassis: [ch, chas], suspension: [sus, susp], power_plant: [plant, PP, power,
     electric power plant, electric plant, electric, engine, motor], gas_engine: [IC engine, ICE,
     IC, gasoline engine, gas], displacement: [cid, ci, cu in, cubic inch, c.i.d, c.i],
     gallon: [gal], tires: [tyre], armor: [armour, vehicle armor, vehicle armour, armor points],
     component_armor: [CA, component armour, comp armor], body_armor: [BA, body armour],
     wheelguards: [WG, guard, cycle wheelguard], wheelhubs: [WH, AWH, hub, armored wheelhub,
     armored hub, armoured hub, cycle wheelhub], points: [pt], shots: [round, rd],
     ammo: [ammunition, load, loaded, rocket, missile, shell, fuel, grenade, mine, spike],
     magazine: [extra magazine, mag, extra mag], link: [], linked: [], sidecar: [],
     trailer: [semitrailer], pounds: [lbs, "#"], skill: [gunner skill], total: [fully loaded,
     in all]}
  numbers:
    {2: [two, pair of, pair, twin, dual]}
  grades:
    {light: [lt], small: [sm], standard: [std], improved: [imp], heavy: [hvy, H],
     extra-heavy: [x-hvy, x-heavy, XH, ex-hvy, extra-hvy], heavy-duty: [HD], off-road: [OR],
     super: [], sport: [], racing: [], economy: [econ]}
  body_options:
    {streamlined: [], carbon-aluminum frame: [CA frame, carbon-aluminium frame]}
  tires:
    {standard: [std], heavy-duty: [HD, hvy duty], puncture-resistant: [PR], steelbelted: [SB],
     radial: [], off-road: [OR]}
  armor_types:
    {plastic: [ablative], metal: [], composite: [], laser-reflective: [LR, reflective], sloped: []}
  sides:
    {front: [F, forward, fwd], back: [B, rear], left: [L, left side], right: [R, right side],
     under: [U, underbody, underside, bottom], left_front: [LF, FL, front left], right_front: [RF,
     FR, front right], under_front: [UF, FU, underbody front, front underbody], under_back: [UB, BU,
     underbody back, back underbody, under rear], back_corners: [each back corner, each rear corner,
     back corners, rear corners], front_corners: [each front corner, front corners],
     both_sides: [sides, each side, per side, either side, L/R, R/L]}
  housings:
    {turret: [turreted], universal turret: [], pop-up turret: [], cupola: [],
     EWP: [external weapon pod]}
  weapon_options:
    {laser-guided: [L/G, LG], laser guidance link: [LGL], blow-through concealment: [],
     magazine switch: [], smart link: [], pulse: [], infrared: [IR], tracer: [],
     proximity fuse: [proximity fused]}
  loads:
    {standard: [regular, normal, std], High-Density: [HD], Anti-Personnel: [anti-pers],
     Explosive Spikes: [explosive, explosive-tipped spikes], Explosive Grenades: [], Tear Gas: []}
  roles:
    {driver: [drvr, drv, cyclist, rider, biker, pilot], gunner: [gnr], passenger: [pass, pax]}
  personal_gear:
    {impact armor: [IA], fireproof suit: [FP suit], flak jacket: [], safety seat: [],
     ejection seat: [], battle vest: [], extra driver controls: []}
  accessories:
    {active suspension: [], anti-lock brakes: [ABS, antilock braking system], anti-theft system: [],
     blueprinting: [blueprinted], body blades: [cycle blades], carburetor: [multibarrel carburetor,
     multibarrel carb], computer gunner: [], computer navigator: [], extra power cells: [],
     fifth wheel: [], fire extinguisher: [FE, fire ext], fire-retardant insulator: [],
     heavy-duty shocks: [HD shocks, HD shock absorbers, heavy-duty shock absorbers],
     high-torque motors: [HTM], hitch: [trailer hitch, tow hitch, tow bar],
     improved fire extinguisher: [IFE, imp fire extinguisher], infrared: [IR,
     infrared sighting system], medikit: [], no-paint windshield: [], passenger accommodations: [],
     platinum catalysts: [PC, platcats], radio: [], ramplate: [], retractable wheelguards: [],
     rocket booster: [], side door: [], solar panel: [], sound system: [], superconductors: [SC,
     supercons], surge protector: [], tinted windows: [], tubular headers: [tube headers, TH],
     turbocharger: [turbo, turbocharged], variable-pitch turbocharger: [VP turbo, VP turbocharger]}
  asides:
    [personal equipment, personal gear, hand weapons, notes]
  allowances:
    [gear allocation, cargo capacity, cargo, cruise speed, cruising speed, max load, maximum load,
     division, div]
  fillers:
    [a, an, and, with, in, on, of, the, at, for, to, each, both, all, about, carries, mounts,
     mounted, fire, fires, firing, facing, around, only, has, plus, x, wearing, by]
  abbreviations:
    [acc, accel, ch, chas, comp, cu, div, econ, ex, ext, gal, hvy, imp, inc, lg, lge, lrg, lt, lux,
     max, med, mid, mk, pers, ped, pt, pts, reg, rev, sm, sp, spc, spd, std, sus, susp, trans, wgt,
     wt, xhvy]
