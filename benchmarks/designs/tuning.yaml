# Model-written and model-labelled. Each label is a roster that says everything under its own key.
- text: |
    Marmot: Mid-size, hvy. chassis, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked
    MGs front, SS back, targeting computer. Armor: F35, R25, L25, B30, T10, U12. Accel. 5, top speed
    97.5, HC 3; 5,120 lbs., $11,450.
  vehicles:
    - {name: Marmot, body: mid-sized, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4},
       crew: [{role: driver, computer: targeting computer}], weapons: [{type: MG, mount: front, count: 2, linked: yes}, {type: SS, mount: back}],
       armor: {f: 35, r: 25, l: 25, b: 30, t: 10, u: 12}, accel: 5, speed: 97.5, hc: 3, weight: 5120, cost: 11450}
- text: |
    Hi Noor,

    Sorry this is late, the kids had flu. Here is my car for Saturday.

    Late Fee -- Compact, heavy chassis, improved suspension, medium plant, 4 HD tires, driver with body armor,
    RR front, SD rear. Armor F28 L20 R20 B22 T5 U8. Accel 5, HC 2, 4,010 lbs, $7,650.

    I might swap the RR for a rocket launcher if you think it is too weak.

    Cheers,
    Tomas
    Sent from my phone
  vehicles:
    - {name: Late Fee, body: compact, chassis: heavy, suspension: improved, plant: medium, tires: {type: heavy-duty, count: 4},
       crew: [{role: driver, ba: yes}], weapons: [{type: RR, mount: front}, {type: SD, mount: back}],
       armor: {f: 28, l: 20, r: 20, b: 22, t: 5, u: 8}, accel: 5, hc: 2, weight: 4010, cost: 7650}
- text: |
    Name: Bailiff
    Body: Luxury
    Chassis: Extra Heavy
    Suspension: Heavy
    Power Plant: Super
    Tires: 4 Solid
    Crew: Driver, Gunner
    Weapons: Laser in turret, 2 linked RLs front, Minedropper back
    Accessories: Fire extinguisher, spoiler
    Armor: Front 45, Left 35, Right 35, Back 40, Top 30, Underbody 15
    Acceleration: 5
    Top Speed: 100
    Handling Class: 3
    Weight: 6,590 lbs
    Cost: $24,900
  vehicles:
    - {name: Bailiff, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 4},
       crew: [{role: driver}, {role: gunner}], weapons: [{type: L, mount: turret}, {type: RL, mount: front, count: 2, linked: yes}, {type: MD, mount: back}],
       accessories: [fire extinguisher, spoiler], armor: {f: 45, l: 35, r: 35, b: 40, t: 30, u: 15}, accel: 5, speed: 100, hc: 3, weight: 6590, cost: 24900}
- text: |
    Re: Division 10 builds?
    Posted by gearhead77 on March 3, 2019

    I have had good luck with this one. It wins about half the time.

    Thistle -- Subcompact, Hvy chassis, Hvy suspension, Small PP, 4 Standard tires, Driver, MML front w/ AP ammo,
    Armor: F18 L12 R12 B14 T2 U4, Acc 5, TS 85, HC 4, 2,590 lbs, $4,420

    Keep your speed up and never let a van get behind you.
  vehicles:
    - {name: Thistle, body: subcompact, chassis: heavy, suspension: heavy, plant: small, tires: {type: standard, count: 4},
       weapons: [{type: MML, mount: front, load: Armor-Piercing}], armor: {f: 18, l: 12, r: 12, b: 14, t: 2, u: 4}, accel: 5, speed: 85, hc: 4, weight: 2590, cost: 4420}
- text: |
    THE CORMORANT

    Tidewater Motors is proud to announce the Cormorant, the last word in highway defense. Its twin
    Vulcans will make any cycle gang think again, and your family rides in comfort.

    Cormorant: Station wagon, x-hvy. chassis, hvy. suspension, super power plant, four solid tires,
    driver, passenger, two linked Vulcan MGs in turret, OJ rear, fire extinguisher. Armor: F30, R30,
    L30, B30, T30, U15, two 10-pt. wheelguards back. Accel. 5, top speed 100, HC 3; 6,550 lbs., $19,300.

    Cormorant LX - Replace the Vulcans with a laser. 6,400 lbs., $23,000.
  vehicles:
    - {name: Cormorant, body: station wagon, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 4},
       crew: [{role: driver}, {role: passenger}], weapons: [{type: VMG, mount: turret, count: 2, linked: yes}, {type: OJ, mount: back}], accessories: [fire extinguisher],
       armor: {f: 30, r: 30, l: 30, b: 30, t: 30, u: 15}, wheelguards: [{points: 10, at: back, count: 2}], accel: 5, speed: 100, hc: 3, weight: 6550, cost: 19300}
- text: |
    Gadfly

    | Item | Cost | Weight | Spaces |
    | --- | --- | --- | --- |
    | Compact | $400 | 1300 | 10 |
    | Heavy chassis | $200 | 0 | 0 |
    | Heavy suspension | $600 | 0 | 0 |
    | Medium power plant | $1,000 | 700 | 4 |
    | 4 PR tires | $800 | 200 | 0 |
    | Driver | $0 | 150 | 2 |
    | Recoilless rifle front | $1,850 | 350 | 2 |
    | Smokescreen back | $350 | 75 | 1 |
    | Total | $6,760 | 3495 | 9 |

    Armor: F30, L22, R22, B26, T8, U12
    Accel 5, Top speed 100, HC 3
  vehicles:
    - {name: Gadfly, body: compact, chassis: heavy, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4},
       weapons: [{type: RR, mount: front}, {type: SS, mount: back}], armor: {f: 30, l: 22, r: 22, b: 26, t: 8, u: 12}, accel: 5, speed: 100, hc: 3, weight: 3495, cost: 6760}
