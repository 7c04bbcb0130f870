# Model-written and model-labelled. Do not tune the reader on these: move one to tuning.yaml first.
- text: |
    Almoner: Station wagon, hvy. chassis, imp. suspension, large power plant, 4 PR tires, driver, 2 passengers, two linked RLs
    front, HD smokescreen back, fire extinguisher. Armor: F28, R22, L22, B26, T6, U10. Accel. 5, top speed 92.5, HC 1; 5,900 lbs., $11,300.
  vehicles:
    - {name: Almoner, body: station wagon, chassis: heavy, suspension: improved, plant: large, tires: {type: puncture-resistant, count: 4}, crew: [{role: driver}, {role: passenger, count: 2}],
       weapons: [{type: RL, mount: front, count: 2, linked: yes}, {type: HDSS, mount: back}], accessories: [fire extinguisher],
       armor: {f: 28, r: 22, l: 22, b: 26, t: 6, u: 10}, accel: 5, speed: 92.5, hc: 1, weight: 5900, cost: 11300}
- text: |
    Hiya Fen,
    Here's my bike, let me know if the windshell is a problem.
    Paper Cut: med. cycle, hvy. suspension, medium cycle plant, 2 PR tires, cyclist, MG front, windshell. Armor: F14, B12. Accel. 10, HC 2, 1,080 lbs., $4,700.
    Best,
    Jun
  vehicles:
    - {name: Paper Cut, body: medium cycle, suspension: heavy, plant: medium cycle, tires: {type: puncture-resistant, count: 2}, weapons: [{type: MG, mount: front}], accessories: [windshell],
       armor: {f: 14, b: 12}, accel: 10, hc: 2, weight: 1080, cost: 4700}
- text: |
    Name: Wet Paint
    Body Style: Medium cycle
    Suspension: Heavy
    Power Plant: Large cycle
    Tires: Heavy-duty cycle
    Weapons: Paint spray (rear)
    Front Armor: 12
    Rear Armor: 16
    Handling Class: 2
    Top Speed: 140 mph
  vehicles:
    - {name: Wet Paint, body: medium cycle, suspension: heavy, plant: large cycle, tires: {type: heavy-duty motorcycle}, weapons: [{type: PS, mount: back}], armor: {f: 12, b: 16}, speed: 140, hc: 2}
- text: |
    dustdevil88
    Senior Member
    Today, 09:41 AM

    Took this to the regionals and came third. Turret was a mistake.

    "Weathervane" - Sedan, hvy chassis, hvy suspension, large plant, 4 solids, driver w/ targeting computer, RR in turret, SD rear.
    Armor F30 R26 L26 B26 T24 U8. HC 3, Acc 5, 5,590 lbs, $14,950.

    Like | Reply | Share
  vehicles:
    - {name: Weathervane, body: sedan, chassis: heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4}, crew: [{role: driver, computer: targeting computer}],
       weapons: [{type: RR, mount: turret}, {type: SD, mount: back}], armor: {f: 30, r: 26, l: 26, b: 26, t: 24, u: 8}, accel: 5, hc: 3, weight: 5590, cost: 14950}
- text: |
    THE BOUNCER

    No one gets past the door. Two anti-tank guns see to that, and the ramplate handles the rest.

    Van, x-hvy. chassis, hvy. suspension, super power plant, six solid tires, driver, gunner, two linked ATGs front, ramplate.
    Armor: F40, R20, L20, B20, T5, U10. Accel. 5, HC 2; 7,200 lbs., $19,400.
  vehicles:
    - {name: THE BOUNCER, body: van, chassis: extra-heavy, suspension: heavy, plant: super, tires: {type: solid, count: 6}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: ATG, mount: front, count: 2, linked: yes}], accessories: [ramplate], armor: {f: 40, r: 20, l: 20, b: 20, t: 5, u: 10}, accel: 5, hc: 2, weight: 7200, cost: 19400}
