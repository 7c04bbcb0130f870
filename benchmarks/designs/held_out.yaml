# Model-written and model-labelled. Do not tune the reader on these: move one to tuning.yaml first.
- text: |
    Sexton: Sedan, x-hvy. chassis, imp. suspension, large power plant, 4 solid tires, driver, gunner, RR in
    turret, two linked MGs front, MD rear, hi-res computer for gunner. Armor: F38, R30, L30, B32, T25,
    U14. Accel. 5, top speed 90, HC 2; 6,080 lbs., $20,150.
    Option: Drop the MD and add 20 points of armor. $19,500.
  vehicles:
    - {name: Sexton, body: sedan, chassis: extra-heavy, suspension: improved, plant: large, tires: {type: solid, count: 4},
       crew: [{role: driver}, {role: gunner, computer: hi-res computer}], weapons: [{type: RR, mount: turret}, {type: MG, mount: front, count: 2, linked: yes}, {type: MD, mount: back}],
       armor: {f: 38, r: 30, l: 30, b: 32, t: 25, u: 14}, accel: 5, speed: 90, hc: 2, weight: 6080, cost: 20150}
- text: |
    Hey Bo!

    Great game last week. That ram with the pickup was something else. I rebuilt my compact, see below.

    Second Wind -- Compact, x-hvy chassis, hvy suspension, large PP, 4 PR tires, driver, VMG front, PS back, armor F30 L22 R22 B24 T4 U8,
    accel 10, top speed 110, HC 3, 4,400 lbs, $9,990

    Is a spoiler worth it at this price? I could drop the paint spray.

    See you Friday
    Anneke
    (555) 010-0142
  vehicles:
    - {name: Second Wind, body: compact, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4},
       weapons: [{type: VMG, mount: front}, {type: PS, mount: back}], armor: {f: 30, l: 22, r: 22, b: 24, t: 4, u: 8}, accel: 10, speed: 110, hc: 3, weight: 4400, cost: 9990}
- text: |
    Vehicle name: Grey Eminence
    Driver: Lucan Pike
    Body type: Mid-sized
    Chassis: Heavy
    Suspension: Heavy
    Power plant: Large, with platinum catalysts
    Tires: Puncture resistant (4)
    Front weapons: Anti-tank gun
    Rear weapons: Spikedropper
    Equipment: Targeting computer, fire extinguisher
    Armor: F 34 / R 24 / L 24 / B 26 / T 6 / U 10
    Accel: 5
    HC: 3
    Total weight: 5,250
    Total cost: $11,800
  vehicles:
    - {name: Grey Eminence, driver: {name: Lucan Pike}, body: mid-sized, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4},
       crew: [{role: driver, computer: targeting computer}], weapons: [{type: ATG, mount: front}, {type: SD, mount: back}], accessories: [platinum catalysts, fire extinguisher],
       armor: {f: 34, r: 24, l: 24, b: 26, t: 6, u: 10}, accel: 5, hc: 3, weight: 5250, cost: 11800}
- text: |
    kestrel_fan wrote:
    > anyone got a cheap trike?

    Sure, try this:

    Milking Stool: light trike, hvy suspension, large cycle plant, 3 HD tires, driver, MML left, MML right, link. Armor F12 R10 L10 B10 T2 U3. Accel 10, HC 2, 1,550 lbs, $5,000

    It dies if anything with a ramplate looks at it.

    ____________
    "Drive offensively!"
  vehicles:
    - {name: Milking Stool, body: light trike, suspension: heavy, plant: large cycle, tires: {type: heavy-duty, count: 3},
       weapons: [{type: MML, mount: left, link: a}, {type: MML, mount: right, link: a}], armor: {f: 12, r: 10, l: 10, b: 10, t: 2, u: 3}, accel: 10, hc: 2, weight: 1550, cost: 5000}
- text: |
    NEW FROM HALCYON WORKS

    When the road turns ugly, you want a friend. The Chaperone has carried more executives through
    the badlands than any other luxury car, and its laser never runs dry.

    CHAPERONE -- Luxury, extra-heavy chassis, heavy suspension, super power plant, four solid tires, driver,
    two passengers, laser in turret, heavy-duty smokescreen back, long-distance radio, improved fire extinguisher.
    Fireproof armor: F35, R35, L35, B35, T30, U15. Acceleration 5, top speed 100, HC 3; 6,600 lbs., $29,750.

    Budget Chaperone -- As above, but with normal armor. $26,050.
  vehicles:
    - {name: CHAPERONE, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 4}, crew: [{role: driver}, {role: passenger, count: 2}],
       weapons: [{type: L, mount: turret}, {type: HDSS, mount: back}], accessories: [long-distance radio, improved fire extinguisher], armor_type: fireproof,
       armor: {f: 35, r: 35, l: 35, b: 35, t: 30, u: 15}, accel: 5, speed: 100, hc: 3, weight: 6600, cost: 29750}