- text: |
    Two bikes for the gang scenario:

    Nettle: Hvy. cycle, hvy. suspension, large cycle plant, 2 PR tires, cyclist, MG front. Armor: F20, B18. Accel. 10, HC 2, 1,280 lbs., $5,100.

    Burr: Light cycle, imp. suspension, small cycle plant, 2 std. tires, cyclist, light rocket front. Armor: F8, B6. Accel. 10, HC 1, 700 lbs., $1,450.

    Let me know if you need more!
  vehicles:
    - {name: Nettle, body: heavy cycle, suspension: heavy, plant: large cycle, tires: {type: puncture-resistant, count: 2},
       weapons: [{type: MG, mount: front}], armor: {f: 20, b: 18}, accel: 10, hc: 2, weight: 1280, cost: 5100}
    - {name: Burr, body: light cycle, suspension: improved, plant: small cycle, tires: {type: standard, count: 2},
       weapons: [{type: LtR, mount: front}], armor: {f: 8, b: 6}, accel: 10, hc: 1, weight: 700, cost: 1450}
- text: |
    **Stovepipe** (Division 20)

    * Sedan, X-Hvy chassis, Heavy suspension
    * 200 cid engine with turbocharger
    * 10 gal. duelling tank
    * 4 steelbelted PR radials
    * Driver w/ targeting computer
    * Flamethrower left, flamethrower right, linked
    * Fireproof armor: F30 L35 R35 B30 T6 U10
    * Accel 10, Top speed 85, HC 4
    * 5,900 lbs, $19,950
  vehicles:
    - {name: Stovepipe, body: sedan, chassis: extra-heavy, suspension: heavy, plant: 200 cid, tank: {type: duelling, gallons: 10},
       tires: {type: steelbelted puncture-resistant radial, count: 4}, crew: [{role: driver, computer: targeting computer}],
       weapons: [{type: FT, mount: left, link: a}, {type: FT, mount: right, link: a}], accessories: [Division 20, turbocharger], armor_type: fireproof,
       armor: {f: 30, l: 35, r: 35, b: 30, t: 6, u: 10}, accel: 10, speed: 85, hc: 4, weight: 5900, cost: 19950}
- text: |
    > On Tuesday, Ilse wrote:
    > Please send me your cars by Friday. Division 15, no lasers.

    Here you go.

    Porcupine - pickup, x-hvy chassis, hvy susp, super plant, 6 PR tires, driver, gunner, ATG front, MGs left and right,
    armor F40 L30 R30 B25 T10 U10, accel 5, HC 2, 7,400 lbs, $14,980

    --
    Ravi Menon
    Treasurer, Lakeside Autoduel Club
    ravi@example.com
  vehicles:
    - {name: Porcupine, body: pickup, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: puncture-resistant, count: 6},
       crew: [{role: driver}, {role: gunner}], weapons: [{type: ATG, mount: front}, {type: MG, mount: left}, {type: MG, mount: right}],
       armor: {f: 40, l: 30, r: 30, b: 25, t: 10, u: 10}, accel: 5, hc: 2, weight: 7400, cost: 14980}
- text: |
    Anvil -- Mid-sized, Extra-Heavy chassis, Heavy suspension, Large power plant w/PC & SC, 10-pt CA (Power Plant), 4 Solid tires, Driver w/BA and 10-pt CA, Blast Cannon Front w/10 shots HESH, Composite Metal/Plastic Armor: F10/12 (Ramplate), L6/10, R6/10, B6/10, T0/4, U2/6, 2 10-pt Wheelhubs Front, Acceleration 5, Top Speed 97.5, HC 3, 5755 lbs., $19870
  vehicles:
    - {name: Anvil, body: mid-sized, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4}, component_armor: {power plant: 10},
       crew: [{role: driver, ba: yes, component_armor: 10}], weapons: [{type: BC, mount: front, load: HESH}], accessories: [PC, SC, ramplate], armor_type: composite metal plastic,
       armor: {f: 10/12, l: 6/10, r: 6/10, b: 6/10, t: 0/4, u: 2/6}, wheelhubs: [{points: 10, at: front, count: 2}], accel: 5, speed: 97.5, hc: 3, weight: 5755, cost: 19870}
- text: |
    The Deacon is a sedan with a heavy chassis and improved suspension. It has a large power plant and four
    puncture-resistant tires. It carries a driver and a gunner, and is armed with an autocannon in front and a
    paint spray in back. Armor is 30 front, 25 left, 25 right, 25 back, 10 top and 10 underbody.
    Acceleration is 5 and HC is 2. It weighs 5,500 lbs and costs $15,200.
  vehicles:
    - {name: Deacon, body: sedan, chassis: heavy, suspension: improved, plant: large, tires: {type: puncture-resistant, count: 4},
       crew: [{role: driver}, {role: gunner}], weapons: [{type: AC, mount: front}, {type: PS, mount: back}],
       armor: {f: 30, l: 25, r: 25, b: 25, t: 10, u: 10}, accel: 5, hc: 2, weight: 5500, cost: 15200}
- text: |
    Spring League, round 3

    #7 Magpie
    Player: Odile (Driver +1, Gunner +2)
    Compact, std chassis, hvy suspension, medium PP, 4 HD tires
    2 MGs front (linked), HR back
    Armor: F25, L18, R18, B20, T4, U6
    Accel 5, HC 3, 3,690 lbs., $7,900
    Damage: front 12, left 3
    Ammo spent: HR 1
  vehicles:
    - {name: Magpie, body: compact, chassis: standard, suspension: heavy, plant: medium, tires: {type: heavy-duty, count: 4},
       driver: {name: Odile, skill: 1, gunner: 2}, weapons: [{type: MG, mount: front, count: 2, linked: yes}, {type: HR, mount: back}],
       armor: {f: 25, l: 18, r: 18, b: 20, t: 4, u: 6}, accel: 5, hc: 3, weight: 3690, cost: 7900, damage: {front: 12, left: 3}, ammo_spent: {HR: 1}}