- text: |
    Thrift
    Subcompact ............ $300 ... 1000 lbs
    Heavy suspension ...... $450 ... 0 lbs
    Small plant ........... $500 ... 500 lbs
    4 standard tires ...... $200 ... 120 lbs
    Driver ................ $0 ..... 150 lbs
    MG front .............. $1500 .. 200 lbs
    Total ................. $3610 .. 2270 lbs
    Armor: F15, R10, L10, B15, T4, U6
    HC 4
  vehicles:
    - {name: Thrift, body: subcompact, suspension: heavy, plant: small, tires: {type: standard, count: 4}, weapons: [{type: MG, mount: front}],
       armor: {f: 15, r: 10, l: 10, b: 15, t: 4, u: 6}, hc: 4, weight: 2270, cost: 3610}
- text: |
    Police (use two of each)

    Cruiser: Luxury, hvy. chassis, hvy. suspension, super plant, 4 solid tires, driver, gunner, VMG in turret, siren. Armor F35, R30, L30, B30, T25, U10. HC 3.

    Interceptor: Compact, hvy. suspension, large plant, 4 PR radials, driver, RR front, siren. Armor F25, R15, L15, B15, T5, U5. HC 4.

    Backup arrives on turn 20.
  vehicles:
    - {name: Cruiser, body: luxury, chassis: heavy, suspension: heavy, plant: super, tires: {type: solid, count: 4}, crew: [{role: driver}, {role: gunner}],
       weapons: [{type: VMG, mount: turret}], accessories: [siren], armor: {f: 35, r: 30, l: 30, b: 30, t: 25, u: 10}, hc: 3}
    - {name: Interceptor, body: compact, suspension: heavy, plant: large, tires: {type: puncture-resistant radial, count: 4}, weapons: [{type: RR, mount: front}], accessories: [siren],
       armor: {f: 25, r: 15, l: 15, b: 15, t: 5, u: 5}, hc: 4}
- text: |
    Glass Jaw -- Medium Reversed Trike, Standard chassis, Heavy suspension, Super Trike power plant w/PC, 3 Motorcycle Solid tires, Driver w/SWC,
    Light Laser Front, Oil Jet Back, Laser-Reflective Plastic Armor: F14, L12, R12, B14, T4, U4, Acceleration 10, Top Speed 127.5, HC 3, 1980 lbs., $12400
  vehicles:
    - {name: Glass Jaw, body: medium reversed trike, chassis: standard, suspension: heavy, plant: super trike, tires: {type: motorcycle solid, count: 3}, crew: [{role: driver, computer: SWC}],
       weapons: [{type: LL, mount: front}, {type: OJ, mount: back}], accessories: [PC], armor_type: laser-reflective plastic,
       armor: {f: 14, l: 12, r: 12, b: 14, t: 4, u: 4}, accel: 10, speed: 127.5, hc: 3, weight: 1980, cost: 12400}
- text: |
    The Lodger is a compact with a heavy chassis, heavy suspension and a medium plant. It rides on four PR tires. The only weapon is a
    recoilless rifle in front. Armor: F30, R20, L20, B20, T5, U5. Its HC is 3.
  vehicles:
    - {name: Lodger, body: compact, chassis: heavy, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4}, weapons: [{type: RR, mount: front}],
       armor: {f: 30, r: 20, l: 20, b: 20, t: 5, u: 5}, hc: 3}
- text: |
    Tin Opener (Div. 15)
    • Mid-size
    • X-hvy chassis, hvy suspension
    • Large PP
    • 4 solid tires
    • Driver
    • 2 HRs front, linked
    • Ramplate
    • Armor: F55 / R25 / L25 / B25 / T5 / U10
    • HC 3, accel 5
    • 5,600 lbs, $10,900

    Comments welcome.
  vehicles:
    - {name: Tin Opener, body: mid-sized, chassis: extra-heavy, suspension: heavy, plant: large, tires: {type: solid, count: 4}, weapons: [{type: HR, mount: front, count: 2, linked: yes}],
       accessories: [Div. 15, ramplate], armor: {f: 55, r: 25, l: 25, b: 25, t: 5, u: 10}, accel: 5, hc: 3, weight: 5600, cost: 10900}