- text: |
    ### Tin Lizard

    | Part | Weight | Cost |
    |---|---:|---:|
    | Mid-sized body | 1,600 | 600 |
    | Standard chassis | - | - |
    | Improved suspension | - | 600 |
    | Large power plant | 900 | 2,000 |
    | Heavy-duty tires x4 | 160 | 400 |
    | Driver | 150 | - |
    | Rocket launcher (front) | 250 | 1,350 |
    | Flamethrower (back) | 500 | 750 |
    | Armor: F30 R25 L25 B30 T5 U5 | 960 | 1,920 |
    | **Total** | 4,520 | 7,620 |

    HC 2, acceleration 5, top speed 105.
  vehicles:
    - {name: Tin Lizard, body: mid-sized, chassis: standard, suspension: improved, plant: large, tires: {type: heavy-duty, count: 4},
       weapons: [{type: RL, mount: front}, {type: FT, mount: back}], armor: {f: 30, r: 25, l: 25, b: 30, t: 5, u: 5}, accel: 5, speed: 105, hc: 2, weight: 4520, cost: 7620}
- text: |
    The bandits have three vehicles. The leader drives the pickup.

    Jackal: Pickup, hvy. chassis, hvy. susp., large plant, 4 PR tires, driver, gunner, RR front, MG back. Armor F30, R20, L20, B20, T5, U10. HC 2, Accel. 5.
    Flea: Med. cycle, hvy. susp., medium cycle plant, 2 HD tires, cyclist, MG front. Armor F10, B10. HC 2, Accel. 10.
    Tick: Med. cycle, hvy. susp., medium cycle plant, 2 HD tires, cyclist, MD back. Armor F8, B12. HC 2, Accel. 10.

    They flee when two of them are down.
  vehicles:
    - {name: Jackal, body: pickup, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: RR, mount: front}, {type: MG, mount: back}], armor: {f: 30, r: 20, l: 20, b: 20, t: 5, u: 10}, accel: 5, hc: 2}
    - {name: Flea, body: medium cycle, suspension: heavy, plant: medium cycle, tires: {type: heavy-duty, count: 2}, weapons: [{type: MG, mount: front}], armor: {f: 10, b: 10}, accel: 10, hc: 2}
    - {name: Tick, body: medium cycle, suspension: heavy, plant: medium cycle, tires: {type: heavy-duty, count: 2}, weapons: [{type: MD, mount: back}], armor: {f: 8, b: 12}, accel: 10, hc: 2}
- text: |
    "Blue Monday"
    - compact
    - heavy chassis
    - heavy suspension
    - 150 cid engine
    - 8-gallon racing tank
    - 4 solid tires
    - driver with body armor
    - autocannon front
    - overdrive
    - armor: front 26, sides 20, back 20, top 3, under 7
    - HC 3
    - acceleration 10
    - 4,050 lbs
    - $16,300
  vehicles:
    - {name: Blue Monday, body: compact, chassis: heavy, suspension: heavy, plant: 150 cid, tank: {type: racing, gallons: 8}, tires: {type: solid, count: 4},
       crew: [{role: driver, ba: yes}], weapons: [{type: AC, mount: front}], accessories: [overdrive], armor: {f: 26, l: 20, r: 20, b: 20, t: 3, u: 7}, accel: 10, hc: 3, weight: 4050, cost: 16300}
- text: |
    Good morning,

    Please find my entry below. I was not sure whether a turret is allowed on a compact, so I left it off.

    Entry: Paper Tiger
    Compact, standard chassis, improved suspension, medium power plant, 4 heavy-duty tires, driver, two machine guns
    linked front, smokescreen rear. Armor: F22, R16, L16, B18, T4, U4. Acceleration 5, HC 2. 3,480 lbs. $6,690.

    Kind regards,

    Dr. H. Okafor
    Department of Chemistry
    Tel. 555-0177
  vehicles:
    - {name: Paper Tiger, body: compact, chassis: standard, suspension: improved, plant: medium, tires: {type: heavy-duty, count: 4},
       weapons: [{type: MG, mount: front, count: 2, linked: yes}, {type: SS, mount: back}], armor: {f: 22, r: 16, l: 16, b: 18, t: 4, u: 4}, accel: 5, hc: 2, weight: 3480, cost: 6690}