- text: |
    ok so heres mine lol

    doorstop: van, xhvy chassis, hvy susp, super pp, 6 solids, driver + gunner, 2 RRs in turret linked, MD back, 30 armor all round, hc 2, accel 5

    no idea what it costs, will add it up tmrw
  vehicles:
    - {name: doorstop, body: van, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 6},
       crew: [{role: driver}, {role: gunner}], weapons: [{type: RR, mount: turret, count: 2, linked: yes}, {type: MD, mount: back}],
       armor: {f: 30, l: 30, r: 30, b: 30, t: 30, u: 30}, accel: 5, hc: 2}
- text: |
    Pillion: Heavy cycle, hvy. suspension, super cycle power plant, 2 PR tires, cyclist, RL front. Armor: F15, B15. Accel. 5, HC 2; 1,290 lbs., $5,900.
    Heavy sidecar, imp. suspension, 1 PR tire, gunner, MG front. Armor: F6, R6, L2, B6. 740 lbs., $2,500.
  vehicles:
    - {name: Pillion, body: heavy cycle, suspension: heavy, plant: super cycle, tires: {type: puncture-resistant, count: 2},
       weapons: [{type: RL, mount: front}], armor: {f: 15, b: 15}, accel: 5, hc: 2, weight: 1290, cost: 5900,
       sidecar: {type: heavy, suspension: improved, tires: {type: puncture-resistant, count: 1}, crew: [{role: gunner}], weapons: [{type: MG, mount: front}],
                 armor: {f: 6, r: 6, l: 2, b: 6}, weight: 740, cost: 2500}}
- text: |
    VEHICLE: Night Nurse
    BODY ......... Van
    CHASSIS ...... Heavy
    SUSPENSION ... Improved
    PLANT ........ Super
    TIRES ........ 6 puncture-resistant
    CREW ......... Driver, 2 passengers
    WEAPONS ...... MG in turret; smokescreen rear
    ARMOR ........ F25 R25 L25 B25 T20 U10
    HC ........... 1
    ACCEL ........ 5
    WEIGHT ....... 6,400
    PRICE ........ $13,700
  vehicles:
    - {name: Night Nurse, body: van, chassis: heavy, suspension: improved, plant: super, tires: {type: puncture-resistant, count: 6},
       crew: [{role: driver}, {role: passenger, count: 2}], weapons: [{type: MG, mount: turret}, {type: SS, mount: back}],
       armor: {f: 25, r: 25, l: 25, b: 25, t: 20, u: 10}, accel: 5, hc: 1, weight: 6400, cost: 13700}
- text: |
    Tripod -- Med. reversed trike, std. chassis, hvy. suspension, super cycle PP, 3 solid tires, driver w/ SWC, VMG front with
    extra magazine, 2 mini rockets back. Sloped armor: F20, R15, L15, B15, T5, U5. Acc. 5, top speed 110, HC 3. 2,090 lbs. $9,400.
    Tactics: stay at long range and let the Vulcan do the work.
  vehicles:
    - {name: Tripod, body: medium reversed trike, chassis: standard, suspension: heavy, plant: super cycle, tires: {type: solid, count: 3},
       crew: [{role: driver, computer: SWC}], weapons: [{type: VMG, mount: front, magazines: 1}, {type: MNR, mount: back, count: 2}], armor_type: sloped,
       accessories: ["Tactics: stay at long range and let the Vulcan do the work"],
       armor: {f: 20, r: 15, l: 15, b: 15, t: 5, u: 5}, accel: 5, speed: 110, hc: 3, weight: 2090, cost: 9400}
- text: |
    Dear referee,
    I hope these are legal. Both are under $10,000 and both have HC 3.

    1. Salt - Compact, hvy suspension, medium plant, 4 PR tires, driver, RL front. Armor F30 R20 L20 B20 T5 U5. HC 3. $6,100.
    2. Pepper - Compact, hvy suspension, medium plant, 4 PR tires, driver, FT back. Armor F20 R20 L20 B30 T5 U5. HC 3. $5,700.

    Yours sincerely,
    Margit Olsen
  vehicles:
    - {name: Salt, body: compact, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4}, weapons: [{type: RL, mount: front}],
       armor: {f: 30, r: 20, l: 20, b: 20, t: 5, u: 5}, hc: 3, cost: 6100}
    - {name: Pepper, body: compact, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4}, weapons: [{type: FT, mount: back}],
       armor: {f: 20, r: 20, l: 20, b: 30, t: 5, u: 5}, hc: 3, cost: 5700}
- text: |
    Longhaul -- Std. cabover, x-hvy. chassis, regular truck power plant, 10 solid tires, driver, gunner, AC in turret. Armor: F50, R40, L40, B20, T35, U20.
    Accel. 2.5, HC 1, 11,900 lbs., $78,000.

    40' van trailer, 8 solid tires, gunner, 2 linked RRs back. Armor: F20, RF30, RB30, LF30, LB30, B40, TF15, TB15, UF15, UB15. 12,400 lbs., $31,000.
  vehicles:
    - {name: Longhaul, body: standard cabover, chassis: extra-heavy, plant: regular truck, tires: {type: solid, count: 10}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: AC, mount: turret}], armor: {f: 50, r: 40, l: 40, b: 20, t: 35, u: 20}, accel: 2.5, hc: 1, weight: 11900, cost: 78000,
       trailer: {type: "40' van", tires: {type: solid, count: 8}, crew: [{role: gunner}], weapons: [{type: RR, mount: back, count: 2, linked: yes}],
                 armor: {f: 20, rf: 30, rb: 30, lf: 30, lb: 30, b: 40, tf: 15, tb: 15, uf: 15, ub: 15}, weight: 12400, cost: 31000}}
