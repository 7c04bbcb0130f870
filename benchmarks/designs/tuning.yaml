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
