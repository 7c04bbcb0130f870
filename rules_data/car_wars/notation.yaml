# The words of pasted designs: each meaning, then its other spellings. Case, hyphens, spaces and
# a plural s never matter. Bodies, computers and weapons are named in equipment.yaml.
format: 2
notation:
  figures:
    hc: [handling class, handling, H.C, H/C, hand class, hdlg]
    acceleration: [accel, acc, accl, acceleration rate, accelerates]
    top_speed: [top, max speed, maximum speed, top spd, TS, speed, max spd, top sp, tops out,
                top end]
    weight:
      [weighs, wt, total weight, wgt, weighing, gross weight, curb weight, vehicle weight, mass,
       total wt]
    cost: [price, total cost, costs, costing, total price, list price, value, sells for, asking,
           retails for, priced]

  # Words before a colon that only head a field.
  headings:
    name:
      [car name, vehicle, vehicle name, design, model, design name, title, entry, vehicle record,
       vehicle record sheet, record sheet, name of car, name of vehicle, designation, NPC, unit, model name]
    body: [type, body type, body style, frame, size, body size, class, vehicle type, style]
    crew: [occupants]
    weapons:
      [weaponry, armament, weapon, arms, guns, offense, defense, defenses, ammo, ammunition, rockets,
       missiles, lasers, dischargers, main gun, main weapon, primary, secondary,
       offensive, defensive, wpns, dropped]
    figures: [performance, stats, totals, total, specs, statistics, specifications, loadout]
    accessories:
      [accessory, equipment, extras, other, misc, gear, options, accs, acc's, equip, miscellaneous,
       electronics, mods, modifications, features, other equipment, extra]
  # A word that adds nothing to a label, as in `Chassis type:`.
  label_words:
    [type, type of, kind of, number of, size, strength, rating, values, list, package, systems, actual,
     final, current, special, additional, installed, main, vehicle, car]

  nouns:
    chassis: [ch, chas, chass, chassis strength]
    suspension: [sus, susp, suspen]
    power_plant:
      [plant, PP, power, electric power plant, electric plant, electric, engine, motor, pwr plant,
       pplant, elec plant, eng, fuel cell, P/P]
    gas_engine:
      [IC engine, ICE, IC, gasoline engine, gas, gas engine, gasoline, internal combustion engine,
       gas-burner, V-6, V-8]
    displacement: [cid, ci, cu in, cubic inch, c.i.d, c.i, cubic inches, cube]
    gas_tank: [tank, fuel tank]
    gallon: [gal, g]
    tires: [tyre, tire count, number of tires, tire type]
    armor: [armour, vehicle armor, vehicle armour, armor points, arm, armoring, hull armor,
            armor type, armor distribution, distribution, armor allocation, armor layout, total armor,
            protection]
    component_armor: [CA, component armour, comp armor, comp armour, component, C/A]
    body_armor:
      [BA, body armour, body arm, personal body armor, regular body armor, standard body armor]
    wheelguards: [WG, guard, cycle wheelguard, wheel armor, W/G, retractable wheelguard,
                  retractable WG]
    wheelhubs:
      [WH, AWH, hub, armored wheelhub, armored hub, armoured hub, cycle wheelhub, armoured wheelhub,
       wheel hub armor, armored cycle wheelhub, cycle hub]
    points: [pt, pnt]
    shots: [round, rd, rnd]
    ammo:
      [ammunition, load, loaded, rocket, missile, shell, fuel, grenade, mine, spike, bullet, charge,
       warhead, clip]
    magazine:
      [extra magazine, mag, extra mag, xtra mag, x-mag, spare magazine, spare mag, additional magazine,
       ammo magazine, EM]
    link: [linking, weapon link, extra link]
    linked: [lnkd, tied, slaved, linked together, linked to each other, linked to the above,
             linked to above, linked with the above]
    sidecar: [side hack, CTS, CTS sidecar, turret sidecar, cycle turret sidecar]
    trailer: [semitrailer, semi]
    pounds: [lbs, "#", pound, Ibs]
    spaces: [sp, spc]
    skill: [gunner skill, gunnery skill]
    spare: []
    feet: [foot, "'", ’, ′]
    dp: [damage points]
    mph: []
    total: [fully loaded, in all, overall, altogether]
    truck: []
    cycle: [motorcycle]
    rocket_magazine: [rocket mag]
    carrier: []
    cab: [tractor, tractor cab]
    wheels: [wheeled, wheeler]
    power_factors: [PF]
    miles: [mi]
    turns: [second, sec]
    damage: [dmg, dam]
    damage_taken: [carried damage, current damage, hits taken]
    ammo_spent: [ammo used, ammo fired, shots fired, shots used, ammunition spent, ammunition used]
    weapons: [weaponry, gun]
    dropped: []
    discharger: []
    crew: [crew member, crewman, crewmen, occupant, everyone, crew compartment]
    cargo: [cargo area, cargo space, cargo bay]
    player: [driven by, piloted by, ridden by, character, duellist, duelist, owner]
    fake: [dummy]
    none: [n/a, nil, nothing]
    full: [fully]
    pairs: []
    division: [div]

  # The heads of a table of parts.
  columns:
    item: [part, component, weapon, description, equipment, name, type, armor, side, field, stat,
           detail, choice, selection, category, details, system, feature, section, attribute]
    count: [qty, quantity, "no", num]
    location: [mount, facing, position, loc, value]
    shots: [ammo, rounds]
    cost: [price, dollars, total cost]
    weight: [wt, lbs, wgt, wght, pounds, mass, total weight]
    metal: []
    plastic: []
    other: [spaces, space, spc, sp, spcs, size, each, unit cost, DP, to hit, TH, damage, dmg]

  numbers:
    0: [zero]
    1: [one, single]
    2: [two, pair of, pair, twin, dual, brace of]
    3: [three, triple]
    4: [four, quad]
    5: [five]
    6: [six]
    7: [seven]
    8: [eight]
    9: [nine]
    10: [ten]
    11: [eleven]
    12: [twelve]
    14: [fourteen]
    15: [fifteen]
    16: [sixteen]
    18: [eighteen]
    20: [twenty]
    25: [twenty-five]
    30: [thirty]
    40: [forty]

  # Sizes and grades of bodies, chassis, suspensions, plants and tanks.
  grades:
    light: [lt, lgt, lite]
    small: [sm, sml]
    medium: [med]
    large: [lg, lrg, lge]
    standard: [std, stand, stnd, stock, normal]
    regular: [reg]
    improved: [imp, impr, improv]
    heavy: [hvy, H, hv]
    extra-heavy:
      [x-hvy, x-heavy, XH, ex-hvy, extra-hvy, ext-hvy, ext-heavy, ex-heavy, xtra-hvy, xtra-heavy,
       EH, x-hv, exh]
    heavy-duty: [HD, hvy-duty, H/D]
    off-road: [OR, O/R]
    super: [sup]
    super trike: []
    sport: [sports]
    thundercat: [T-cat]
    racing: [race]
    economy: [econ, eco]
    duelling: [dueling, duel]
    sleeper: []
    active: []

  body_options:
    streamlined: [streamlining]
    carbon-aluminum frame:
      [CA frame, carbon-aluminium frame, carbon-aluminum, C/A frame, CA body, carbon frame]
    convertible hardtop: [convertible, hardtop]
    six-wheeled chassis:
      [six-wheeled, six-wheel, six-wheel chassis, 6-wheeled, 6-wheel, 6-wheel chassis,
       6-wheeled chassis, six-wheeler]

  tires:
    standard: [std, regular, reg, normal]
    heavy-duty: [HD, hvy duty, H/D]
    puncture-resistant: [PR, puncture-res, punct-res, P/R, puncture-proof]
    solid: []
    plasticore: []
    steelbelted: [SB, steelbelt, steelbelting, steel]
    radial: [rad]
    slick: [racing slick]
    off-road: [OR, O/R]
    fireproof: [FP]
    motorcycle: [cycle]
    truck: []

  armor_types:
    plastic: [ablative, P, plas, normal, standard, regular, std]
    metal: [M, met]
    composite: [comp]
    fireproof: [FP]
    laser-reflective: [LR, reflective, laser-refl, refl]
    laser-reflective fireproof: [LRFP]
    radarproof: [RP]
    radarproof fireproof: [RPFP]
    sloped: [sloping]

  # Where armor and weapons sit.
  sides:
    front: [F, forward, fwd, frt, fr't, fore, nose]
    back: [B, rear, aft, bk, tail]
    left: [L, left side, lft, port]
    right: [R, right side, rt, rgt, starboard]
    top: [T, roof]
    under: [U, underbody, underside, bottom, und, underneath, belly, undercarriage, bot, below]
    left_front: [LF, FL, front left, left forward, forward left]
    left_back: [LB, BL, back left, left rear, rear left]
    right_front: [RF, FR, front right, right forward, forward right]
    right_back: [RB, BR, back right, right rear, rear right]
    top_front: [TF, FT, front top]
    top_back: [TB, BT, back top, top rear]
    under_front: [UF, FU, underbody front, front underbody, front under]
    under_back:
      [UB, BU, underbody back, back underbody, under rear, underbody rear, rear underbody,
       rear under, back under]
    back_corners:
      [each back corner, each rear corner, back corners, rear corners, both back corners,
       both rear corners]
    front_corners: [each front corner, front corners, both front corners]
    both_sides: [S, sides, each side, per side, either side, L/R, R/L, on a side, to a side, a side]
    all_sides:
      [all around, all round, all over, all locations, in all locations, all positions, in all positions,
       each position, each location, every location, per location,
       every side, all six sides, all faces, all facings, each facing, everywhere, all other sides,
       all others, other sides, all other locations, elsewhere, everywhere else]
  all_sides: [front, left, right, back, top, under]  # Ruling: armor on all sides is on six faces.

  # What carries a weapon, and the mount that it implies, if any.
  housings:
    turret: [turreted, tur, turr, trt]
    universal turret: [univ turret, uni turret]
    pop-up turret: [pop-up]
    cupola: [universal cupola, pop-up cupola]
    rocket platform: []
    pintle mount: [pintle]
    sponson: [sponson turret]
    EWP: [external weapon pod, weapon pod, external weapons pod, pod]
    rocket EWP: []
  turrets: [turret, universal turret, pop-up turret, cupola]
  on_the_roof: [rocket platform]

  # What players call these, beside their names in equipment.yaml.
  bodies:
    subcompact: [subcomp]
    mid-sized: [midsz]
    station wagon: [stn wagon, sta wagon]
    pickup: [P/U]
    ten-wheeler: [10-wheel truck, ten-wheel truck, 10-wheeled truck]
    rig: [18-wheeler, eighteen-wheeler]
    cabover: [cab-over-engine]
    pedestrian: [foot soldier, infantryman]
  computers:
    targeting computer: [targ comp, targ computer, target computer, tgt computer, tgt comp]
    hi-res computer:
      [high-res, HR computer, hi-res targeting comp, hi-res TC, high-res targeting computer,
       hi-resolution computer, hi-resolution targeting computer, hi-res targeting, HiRes targ comp]
    cyberlink: [cyberlinked]
    single-weapon computer: [single-weapon targeting computer, single-weapon comp, SW computer]
    hi-res single-weapon computer:
      [high-res SWC, high-resolution single-weapon computer, hi-res single-weapon targeting computer,
       hi-res SW computer]
  weapons:
    MG: [M-gun, mach gun]
    VMG: [vulcan gun, vulcan machinegun]
    RR: [recoilless gun]
    AC: [automatic cannon]
    ATG: [anti-tank cannon, anti-tank]
    TG: [75mm tank gun, 75mm TG]
    MFR: [MFR pod, multi-fire pod, MF rocket pod]
    VFRP: [VFR pod, variable-fire rocket, VF rocket pod]
    MML: [micro-missile pod]
    MNR: [minirocket]
    TL: [target laser]
    FT: [flamer]
    HDFT: [heavy flamethrower, HFT]
    SS: [smoke screen generator, smoke generator, smoke sprayer]
    HDSS: [heavy smokescreen]
    HDPS: [heavy paint spray, HD paint sprayer, heavy-duty paint sprayer]
    FCE: [flame cloud]
    OJ: [oil slick, oil sprayer, oil dropper]
    FOJ: [flaming oil slick]
    SD: [spike layer]
    MD: [minelayer]
    SMD:
      [spear MD, spear minedropper, S1000, minedropper with spear 1000, MD with spear 1000,
       spear 1000 dropper]
    JD: [debris dropper]
  # With only a side beside it, what is dropped stands for the weapon.
  dropped_loads: {SS: [smoke], PS: [paint], OJ: [oil], FOJ: [flaming oil], SD: [spikes], MD: [mines]}

  weapon_options:
    bumper trigger: [bumper-triggered, BT]
    laser-guided: [L/G, LG, laser guidance, laser-guiding, laser-tuned, tuned]
    laser guidance link: [LGL, laser-guided link, guidance link, laser guidance linked]
    concealed: [concealment, weapon concealment]
    blow-through concealment: [blow-through, blow-through concealed, blow-thru concealment]
    magazine switch: [mag switch]
    rotary magazine: []
    smart link: [smart-linked]
    pulse: [pulsed]
    infrared: [IR, infra-red]
    blue-green: []
    tracer: [tracers]
    proximity fuse:
      [proximity fused, prox fused, prox fuse, proximity, prox, proximity fuze, proximity fuzed]
    laser targeting scope: [LTS]
    universal: [univ]
    automatic: [auto, on automatic, set on automatic]
    radio detonated: [radio det, radio detonator, radio-triggered, remote detonated]
    radio and contact detonated: [R&C det, R&C, R&C detonated, radio & contact det]
    programmable fuse: [programmable, programmable fused]
    impact fuse: [impact fused]
    high-velocity: [HV]
    long barrel: []
    long-range: []
    harm: [anti-radar]
    stealth: []
    bulk ammo box: []
    laser battery: [laser batteries]
    fire-retardant insulator: [FRI]
    EWP ejector: [ejectable, ejector]
    weapon timer: [timer]

  # Other spellings of the loads in equipment.yaml, and loads that it has no damage for.
  loads:
    standard: [regular, normal, std, reg, ordinary, ball]
    High-Density: [HD, hi-density, high-dens, H/D]
    Anti-Personnel: [anti-pers, anti-ped, AP]
    Armor-Piercing: [AP, armour-piercing]
    Incendiary: [inc, incend]
    High-Temperature: [HT, high-temp, hi-temp, high-temperature fuel, HT fuel]
    Explosive Spikes: [explosive, explosive-tipped spikes, explosive-tipped, exp spikes, ET spikes]
    Incendiary Spikes: [incendiary]
    Napalm Mines: [napalm]
    TDX Mines: [TDX]
    Spider Mines: [spider]
    Hot Smoke: []
    Smoke: []
    Paint: []
    Smoke Grenades: []
    Explosive Grenades: [explosive]
    Paint Grenades: []
    Tear Gas: [tear gas grenades]
    Anti-Ped. Mines:
      [anti-ped, anti-pedestrian, anti-pedestrian mines, anti-personnel, anti-personnel mines,
       AP mines]
    APFSDS: [sabot]
    DPU: [depleted uranium]
    Concussion Grenades: [concussion]
    Flechette Grenades: [flechette]
    Flaming Oil Grenades: [flaming oil]
    Thermite Grenades: [thermite]
    White Phosphorus Grenades: [white phosphorus, WP, WP grenades]
    Foam Grenades: [foam]
    Concussion: []
    Flechette: []
    Foam: []
    Ice: []
    Napalm: []
    Thermite: []
    White Phosphorus: []
    Chaff: [chaff grenades]
    Flare: []
    Rubber: []
    Crystal Spikes: [crystal]
    Catalytic Spikes: [catalytic]
    Fake Mines: []
    Beacon Mines: []
    Glow-in-the-Dark Paint: [glow paint, glow-in-the-dark]

  roles:
    driver: [drvr, drv, dvr, cyclist, rider, biker, pilot, trucker, motorcyclist, triker]
    gunner: [gnr, tailgunner, co-driver]
    passenger: [pass, pax, psgr]

  # A person's skills. The roster has no key for `other`, which is printed as written.
  skills:
    skill: [driver, driving, cyclist, trucker, driver skill, driving skill, cyclist skill, drv]
    gunner: [gunnery, gunner skill, gunnery skill, gnr]
    handgunner: [handgun, handgunnery, handgunner skill]
    reflex: [reflexes, reflex bonus]
    other:
      [mechanic, paramedic, running, runner, martial arts, luck, prestige, area knowledge, pilot skill,
       leadership, streetwise, climbing, swimming, stealth skill, fast-talk, security, explosives,
       blade, bodybuilding, computer tech, communications]

  personal_gear:
    improved body armor: [IBA, improved body armour]
    impact armor: [IA, impact armour]
    fireproof suit: [FP suit, FPS]
    flak jacket: [FJ]
    safety seat: [SS]
    ejection seat: [ES]
    battle vest: [battlevest]
    gas mask: []
    portable fire extinguisher: [PFE]
    extra driver controls: [extra controls, dual controls, EDC]
    submachine gun: [SMG]
    heavy pistol: [hvy pistol]
    light pistol: [lt pistol]
    shotgun: []
    rifle: []
    LAW: []
    VLAW: []
    armored battle vest: [ABV]
    spiked body armor: []
    blended body armor: []
    backpack: []
    riot shield: []
    light-intensifier goggles: [LIG, LI goggles]
    infrared goggles: [IR goggles]
    walkie-talkie: []
    binoculars: []
    laser targeting scope: [LTS]
    targeting scope: [scope]
    extended clip: [extra clip, ammo clip, extended ammo clip]
    folding stock: []
    pistol: [handgun, revolver]
    smoke grenade: []
    paint grenade: []
    tear gas grenade: []
    concussion grenade: []
    flechette grenade: []
    foam grenade: []
    thermite grenade: []
    white phosphorus grenade: [WP grenade]
    flaming oil grenade: []
    limpet mine: []
    portable flamethrower: [PFT]
    tripod MG: [tripod machine gun]
    man-portable rocket launcher: [MPRL]
    stinger: []
    gyroslugger: []
    machete: []
    personal parachute: [parachute]
    portable medikit: []
    no-paint helmet: []

  # Printed in the equipment list. What one does, if anything, is in equipment.yaml.
  accessories:
    active suspension: [active susp, active sus]
    airdam: [front airdam]
    amphibious modifications: [amphibious]
    anti-lock brakes: [ABS, antilock braking system, anti-lock braking, ABS brakes, ALB]
    anti-theft system: [anti-theft]
    AP grenades: [anti-personnel grenades]
    armored beer refrigerator: [beer fridge]
    armored minifridge: [minifridge]
    ATAD: [automatic target acquisition device]
    autopilot: []
    armored searchlight: []
    assault ramp: []
    blueprinting: [blueprinted, BP, blueprint]
    body blades: [cycle blades, blades, car blades]
    bilge pump: []
    blow-through concealment: []
    bollix: []
    burglar alarm: [car alarm]
    cellular phone: [cell phone, car phone]
    brushcutter: []
    bulk ammo box: []
    bulldozer blade: [dozer blade]
    bumper spikes: []
    bumper trigger: []
    camouflage netting: []
    camouflage paint: [camouflage, camo paint, chameleon paint]
    camper shell: []
    car-top carrier: []
    cargo safe: [safe]
    carrier: [van carrier, flatbed carrier, dumper carrier, tanker carrier, reefer carrier]
    carburetor: [carb]
    multibarrel carburetor: [multibarrel carb, multibarrel]
    compact TV: []
    computer navigator: [navigation computer, nav computer]
    drag chute: []
    ERIS: []
    EWP ejector: []
    explosive hitch: []
    explosive kingpin: []
    extra power cells: [extra power cell, EPC]
    fake ramplate: []
    fake turret: []
    fake weapon: []
    fake wheelguards: []
    fifth wheel: [5th wheel]
    fifth wheel armor: [5th wheel armor]
    fire extinguisher: [FE, F/E, fire ext, extinguisher, fire exting]
    fire-retardant insulator: [FRI]
    fog lights: []
    fuel injection: [fuel-injected, injection, VP injection]
    galley: []
    gun camera: [vehicular camera, camera, surveillance camera]
    heavy-duty brakes: [HD brakes, HDB]
    heavy-duty high-torque motors: [HDHTM, HD high-torque motors, HD HTM]
    heavy-duty shocks: [HD shocks, HD shock absorbers, heavy-duty shock absorbers, HDS, HDSA]
    heavy-duty transmission: [HD transmission, HD trans]
    high-speed compressor pack: [HSCP]
    high-torque motors: [HTM, hi-torque motors, HT motors]
    hitch: [trailer hitch, tow hitch, towing hitch]
    hitch armor: []
    identification friend or foe: [IFF]
    improved fire extinguisher: [IFE, imp fire extinguisher, improved FE, improved fire ext]
    improved supercharger capacitor: [ISC]
    infrared: [IR, infrared sighting system, IR sighting system, infrared sighting, infrared sight,
               IR sighting, IR sight, IR system, infrared sensors, IR sensors, infrared vision]
    infrared shielding: [IR shielding]
    jump jets: []
    kamibombs: [kamibomb]
    kingpin: []
    laser battery: [laser batteries]
    laser guidance link: [LGL]
    laser-reactive web: [LRW]
    long-distance radio: [LD radio, long-range radio, LDR]
    luggage rack: [cargo rack, roof rack]
    loudspeaker: [PA system, bullhorn]
    magazine switch: []
    medikit: [medkit, first aid kit]
    mini-safe: []
    muffler: []
    MPG: [base MPG, miles per gallon]
    nitrous oxide: [nitrous, nitrous oxide tank, nitrous tank, NOx]
    no armor: [unarmored]
    no weapons: [unarmed]
    no-paint windshield: [NP windshield, NPW, no-paint]
    overdrive: [OD]
    passenger accommodations:
      [passenger accommodation, pass accommodation, passenger seat, passenger space]
    platinum catalysts: [PC, platcats, plat cats, platinum cats, plat catalysts, catalysts]
    portable earth station: []
    portable shop: []
    quick-release hitch: [QR hitch]
    quick-release kingpin: [QR kingpin]
    radar: []
    radar altimeter: []
    radar detector: []
    radar jammer: []
    radar-proofing: [radarproofing]
    radio: [CB radio, CB]
    ramplate: [ram]
    refrigeration unit: []
    remote control guidance system:
      [remote control, remote-control receiver, remote-control transmitter]
    retractable wheelguards: [retractable WG]
    rocket booster: [booster]
    roll bar: []
    roll cage: []
    saddlebags: []
    searchlight: []
    self-destruct system: [self-destruct]
    semi-trailer emergency plate: [emergency plate, STEP]
    siren: []
    sleeping area: []
    sound enhancement: [sound enhancer]
    stealth: [stealthkote, stealthkote shield, stealth mode]
    supercharger capacitor: [supercharger capacitors]
    tire chains: [chains]
    tongue: []
    tongue armor: []
    tongue jack: []
    thermograph: []
    rotating license plate: []
    stretcher: []
    tool kit: []
    tow cable: [tow chain, tow rope]
    side door: [door, sliding door]
    smart link: []
    solar panel: [solar cells]
    sound system: [stereo]
    spare tire: []
    sunroof: []
    supercharger: [supercharged]
    superconductors: [SC, supercons, supercon, SCon]
    surge protector: [surge protection]
    tinted windows: [tinted windshield]
    tubular headers: [tube headers, TH, headers, tub headers]
    turbocharger: [turbo, turbocharged, turbocharging]
    variable-pitch turbocharger: [VP turbo, VP turbocharger, VPT, VPTC, variable-pitch turbo]
    vehicular computer: []
    weapon concealment: []
    weapon timer: []
    wet bar: []
    wheel ramps: []
    winch: []
    windjammer: []
    windshell: []

  # Of a title's lines, one with these words is the least likely to be the design's name.
  occasions:
    [championship, champion, tournament, league, season, roster, place, open, invitational, cup,
     contest, final, finalist, regional, national, round, result, winner, club, chapter, association,
     AADA, arena, hall of fame, of the month, of the week, archive, garage, vehicles, designs,
     entries, record sheet, scenario, campaign, motors, industries, team, night, class]
  # Headings of what the crew carry.
  belongings:
    [personal equipment, personal gear, personal weapons, personal items, personal, hand weapons,
     handguns, sidearms, carried, crew gear, crew equipment]
  # Headings of text that is printed as written, and never read into the design. An aside runs to
  # the end of its sentence, and an allowance to the next comma.
  asides:
    [notes, design notes, designer's notes, comments, remarks, description, tactics, strategy,
     history, background, designer, designed by, built by, submitted by, author, source, club,
     entrant, team, sponsor, manufacturer, maker, year, date, event, arena, record, kills, rules, color, colour, paint job]
  allowances:
    [gear allocation, cargo capacity, cargo, cruise speed, cruising speed, max load, maximum load,
     division, div, AADA division, AADA div, cargo space, cargo area, payload, capacity, max weight,
     maximum weight, max trailer weight, max carrier weight, max towing weight, max tow weight,
     towing capacity, range, cruise, MPG, base MPG, spaces used, spaces left, spaces, power factors,
     PF, damage modifier, DM, personal equipment allowance, armor weight, armor cost]
  # Words that head a variant, and verbs that open one.
  variant_headings: [variant, option, variation, upgrade, version]
  variant_verbs: [replace, remove, add, drop, swap, upgrade, downgrade, substitute, change, delete, same as, as above]
  # Words that say when a figure holds.
  conditions:
    [without, w/o, loaded, unloaded, empty, laden, unladen, full, fully, fully loaded, load, when,
     while, if, towing, pulling, over, above, below, under, up to, from, after, then, thereafter,
     until, or, more, higher, faster, speeds, speed, max, maximum, base, on-road, road, highway,
     pavement, engaged, active, using, including, incl, excluding, not including, plus, left,
     remaining, free, spare, unused, available, room, used, per, approx, about, no, even, exactly]

  # What a trailer or carrier may be.
  cargo_bodies:
    van: [box]
    mini-van: []
    flatbed: [flat]
    dual-level flatbed: [double-deck flatbed]
    tanker: [tank]
    reefer: [refrigerated, refrigerated van]
    dumper: [dump]
    bus: []
    cargo: [utility]
  # Bodies that are left out, with a note.
  other_craft:
    [helicopter, copter, helo, autogyro, gyrocopter, airplane, aeroplane,
     plane, aircraft, microplane, jet, jet fighter, glider, hang glider, airship, blimp, dirigible,
     zeppelin, balloon, boat, speedboat, rowboat, dinghy, cruiser, yacht, hydrofoil, aquabike,
     jet ski, submarine, hovercraft, hover]
  craft_sizes: [one-man, two-man, transport, cargo, micro, mini, attack, stowaway]

  # Words and verbs that join the others, and say nothing themselves.
  fillers:
    [a, an, and, with, in, on, of, the, at, for, to, each, both, all, about, around, only, plus, x, by,
     it, its, their, also, between, together, apiece, ea, extra, additional, side, from, location,
     position, positions, just, I, my, this, that, there's, there, as, well, some, up, out, into, plain, usual, "yes",
     whole, thing, them, they, these, he, she, his, her, solo, lone, sole, I'm, I've, we, our,
     here's]
  verbs:
    [is, are, has, have, having, can, got, gets, comes, came, carries, carry, carrying, mount, mounts,
     mounted, mounting, fire, fires, firing, facing, pointing, wear, wears, wearing, holds, holding,
     containing, equipped, armed, fitted, uses, using, protects, protecting, protected, covering,
     surrounding, connects, connecting, joining, includes, including, located, placed, installed,
     housed, sporting, features, featuring, packs, packing, powered, rides, riding, runs, sits,
     sitting, consists, put, gave, gives, built, running, run, went, rolls, faces]
  # A full stop after these does not end an item.
  abbreviations:
    [acc, accel, ch, chas, comp, cu, div, econ, ex, ext, gal, hvy, imp, inc, lg, lge, lrg, lt, lux,
     max, med, mid, mk, pers, ped, pt, pts, reg, rev, sm, sp, spc, spd, std, sus, susp, trans, wgt,
     wt, xhvy, accl, approx, arm, chass, det, ea, elec, eng, equip, exp, feet, gals, hv, impr,
     incend, incl, lgt, mag, mags, misc, plas, plat, prox, punct, pwr, rd, rds, refl, res, rnds,
     sml, spcs, sup, univ, pass]