- text: |
    Gate guard: pedestrian, body armor, SMG, 2 grenades, Handgunner +1
  vehicles:
    - {name: Gate guard, body: pedestrian, driver: {handgunner: 1}, crew: [{role: pedestrian, ba: yes, gear: [SMG, 2 grenades]}]}
- text: |
    # Club garage

    ## Ferret

    Subcompact, heavy chassis, heavy suspension, small plant, 4 HD tires, driver, MG front.

    Armor: F20, L14, R14, B15, T3, U4.

    Accel 5, HC 4, 2,520 lbs., $4,300.

    ## Stoat

    Compact, standard chassis, heavy suspension, medium plant, 4 HD tires, driver, RR front.

    Armor: F25, L20, R20, B20, T5, U5.

    Accel 5, HC 3, 3,500 lbs., $6,200.
  vehicles:
    - {name: Ferret, body: subcompact, chassis: heavy, suspension: heavy, plant: small, tires: {type: heavy-duty, count: 4}, weapons: [{type: MG, mount: front}],
       armor: {f: 20, l: 14, r: 14, b: 15, t: 3, u: 4}, accel: 5, hc: 4, weight: 2520, cost: 4300}
    - {name: Stoat, body: compact, chassis: standard, suspension: heavy, plant: medium, tires: {type: heavy-duty, count: 4}, weapons: [{type: RR, mount: front}],
       armor: {f: 25, l: 20, r: 20, b: 20, t: 5, u: 5}, accel: 5, hc: 3, weight: 3500, cost: 6200}
- text: |
    Mudlark: Pickup, hvy. chassis, OR suspension, large power plant, 4 OR solid tires, driver, RL in universal turret, SD back with
    explosive spikes, brushcutter, winch. Metal armor: F10, R8, L8, B8, T6, U4. Accel. 5, top speed 90, HC 1/2 OR; 6,300 lbs., $12,850.
  vehicles:
    - {name: Mudlark, body: pickup, chassis: heavy, suspension: off-road, plant: large, tires: {type: off-road solid, count: 4},
       weapons: [{type: RL, mount: turret, options: [universal turret]}, {type: SD, mount: back, load: Explosive Spikes}], accessories: [brushcutter, winch], armor_type: metal,
       armor: {f: 10, r: 8, l: 8, b: 8, t: 6, u: 4}, accel: 5, speed: 90, hc: 1, hc_off_road: 2, weight: 6300, cost: 12850}
- text: |
    From: Wen Li <wen@example.org>
    To: arena@example.org
    Subject: my sedan for Friday
    Date: 4 May 2021

    Hello all
    Tax Collector
    Sedan, heavy chassis, heavy suspension, large plant, 4 PR tires, driver, 3 linked HRs front, OJ back
    Armor F40, L28, R28, B30, T8, U12
    Accel 5, HC 3, 5400 lbs, $8900
    Thanks!
    Wen
  vehicles:
    - {name: Tax Collector, body: sedan, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4},
       weapons: [{type: HR, mount: front, count: 3, linked: yes}, {type: OJ, mount: back}], armor: {f: 40, l: 28, r: 28, b: 30, t: 8, u: 12}, accel: 5, hc: 3, weight: 5400, cost: 8900}
- text: |
    Lamplighter: Luxury, x-hvy. chassis, hvy. suspension, sport PP w/superconductors, 4 PR radial tires, driver (hi-res computer),
    pulse laser front, 10 pts. CA around laser, FOJ back, spoiler, airdam, HD shocks, anti-lock brakes. LR armor: F40, R32, L32, B36,
    T10, U15, four 5-pt. wheelhubs. Accel. 10, top speed 120, HC 4; 6,480 lbs., $36,400.
  vehicles:
    - {name: Lamplighter, body: luxury, chassis: extra-heavy, suspension: heavy, plant: sport, tires: {type: puncture-resistant radial, count: 4},
       crew: [{role: driver, computer: hi-res computer}], weapons: [{type: L, mount: front, options: [pulse], component_armor: 10}, {type: FOJ, mount: back}],
       accessories: [superconductors, spoiler, airdam, HD shocks, anti-lock brakes], armor_type: laser-reflective, wheelhubs: [{points: 5, count: 4}],
       armor: {f: 40, r: 32, l: 32, b: 36, t: 10, u: 15}, accel: 10, speed: 120, hc: 4, weight: 6480, cost: 36400}
- text: "Car:\tHalfpenny\nBody:\tSubcompact\nSuspension:\tHeavy\nEngine:\tSmall\nTyres:\t4 x heavy duty\nWeapon 1:\tMachine gun (front)\nWeapon 2:\tPaint spray (rear)\nFront armour:\t15\nBack armour:\t12\nLeft armour:\t10\nRight armour:\t10\nTop armour:\t2\nUnderbody armour:\t3\nHC:\t4\nTotal cost:\t$4,100\n"
  vehicles:
    - {name: Halfpenny, body: subcompact, suspension: heavy, plant: small, tires: {type: heavy-duty, count: 4}, weapons: [{type: MG, mount: front}, {type: PS, mount: back}],
       armor: {f: 15, b: 12, l: 10, r: 10, t: 2, u: 3}, hc: 4, cost: 4100}