- text: |
    Slow Loris -- Camper, Extra-Heavy chassis, Heavy suspension, Super power plant w/SC, 6 Steelbelted Puncture-Resistant
    tires, Driver w/Targeting Computer, Gunner w/HRSWC, Vulcan Machine Gun in Turret w/20 shots High-Density, 2 Linked
    Minedroppers Back each w/10 Napalm Mines, Fire Extinguisher, Plastic Armor: F35, L30, R30, B35, T28, U12, 2 10-pt
    Wheelguards Back, Acceleration 5, Top Speed 92.5, HC 2, 7750 lbs., $26300
  vehicles:
    - {name: Slow Loris, body: camper, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: steelbelted puncture-resistant, count: 6},
       crew: [{role: driver, computer: targeting computer}, {role: gunner, computer: HRSWC}],
       weapons: [{type: VMG, mount: turret, load: High-Density}, {type: MD, mount: back, count: 2, linked: yes, load: Napalm Mines}], accessories: [SC, fire extinguisher],
       armor: {f: 35, l: 30, r: 30, b: 35, t: 28, u: 12}, wheelguards: [{points: 10, at: back, count: 2}], accel: 5, speed: 92.5, hc: 2, weight: 7750, cost: 26300}
- text: |
    My car is called Hiccup. It's a subcompact with heavy suspension, a small plant and 4 HD tires. I put a
    rocket launcher in the front. Armor is F15, L10, R10, B10, T2, U3. HC is 4, and it costs $3,600.
  vehicles:
    - {name: Hiccup, body: subcompact, suspension: heavy, plant: small, tires: {type: heavy-duty, count: 4}, weapons: [{type: RL, mount: front}],
       armor: {f: 15, l: 10, r: 10, b: 10, t: 2, u: 3}, hc: 4, cost: 3600}
- text: |
    After game 2:

    Old Faithful -- Sedan, hvy chassis, hvy suspension, large plant, 4 PR tires, driver (Driver +2, Gunner +1), RR front, OJ back.
    Armor: F35, L25, R25, B30, T8, U10. Accel 5, HC 3, 5,200 lbs, $9,300.
    Damage: back 14, right 6, power plant 1
    Ammo used: RR 4

    I'll pay for repairs next time.
  vehicles:
    - {name: Old Faithful, body: sedan, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, driver: {skill: 2, gunner: 1},
       weapons: [{type: RR, mount: front}, {type: OJ, mount: back}], armor: {f: 35, l: 25, r: 25, b: 30, t: 8, u: 10}, accel: 5, hc: 3, weight: 5200, cost: 9300,
       damage: {back: 14, right: 6, power plant: 1}, ammo_spent: {RR: 4}}
- text: |
    yo

    meat wagon - station wagon, hvy chassis, imp susp, large pp, 4 pr tires, driver, 2x rl front linked, ft rear, armor f30 r20 l20 b30 t5 u10, hc 2, acc 5, 5800 lbs

    thx
  vehicles:
    - {name: meat wagon, body: station wagon, chassis: heavy, suspension: improved, plant: large, tires: {type: puncture-resistant, count: 4},
       weapons: [{type: RL, mount: front, count: 2, linked: yes}, {type: FT, mount: back}], armor: {f: 30, r: 20, l: 20, b: 30, t: 5, u: 10}, accel: 5, hc: 2, weight: 5800}
- text: |
    Plus One -- Heavy Cycle, Heavy suspension, Super Cycle power plant, 2 Motorcycle Solid tires, Cyclist w/BA, Machine Gun Front, Plastic Armor: F14, B12, Acceleration 5, Top Speed 105, HC 2, 1280 lbs., $6350

    Light Sidecar, Improved Suspension, Motorcycle Heavy-Duty tire, Smokescreen Back, Plastic Armor: F3, L2, R4, B4, 380 lbs., $1150
  vehicles:
    - {name: Plus One, body: heavy cycle, suspension: heavy, plant: super cycle, tires: {type: motorcycle solid, count: 2}, crew: [{role: driver, ba: yes}],
       weapons: [{type: MG, mount: front}], armor: {f: 14, b: 12}, accel: 5, speed: 105, hc: 2, weight: 1280, cost: 6350,
       sidecar: {type: light, suspension: improved, tires: {type: motorcycle heavy-duty}, weapons: [{type: SS, mount: back}], armor: {f: 3, l: 2, r: 4, b: 4}, weight: 380, cost: 1150}}