- text: |
    Sam,

    Changed my mind again. Forget the pickup with the two RRs, HC 2 was killing me.

    Third Try: Sedan, hvy susp, large plant, 4 PR tires, driver, VMG front, MD back. Armor F35 R25 L25 B30 T5 U10. HC 3. 5,050 lbs, $11,700.

    R.
  vehicles:
    - {name: Third Try, body: sedan, suspension: heavy, plant: large, tires: {type: puncture-resistant, count: 4}, weapons: [{type: VMG, mount: front}, {type: MD, mount: back}],
       armor: {f: 35, r: 25, l: 25, b: 30, t: 5, u: 10}, hc: 3, weight: 5050, cost: 11700}
- text: |
    Vehicle: Night Soil          Player: Gus Adeyemi
    Body: Pickup                 Chassis: Heavy
    Suspension: Improved         Plant: Large
    Tires: 4 HD                  HC: 1
    Weapons: junk dropper back, MG front
    Armor: F20 R15 L15 B30 T5 U5
    Weight: 5,300                Cost: $8,100
  vehicles:
    - {name: Night Soil, driver: {name: Gus Adeyemi}, body: pickup, chassis: heavy, suspension: improved, plant: large, tires: {type: heavy-duty, count: 4},
       weapons: [{type: JD, mount: back}, {type: MG, mount: front}], armor: {f: 20, r: 15, l: 15, b: 30, t: 5, u: 5}, hc: 1, weight: 5300, cost: 8100}
- text: |
    ## Moonraker

    *Luxury, extra-heavy chassis, heavy suspension, 300 cid engine, 15-gallon duelling tank, 4 solid tires.*

    | Weapon | Mount | Ammo |
    | --- | --- | --- |
    | Autocannon | Front | 10 |
    | Spikedropper | Back | 10 |

    Armor: F40, R30, L30, B35, T10, U15. HC 3. $29,000.
  vehicles:
    - {name: Moonraker, body: luxury, chassis: extra-heavy, suspension: heavy, plant: 300 cid, tank: {type: duelling, gallons: 15}, tires: {type: solid, count: 4},
       weapons: [{type: AC, mount: front}, {type: SD, mount: back}], armor: {f: 40, r: 30, l: 30, b: 35, t: 10, u: 15}, hc: 3, cost: 29000}
- text: |
    Dunlin: Compact, hvy. chassis, hvy. suspension, medium plant, 4 PR tires, driver, FT back. Armor: F20, R18, L18, B30, T4, U6. HC 3; $6,900.
    Dunlin Sport - Large plant instead of medium, 20 points less armor. $7,640.
    Sanderling: Subcompact, hvy. suspension, small plant, 4 HD tires, driver, MML front. Armor: F12, R8, L8, B10, T2, U2. HC 4; $3,300.
  vehicles:
    - {name: Dunlin, body: compact, chassis: heavy, suspension: heavy, plant: medium, tires: {type: puncture-resistant, count: 4}, weapons: [{type: FT, mount: back}],
       armor: {f: 20, r: 18, l: 18, b: 30, t: 4, u: 6}, hc: 3, cost: 6900}
    - {name: Sanderling, body: subcompact, suspension: heavy, plant: small, tires: {type: heavy-duty, count: 4}, weapons: [{type: MML, mount: front}],
       armor: {f: 12, r: 8, l: 8, b: 10, t: 2, u: 2}, hc: 4, cost: 3300}
- text: |
    Lookout: pedestrian, flak jacket, shotgun, 3 grenades, walkie-talkie

    Runs for the gate as soon as he sees a car.
  vehicles:
    - {name: Lookout, body: pedestrian, crew: [{role: pedestrian, gear: [flak jacket, shotgun, 3 grenades, walkie-talkie]}]}