- text: |
    [quote=Dunmore]Ramcars are boring.[/quote]
    Not this one!

    [b]Battering Lamb[/b] - Mid-size, x-hvy chassis, hvy suspension, large plant, 4 solid tires, driver w/ safety seat, ramplate,
    2 HRs front w/ bumper trigger, roll cage. Armor: F60, R25, L25, B20, T5, U10. Accel 5, HC 3, 5,750 lbs., $12,100.

    Edit: fixed the weight.
  vehicles:
    - {name: Battering Lamb, body: mid-sized, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4},
       crew: [{role: driver, gear: [safety seat]}], weapons: [{type: HR, mount: front, count: 2, options: [bumper trigger]}], accessories: [ramplate, roll cage],
       armor: {f: 60, r: 25, l: 25, b: 20, t: 5, u: 10}, accel: 5, hc: 3, weight: 5750, cost: 12100}
- text: |
    Sparkler (compact): HC 3, accel 10, top speed 120. Large plant, 4 PR tyres. One RL forward with incendiary rockets, one
    smokescreen aft. Armour 20 front, 15 each side, 18 rear, 4 top, 6 bottom. 3,650 lb, $7,300.
  vehicles:
    - {name: Sparkler, body: compact, plant: large, tires: {type: puncture-resistant, count: 4}, weapons: [{type: RL, mount: front, load: Incendiary}, {type: SS, mount: back}],
       armor: {f: 20, l: 15, r: 15, b: 18, t: 4, u: 6}, accel: 10, speed: 120, hc: 3, weight: 3650, cost: 7300}
- text: |
    Abacus
    Item                     Cost    Wt   Spc
    Sedan                     700  1700    16
    Heavy chassis             350     0     0
    Improved suspension       700     0     0
    Large plant              2000   900     5
    4 HD tires                400   160     0
    Driver                      0   150     2
    Gunner                      0   150     2
    2 MGs front, linked      3050   400     2
    Oil jet back              350    45     2
    Armor F30 L25 R25 B25 T5 U10   2160  1080  0
    TOTAL                    9710  4585    13
    HC 2, Accel 5
  vehicles:
    - {name: Abacus, body: sedan, chassis: heavy, suspension: improved, plant: large, tires: {type: heavy-duty, count: 4}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: MG, mount: front, count: 2, linked: yes}, {type: OJ, mount: back}], armor: {f: 30, l: 25, r: 25, b: 25, t: 5, u: 10}, accel: 5, hc: 2, weight: 4585, cost: 9710}
- text: |
    Results from Sunday: the van won, and two compacts burned. Nobody used a laser.

    Winner - Dustpan: Van, hvy. chassis, hvy. suspension, super plant, 6 PR tires, driver, gunner, VMG in turret, 2 linked MDs back,
    fire extinguisher, 180 points of armor. Accel. 5, HC 2, 6,950 lbs., $17,800.

    Next meeting is on the 14th at Pia's house. Bring dice.
  vehicles:
    - {name: Dustpan, body: van, chassis: heavy, suspension: heavy, plant: super, tires: {type: puncture-resistant, count: 6}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: VMG, mount: turret}, {type: MD, mount: back, count: 2, linked: yes}], accessories: [fire extinguisher], armor_total: 180, accel: 5, hc: 2, weight: 6950, cost: 17800}
- text: |
    Quarrel -- Sedan, Heavy chassis, Heavy suspension, Large power plant, 2 PR tires front, 2 solid tires back, Driver, MG front
    w/2 extra magazines (1 HD, 1 incendiary), SD back, SS back, Link (SD, SS), Armor: F32, L26, R26, B28, T6, U10, Acceleration 5,
    HC 3, 5300 lbs., $11200
  vehicles:
    - {name: Quarrel, body: sedan, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, back_tires: solid,
       weapons: [{type: MG, mount: front, magazines: 2, loads: {standard: 20, High-Density: 20, Incendiary: 20}}, {type: SD, mount: back, link: a}, {type: SS, mount: back, link: a}],
       armor: {f: 32, l: 26, r: 26, b: 28, t: 6, u: 10}, accel: 5, hc: 3, weight: 5300, cost: 11200}
- text: |
    Whippet
    -------
    Body:        Can-Am
    Chassis:     Standard
    Suspension:  Racing
    Engine:      300 cid, blueprinted, tubular headers
    Gas tank:    15 gallon racing
    Tires:       4 PR slicks
    Weapons:
      - Light laser, front
      - Smokescreen, rear
    Extras:
      - Laser battery
      - Spoiler
    Armor:
      Front 15   Back 15
      Left 12    Right 12
      Top 3      Under 3
    Accel 15 / Top speed 135 / HC 7
    Weight 3,400 lbs / Cost $41,000
  vehicles:
    - {name: Whippet, body: can-am, chassis: standard, suspension: racing, plant: 300 cid, tank: {type: racing, gallons: 15}, tires: {type: puncture-resistant slick, count: 4},
       weapons: [{type: LL, mount: front}, {type: SS, mount: back}], accessories: [blueprinted, tubular headers, laser battery, spoiler],
       armor: {f: 15, b: 15, l: 12, r: 12, t: 3, u: 3}, accel: 15, speed: 135, hc: 7, weight: 3400, cost: 41000}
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
       weapons: [{type: VMG, mount: turret, load: High-Density}, {type: MD, mount: back, count: 2, linked: yes, load: Napalm Mines}], accessories: [SC, fire extinguisher], armor_type: plastic,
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
    - {name: Plus One, armor_type: plastic, body: heavy cycle, suspension: heavy, plant: super cycle, tires: {type: motorcycle solid, count: 2}, crew: [{role: driver, ba: yes}],
       weapons: [{type: MG, mount: front}], armor: {f: 14, b: 12}, accel: 5, speed: 105, hc: 2, weight: 1280, cost: 6350,
       sidecar: {type: light, armor_type: plastic, suspension: improved, tires: {type: motorcycle heavy-duty}, weapons: [{type: SS, mount: back}], armor: {f: 3, l: 2, r: 4, b: 4}, weight: 380, cost: 1150}}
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
    - {name: Dowager, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid fireproof, count: 4}, armor_total: 200, crew: [{role: driver, ba: yes}, {role: gunner, ba: yes}],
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
- text: |
    Verger: Compact, hvy. chassis, imp. suspension, medium power plant, four HD tires, driver, RL front, linked MGs
    right and left, spoiler. Armor: F24, R18, L18, B20, T4, U6. Accel. 5, top speed 90, HC 2; 4,050 lbs., $8,820.
  vehicles:
    - {name: Verger, body: compact, chassis: heavy, suspension: improved, plant: medium, tires: {type: heavy-duty, count: 4},
       weapons: [{type: RL, mount: front}, {type: MG, mount: right, link: a}, {type: MG, mount: left, link: a}], accessories: [spoiler],
       armor: {f: 24, r: 18, l: 18, b: 20, t: 4, u: 6}, accel: 5, speed: 90, hc: 2, weight: 4050, cost: 8820}