- text: |
    NAME = Cold Caller
    BODY = Sedan
    CHASSIS = X-Heavy
    SUSPENSION = Heavy
    POWER PLANT = Large
    TIRES = 4 Solid
    WEAPONS = Gauss gun front, Oil jet back
    ARMOR = F40 R30 L30 B30 T10 U10
    HC = 3
    TOP SPEED = 90
    COST = $21,500
  vehicles:
    - {name: Cold Caller, body: sedan, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4},
       weapons: [{type: GG, mount: front}, {type: OJ, mount: back}], armor: {f: 40, r: 30, l: 30, b: 30, t: 10, u: 10}, speed: 90, hc: 3, cost: 21500}
- text: |
    Omnibus: 40' bus, x-hvy. chassis, large truck power plant, 10 solid tires, driver, 2 gunners, AC in turret, RR front, HDSS
    back, radar. Armor: F50, RF35, RB35, LF35, LB35, B45, TF30, TB30, UF15, UB15. Accel. 2.5, HC 1; 19,400 lbs., $98,000.
  vehicles:
    - {name: Omnibus, body: "40' bus", chassis: extra-heavy, plant: large truck, tires: {type: solid, count: 10}, crew: [{role: driver}, {role: gunner, count: 2}],
       weapons: [{type: AC, mount: turret}, {type: RR, mount: front}, {type: HDSS, mount: back}], accessories: [radar],
       armor: {f: 50, rf: 35, rb: 35, lf: 35, lb: 35, b: 45, tf: 30, tb: 30, uf: 15, ub: 15}, accel: 2.5, hc: 1, weight: 19400, cost: 98000}
- text: |
    Thread: Best Division 5 car
    Page 2 of 4

    Joined: Jan 2011
    Posts: 482

    Honestly a compact with an MG front is hard to beat at HC 3. But here's what I ran:

    Small Change: Subcompact, std. chassis, hvy. suspension, small plant, 4 std. tires, driver, 2 linked light rockets front, junk dropper back.
    Armor: F14, R10, L10, B12, T0, U2. Accel. 5, HC 4, 2,200 lbs., $2,480.

    Last edited by moth on Jan 9, 2012
  vehicles:
    - {name: Small Change, body: subcompact, chassis: standard, suspension: heavy, plant: small, tires: {type: standard, count: 4},
       weapons: [{type: LtR, mount: front, count: 2, linked: yes}, {type: JD, mount: back}], armor: {f: 14, r: 10, l: 10, b: 12, t: 0, u: 2}, accel: 5, hc: 4, weight: 2200, cost: 2480}
- text: |
    Hedgehog: Mid-size; X-hvy chassis; Hvy suspension; Large plant; 4 SB solids; Driver w/ 10 pt CA; RLs front, left and right; SD back;
    Armor F8/10, R6/10, L6/10, B6/8, T0/5, U0/8; Accel 5; HC 3; 5,740 lbs; $14,600
  vehicles:
    - {name: Hedgehog, body: mid-sized, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: steelbelted solid, count: 4}, crew: [{role: driver, component_armor: 10}],
       weapons: [{type: RL, mount: front}, {type: RL, mount: left}, {type: RL, mount: right}, {type: SD, mount: back}],
       armor: {f: 8/10, r: 6/10, l: 6/10, b: 6/8, t: 0/5, u: 0/8}, accel: 5, hc: 3, weight: 5740, cost: 14600}
- text: |
    Roof sniper -- pedestrian, rifle, heavy pistol, body armor, Handgunner +2

    He stays on the water tower until somebody shoots at him.
  vehicles:
    - {name: Roof sniper, body: pedestrian, driver: {handgunner: 2}, crew: [{role: pedestrian, ba: yes, gear: [rifle, heavy pistol]}]}
- text: |
    Calliope

    Designed by Imre Vass

    Van, extra-heavy chassis, heavy suspension, super power plant, six solid

    tires, driver, gunner, three linked rocket launchers right, MG in turret,

    fire extinguisher. Armor: F30, R45, L25, B25, T20, U10. Accel. 5, HC 2;

    7,150 lbs., $19,900.
  vehicles:
    - {name: Calliope, body: van, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 6}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: RL, mount: right, count: 3, linked: yes}, {type: MG, mount: turret}], accessories: [Designed by Imre Vass, fire extinguisher],
       armor: {f: 30, r: 45, l: 25, b: 25, t: 20, u: 10}, accel: 5, hc: 2, weight: 7150, cost: 19900}