- text: |
    Morning Kit,

    As promised, the van. It came out heavier than planned but it should still move.

    Bread Wagon - van, x-hvy chassis, hvy suspension, super plant, 6 solid tires, driver, gunner, 2 linked ACs front, OJ rear.
    Armor F45 L30 R30 B30 T10 U15. HC 2, accel 5, 7,180 lbs, $27,400

    Will there be pizza?

    Ta,
    Moira
  vehicles:
    - {name: Bread Wagon, body: van, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 6}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: AC, mount: front, count: 2, linked: yes}, {type: OJ, mount: back}], armor: {f: 45, l: 30, r: 30, b: 30, t: 10, u: 15}, accel: 5, hc: 2, weight: 7180, cost: 27400}
- text: |
    Design: Short Fuse
    Type: Heavy trike
    Chassis: Standard
    Suspension: Improved
    Engine: Super cycle
    Tires: 3 PR
    Crew: Driver (body armor)
    Armament: RR left, RR right, linked
    Defenses: Smokescreen back
    Armor: F 20, L 18, R 18, B 15, T 5, U 5
    HC: 1
    Acceleration: 5
    Price: $9,900
  vehicles:
    - {name: Short Fuse, body: heavy trike, chassis: standard, suspension: improved, plant: super cycle, tires: {type: puncture-resistant, count: 3}, crew: [{role: driver, ba: yes}],
       weapons: [{type: RR, mount: left, link: a}, {type: RR, mount: right, link: a}, {type: SS, mount: back}], armor: {f: 20, l: 18, r: 18, b: 15, t: 5, u: 5}, accel: 5, hc: 1, cost: 9900}
- text: |
    Re: Re: metal armor, worth it?
    by slagheap » Mon Feb 04, 2013 9:12 pm

    Absolutely. Machine guns just bounce off. Case in point:

    Stove: Mid-size, x-hvy chassis, hvy suspension, large PP, 4 solid tires, driver, ATG front w/ APFSDS.
    Metal armor: F12, R9, L9, B9, T2, U3. Accel 5, HC 3, 5,700 lbs, $12,600.

    Just stay away from lasers.
  vehicles:
    - {name: Stove, body: mid-sized, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4}, weapons: [{type: ATG, mount: front, load: APFSDS}],
       armor_type: metal, armor: {f: 12, r: 9, l: 9, b: 9, t: 2, u: 3}, accel: 5, hc: 3, weight: 5700, cost: 12600}
- text: |
    SHOWROOM

    The Kingfisher

    Fast, blue and hard to catch, the Kingfisher is the courier's choice from Omaha to the sea.

    Kingfisher: Sedan, std. chassis, hvy. suspension, sport power plant, 4 PR radials, driver, light laser in turret, PS
    rear, spoiler, airdam. Armor: F25, R20, L20, B30, T18, U8. Accel. 10, top speed 125, HC 4; 4,980 lbs., $21,700.
    Kingfisher GT: Add overdrive and HD shocks. $23,700.
  vehicles:
    - {name: Kingfisher, body: sedan, chassis: standard, suspension: heavy, plant: sport, tires: {type: puncture-resistant radial, count: 4},
       weapons: [{type: LL, mount: turret}, {type: PS, mount: back}], accessories: [spoiler, airdam],
       armor: {f: 25, r: 20, l: 20, b: 30, t: 18, u: 8}, accel: 10, speed: 125, hc: 4, weight: 4980, cost: 21700}
- text: |
    Cobbler
    Qty  Item                 Weight   Cost
    1    Pickup                 2100    900
    1    Heavy chassis             0    450
    1    Large power plant       900   2000
    4    Solid tires             300   2000
    1    Driver                  150      0
    2    Machine gun (front)     400   3000
    1    Minedropper (back)      200   1000
         Total                  5480  12210
    Armor: F35 R25 L25 B25 T8 U12
    HC 1   Accel 5
  vehicles:
    - {name: Cobbler, body: pickup, chassis: heavy, plant: large, tires: {type: solid, count: 4}, weapons: [{type: MG, mount: front, count: 2}, {type: MD, mount: back}],
       armor: {f: 35, r: 25, l: 25, b: 25, t: 8, u: 12}, accel: 5, hc: 1, weight: 5480, cost: 12210}
- text: |
    Amateur night stock cars. Everyone picks one.

    A) Terrier: subcompact, hvy. suspension, small plant, 4 std. tires, driver, MG front. Armor F10, R8, L8, B8, T2, U2. HC 4.
    B) Beagle: compact, imp. suspension, medium plant, 4 HD tires, driver, RL front. Armor F18, R12, L12, B14, T2, U4. HC 2.

    Winner keeps the salvage.
  vehicles:
    - {name: Terrier, body: subcompact, suspension: heavy, plant: small, tires: {type: standard, count: 4}, weapons: [{type: MG, mount: front}], armor: {f: 10, r: 8, l: 8, b: 8, t: 2, u: 2}, hc: 4}
    - {name: Beagle, body: compact, suspension: improved, plant: medium, tires: {type: heavy-duty, count: 4}, weapons: [{type: RL, mount: front}], armor: {f: 18, r: 12, l: 12, b: 14, t: 2, u: 4}, hc: 2}
- text: |
    **Name:** Pilot Light
    **Body:** Station wagon
    **Suspension:** Heavy
    **Power plant:** Large w/ superconductors
    **Tires:** 4 fireproof PR
    **Weapons:**
    1. Flamethrower (back), high-temperature fuel
    2. Vulcan MG (turret)
    **Armor:** fireproof, F30 L25 R25 B35 T20 U10
    **HC:** 3
    **Weight:** 5,480 lbs
  vehicles:
    - {name: Pilot Light, body: station wagon, suspension: heavy, plant: large, tires: {type: fireproof puncture-resistant, count: 4}, accessories: [superconductors],
       weapons: [{type: FT, mount: back, load: High-Temperature}, {type: VMG, mount: turret}], armor_type: fireproof, armor: {f: 30, l: 25, r: 25, b: 35, t: 20, u: 10}, hc: 3, weight: 5480}
- text: |
    Dry Run -- Sedan, Heavy chassis, Improved suspension, Blueprinted 250 cid engine w/Turbocharger, 12-gal Heavy-Duty Tank, 4 Puncture-Resistant
    tires, Driver w/BA, 2 Linked Recoilless Rifles Front each w/10 shots HEAT, Spikedropper Back, Sloped Plastic Armor: F30, L24, R24, B26, T6, U9,
    Acceleration 10, Top Speed 95, HC 2, 5480 lbs., $24100
  vehicles:
    - {name: Dry Run, body: sedan, chassis: heavy, suspension: improved, plant: 250 cid, tank: {type: heavy-duty, gallons: 12}, tires: {type: puncture-resistant, count: 4},
       crew: [{role: driver, ba: yes}], weapons: [{type: RR, mount: front, count: 2, linked: yes, load: HEAT}, {type: SD, mount: back}], accessories: [blueprinted, turbocharger],
       armor_type: sloped plastic, armor: {f: 30, l: 24, r: 24, b: 26, t: 6, u: 9}, accel: 10, speed: 95, hc: 2, weight: 5480, cost: 24100}
- text: |
    So after last week's disaster I went back to basics. The new one is named Plain Jane. She is a mid-size with heavy
    suspension, a large plant and four solid tires. She has two linked MGs in front and a minedropper in back. Armor is 30 all around.
    HC is 3 and acceleration is 5. Wish me luck.
  vehicles:
    - {name: Plain Jane, body: mid-sized, suspension: heavy, plant: large, tires: {type: solid, count: 4}, weapons: [{type: MG, mount: front, count: 2, linked: yes}, {type: MD, mount: back}],
       armor: {f: 30, l: 30, r: 30, b: 30, t: 30, u: 30}, accel: 5, hc: 3}
- text: |
    Status after the convoy ambush

    Drover: Pickup, hvy chassis, hvy susp, large PP, 4 PR tires, driver, gunner w/ SMG, RL front. Armor F30, R20, L20, B20, T5, U10. HC 2.
    Damage taken: left 11, gunner 1
    Shots fired: RL 7

    Needs a mechanic badly.
  vehicles:
    - {name: Drover, body: pickup, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, crew: [{role: driver}, {role: gunner, gear: [SMG]}],
       weapons: [{type: RL, mount: front}], armor: {f: 30, r: 20, l: 20, b: 20, t: 5, u: 10}, hc: 2, damage: {left: 11, gunner: 1}, ammo_spent: {RL: 7}}
- text: |
    -----Original Message-----
    From: Pat Ngata
    Sent: Thursday, June 6
    Subject: RE: Saturday

    Gnat - light cycle, hvy suspension, small cycle PP, 2 HD tires, cyclist with BA, MML front, armor F10 B8, accel 10, HC 2, 760 lbs, $2,750

    This message is confidential and intended only for the addressee.
  vehicles:
    - {name: Gnat, body: light cycle, suspension: heavy, plant: small cycle, tires: {type: heavy-duty, count: 2}, crew: [{role: driver, ba: yes}],
       weapons: [{type: MML, mount: front}], armor: {f: 10, b: 8}, accel: 10, hc: 2, weight: 760, cost: 2750}
- text: |
    | Field | Value |
    |---|---|
    | Name | Loose Change |
    | Body | Compact |
    | Suspension | Heavy |
    | Power plant | Medium |
    | Tires | 4 heavy-duty |
    | Weapons | 3 heavy rockets front, linked |
    | Armor | F26 R16 L16 B16 T3 U5 |
    | HC | 3 |
    | Cost | $4,950 |
  vehicles:
    - {name: Loose Change, body: compact, suspension: heavy, plant: medium, tires: {type: heavy-duty, count: 4}, weapons: [{type: HR, mount: front, count: 3, linked: yes}],
       armor: {f: 26, r: 16, l: 16, b: 16, t: 3, u: 5}, hc: 3, cost: 4950}