- text: |
    Wasp Factory - $14,870 - 4,760 lbs
    Mid-size, heavy chassis, heavy suspension, large plant, 4 PR radials
    Driver with cyberlink to the VMG
    VMG front, heavy rocket back
    Spoiler and airdam
    Armor: 30 F, 22 L, 22 R, 24 B, 4 T, 8 U
    HC 4, accel 5, top speed 100
  vehicles:
    - {name: Wasp Factory, body: mid-sized, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant radial, count: 4},
       crew: [{role: driver, computer: cyberlink, computer_weapon: 1}], weapons: [{type: VMG, mount: front}, {type: HR, mount: back}], accessories: [spoiler, airdam],
       armor: {f: 30, l: 22, r: 22, b: 24, t: 4, u: 8}, accel: 5, speed: 100, hc: 4, weight: 4760, cost: 14870}
- text: |
    [19:02] Jo: sending mine now

    Nosebleed: compact, hvy susp, large plant, 4 HD tires, driver, ATG front, armor F30 L15 R15 B15 T0 U5, HC 3, accel 10

    [19:05] Sam: an ATG on a compact? brave
  vehicles:
    - {name: Nosebleed, body: compact, suspension: heavy, plant: large, tires: {type: heavy-duty, count: 4}, weapons: [{type: ATG, mount: front}],
       armor: {f: 30, l: 15, r: 15, b: 15, t: 0, u: 5}, accel: 10, hc: 3}
- text: |
    Dowager
    Body: luxury. Chassis: x-hvy. Suspension: hvy. Plant: super. Tires: 4 solid, fireproof.
    Crew: driver, gunner (both with body armor).
    Weapons: 2 RRs with HEAT ammo, linked, front. 1 HDFT, rear.
    Armor (200 pts): F45, R35, L35, B45, T15, U25.
    Performance: accel 5, top speed 100, HC 3.
    Totals: 6,600 lbs, $24,200.
  vehicles:
    - {name: Dowager, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: fireproof solid, count: 4}, crew: [{role: driver, ba: yes}, {role: gunner, ba: yes}],
       weapons: [{type: RR, mount: front, count: 2, linked: yes, load: HEAT}, {type: HDFT, mount: back}], armor: {f: 45, r: 35, l: 35, b: 45, t: 15, u: 25}, accel: 5, speed: 100, hc: 3, weight: 6600, cost: 24200}
- text: |
    Team Rust Belt, for the regional

    Car 1: Slag
    Sedan, hvy chassis, hvy susp, large PP, 4 PR tires, driver, AC front. Armor F35 R25 L25 B25 T5 U10. HC 3, accel 5. $13,100.

    Car 2: Clinker
    Compact, hvy chassis, hvy susp, medium PP, 4 PR tires, driver, FOJ back. Armor F20 R20 L20 B30 T5 U10. HC 3, accel 5. $6,800.

    Total for the team is $19,900.
  vehicles:
    - {name: Slag, body: sedan, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, weapons: [{type: AC, mount: front}],
       armor: {f: 35, r: 25, l: 25, b: 25, t: 5, u: 10}, accel: 5, hc: 3, cost: 13100}
    - {name: Clinker, body: compact, chassis: heavy, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4}, weapons: [{type: FOJ, mount: back}],
       armor: {f: 20, r: 20, l: 20, b: 30, t: 5, u: 10}, accel: 5, hc: 3, cost: 6800}
- text: |
    Tollbooth: Pickup, x-hvy. chassis, hvy. suspension, super power plant, 6 solid tires, driver, VFRP front, two flechette guns (one
    left, one right), spare tire, ramplate. Armor: F55, R30, L30, B25, T8, U12, 10-point wheelguards on all wheels. Accel. 5, top speed
    90, HC 2; 7,790 lbs., $19,650. Cargo capacity: 9 spaces.
  vehicles:
    - {name: Tollbooth, body: pickup, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 6},
       weapons: [{type: VFRP, mount: front}, {type: FG, mount: left}, {type: FG, mount: right}], accessories: [spare tire, ramplate, "Cargo capacity: 9 spaces"],
       armor: {f: 55, r: 30, l: 30, b: 25, t: 8, u: 12}, wheelguards: [{points: 10}], accel: 5, speed: 90, hc: 2, weight: 7790, cost: 19650}