- text: |
    Ombudsman -- Luxury, x-hvy. chassis, hvy. suspension, super PP with 10 pts. CA, 4 solid tires, driver with hi-res computer, gunner,
    blast cannon front w/ extra magazine, 2 SDs back (linked), IFE. Armor: F50, R35, L35, B40, T10, U15, two 10-pt. wheelhubs front, two
    10-pt. wheelguards back. Accel. 5, HC 3, 6,600 lbs., $28,900.
  vehicles:
    - {name: Ombudsman, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, component_armor: {power plant: 10}, tires: {type: solid, count: 4},
       crew: [{role: driver, computer: hi-res computer}, {role: gunner}], weapons: [{type: BC, mount: front, magazines: 1}, {type: SD, mount: back, count: 2, linked: yes}], accessories: [IFE],
       armor: {f: 50, r: 35, l: 35, b: 40, t: 10, u: 15}, wheelhubs: [{points: 10, at: front, count: 2}], wheelguards: [{points: 10, at: back, count: 2}], accel: 5, hc: 3, weight: 6600, cost: 28900}
- text: |
    anyone want to check my math

    lunchbox
    subcompact, hvy chassis, hvy susp, small pp, 4 pr tires, driver, rr front
    armor f20 r12 l12 b14 t0 u4
    hc 4, acc 5, 2700 lbs, $5300

    pretty sure im under weight
  vehicles:
    - {name: lunchbox, body: subcompact, chassis: heavy, suspension: heavy, plant: small, tires: {type: puncture-resistant, count: 4}, weapons: [{type: RR, mount: front}],
       armor: {f: 20, r: 12, l: 12, b: 14, t: 0, u: 4}, accel: 5, hc: 4, weight: 2700, cost: 5300}
- text: |
    Packhorse: Pickup, hvy. chassis, hvy. suspension, super plant, 6 PR tires, driver, MG in turret, hitch. Armor: F30, R25, L25, B20, T20, U10.
    Accel. 5, HC 2, 6,300 lbs., $13,400.

    Trailer: 10' van, 2 PR tires, FT back. Armor: F10, R15, L15, B25, T5, U5. 2,400 lbs., $4,100.
  vehicles:
    - {name: Packhorse, body: pickup, chassis: heavy, suspension: heavy, plant: super, tires: {type: puncture-resistant, count: 6}, weapons: [{type: MG, mount: turret}], accessories: [hitch],
       armor: {f: 30, r: 25, l: 25, b: 20, t: 20, u: 10}, accel: 5, hc: 2, weight: 6300, cost: 13400,
       trailer: {type: "10' van", tires: {type: puncture-resistant, count: 2}, weapons: [{type: FT, mount: back}], armor: {f: 10, r: 15, l: 15, b: 25, t: 5, u: 5}, weight: 2400, cost: 4100}}
- text: |
    Driver: Sunny Okoro (Driver +1, Gunner +1)
    Vehicle: Bad Penny
    Mid-size / Heavy chassis / Heavy suspension / Large plant / 4 PR tires
    VMG front / FOJ rear / fire extinguisher
    F32 R24 L24 B28 T6 U10
    HC 3 / Accel 5 / 5,150 lbs / $12,300
  vehicles:
    - {name: Bad Penny, driver: {name: Sunny Okoro, skill: 1, gunner: 1}, body: mid-sized, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4},
       weapons: [{type: VMG, mount: front}, {type: FOJ, mount: back}], accessories: [fire extinguisher], armor: {f: 32, r: 24, l: 24, b: 28, t: 6, u: 10}, accel: 5, hc: 3, weight: 5150, cost: 12300}
- text: |
    I could not decide, so here are both. The first has HC 3 and the second is a bit of a brick.

    Heads -- Sedan, heavy suspension, large plant, 4 PR tires, driver, laser front. Armor: F30, R20, L20, B20, T5, U5. HC 3, $14,200.

    Tails -- Van, light suspension, super plant, 4 solid tires, driver, 2 RLs front. Armor: F50, R40, L40, B40, T10, U10. HC 0, $13,900.

    Pick whichever fits the scenario.
    - Lev
  vehicles:
    - {name: Heads, body: sedan, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, weapons: [{type: L, mount: front}], armor: {f: 30, r: 20, l: 20, b: 20, t: 5, u: 5}, hc: 3, cost: 14200}
    - {name: Tails, body: van, suspension: light, plant: super, tires: {type: solid, count: 4}, weapons: [{type: RL, mount: front, count: 2}], armor: {f: 50, r: 40, l: 40, b: 40, t: 10, u: 10}, hc: 0, cost: 13900}
- text: |
    WIDOWMAKER II
    LUXURY, X-HVY CHASSIS, HVY SUSPENSION, SUPER POWER PLANT, 4 SOLID TIRES, DRIVER,
    HEAVY LASER FRONT, SMOKESCREEN REAR. ARMOR: F45, R35, L35, B35, T10, U10.
    ACCEL 5, HC 3, 6,500 LBS, $25,600.
  vehicles:
    - {name: WIDOWMAKER II, body: luxury, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 4}, weapons: [{type: HL, mount: front}, {type: SS, mount: back}],
       armor: {f: 45, r: 35, l: 35, b: 35, t: 10, u: 10}, accel: 5, hc: 3, weight: 6500, cost: 25600}
- text: |
    Courier's Friend

    Chassis and body
    Compact, heavy chassis, heavy suspension

    Power
    Large plant, 4 PR tires

    Weapons
    RR front
    Oil jet back

    Armor
    Front 25, back 25, left 18, right 18, top 4, bottom 6

    Performance
    HC 3, acceleration 10, top speed 115
  vehicles:
    - {name: "Courier's Friend", body: compact, chassis: heavy, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, weapons: [{type: RR, mount: front}, {type: OJ, mount: back}],
       armor: {f: 25, b: 25, l: 18, r: 18, t: 4, u: 6}, accel: 10, speed: 115, hc: 3}
