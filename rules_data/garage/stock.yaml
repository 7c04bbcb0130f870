# The stock garage: Duelsheet's own designs. They state no figures, so that those are always worked
# out, under whatever prices and changes a roster has. A `simple` car suits a first game.
stock:
  Paper Route:
    division: 5
    simple: yes
    design: >-
      Compact, standard chassis, improved suspension, medium power plant, 4 heavy-duty tires,
      driver, machine gun front. Armor: F26, L20, R20, B20, T6, U8.
    tactics: >-
      You have twenty shots and good armor, so point your nose at somebody and shoot every turn.

  Tin Kettle:
    division: 5
    simple: yes
    design: >-
      Compact, standard chassis, heavy suspension, medium power plant, 4 heavy-duty tires, driver,
      rocket launcher front. Armor: F27, L19, R19, B19, T5, U7.
    tactics: >-
      Rockets hit hard but often miss, so get close before you shoot.

  Doorbell:
    division: 5
    simple: yes
    design: >-
      Subcompact, extra-heavy chassis, heavy suspension, small power plant, 4 puncture-resistant
      tires, driver, 2 linked micromissile launchers front. Armor: F17, L12, R12, B12, T3, U4.
    tactics: >-
      You turn better than anyone, so get behind them and stay there.

  Lunch Box:
    division: 5
    simple: yes
    design: >-
      Compact, standard chassis, improved suspension, medium power plant, 4 heavy-duty tires,
      driver, recoilless rifle front. Armor: F27, L13, R13, B12, T3, U5.
    tactics: >-
      Your gun hits hard and your sides are thin, so meet them nose first.

  Boot Scraper:
    division: 5
    design: >-
      Compact, standard chassis, heavy suspension, medium power plant, 4 puncture-resistant tires,
      driver, heavy rocket back, ramplate. Armor: F37, L17, R17, B15, T3, U7.
    tactics: >-
      Build up speed and ram a side, then leave the rocket with whoever follows you.

  Crumb Trail:
    division: 5
    design: >-
      Compact, standard chassis, heavy suspension, medium power plant, 4 heavy-duty tires, driver,
      heavy rocket front, minedropper back, spikedropper back. Armor: F18, L15, R15, B25, T4, U7.
    tactics: >-
      Cut across their path and drop something in it, and keep the rocket for a car that has
      stopped.

  Milk Stool:
    division: 5
    design: >-
      Medium trike, standard chassis, heavy suspension, large cycle power plant, 3 heavy-duty tires,
      driver, rocket launcher front. Armor: F24, L15, R15, B15, T4, U6.
    tactics: >-
      You are small and hard to hit, so trade shots head-on, and swerve before they can ram.

  Hat Pin:
    division: 5
    design: >-
      Heavy cycle, heavy suspension, large cycle power plant, 2 puncture-resistant tires, cyclist,
      machine gun front. Armor: F20, B13.
    tactics: >-
      Pick at cars that are busy with each other, and never show them your side.

  Night School:
    division: 10
    design: >-
      Mid-sized, heavy chassis, heavy suspension, large power plant, 4 puncture-resistant tires,
      driver, 2 linked machine guns front, spikedropper back. Armor: F36, L25, R25, B25, T7, U10.
    tactics: >-
      Stay on one target turn after turn, since your guns have the shots to spare.

  Can Opener:
    division: 10
    design: >-
      Sedan, heavy chassis, improved suspension, large power plant, 4 puncture-resistant tires,
      driver with single-weapon computer, anti-tank gun front with HEAT ammo. Armor: F41, L23, R23,
      B21, T6, U8.
    tactics: >-
      Wait for a close shot, and put every shell into the same side.

  Lazy Susan:
    division: 10
    design: >-
      Mid-sized, standard chassis, heavy suspension, large power plant, 4 heavy-duty tires, driver,
      recoilless rifle in turret, smokescreen back. Armor: F35, L27, R27, B27, T22, U12.
    tactics: >-
      Circle them with the turret, and turn a fresh side toward them when one wears thin.

  Toast Rack:
    division: 10
    design: >-
      Sedan, heavy chassis, heavy suspension, large power plant, 4 puncture-resistant tires, driver
      with body armor, flamethrower left, flamethrower right, micromissile launcher front, fire
      extinguisher. Armor: F23, L31, R31, B19, T4, U8.
    tactics: >-
      Pull alongside and set them alight, then hide behind your own smoke.

  Door Knocker:
    division: 10
    design: >-
      Compact, extra-heavy chassis, heavy suspension, large power plant with platinum catalysts, 4
      solid tires, driver with body armor and safety seat, micromissile launcher front, ramplate.
      Armor: F47, L21, R21, B19, T4, U9.
    tactics: >-
      You speed up twice as fast as most, so find a side and ram it.

  Parting Gift:
    division: 10
    design: >-
      Station wagon, standard chassis, improved suspension, large power plant, 4 puncture-resistant
      tires, driver, 2 linked rocket launchers back, spikedropper back. Armor: F24, L24, R24, B38,
      T6, U11.
    tactics: >-
      Let them chase you, for your rockets and your best armor are at the back.

  Egg Beater:
    division: 10
    design: >-
      Heavy trike, heavy chassis, heavy suspension, super trike power plant, 3 puncture-resistant
      tires, driver, Vulcan machine gun front, smokescreen back. Armor: F39, L27, R27, B27, T8, U11.
    tactics: >-
      Your gun seldom misses and you are a small target, so fight from a distance.

  Pilot Light:
    division: 10
    design: >-
      Heavy cycle, heavy suspension, large cycle power plant, 2 solid tires, cyclist with hi-res
      single-weapon computer and body armor, light laser front. Armor: F24, B16.
    tactics: >-
      Your laser never runs out, so keep fast and far away, and shoot every turn.

  Second Opinion:
    division: 15
    design: >-
      Sedan, extra-heavy chassis, heavy suspension, large power plant, 4 solid tires, driver with
      targeting computer and body armor, 2 linked recoilless rifles front, smokescreen back. Armor:
      F48, L35, R35, B35, T10, U14.
    tactics: >-
      Line up both rifles on one side, and lay smoke while you turn for another pass.

  Reading Lamp:
    division: 15
    design: >-
      Mid-sized, heavy chassis, heavy suspension, large power plant, 4 puncture-resistant tires,
      driver with single-weapon computer, medium laser in turret. Armor: F44, L32, R32, B32, T27,
      U14.
    tactics: >-
      Keep your distance and shoot every turn, since a laser needs no ammunition.

  Flat Iron:
    division: 15
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 solid tires, driver with
      body armor, minedropper back, ramplate. Armor: F67, L37, R37, B33, T7, U15.
    tactics: >-
      You have no gun and the thickest nose in the arena, so herd them with mines and ram.

  Tea Trolley:
    division: 15
    design: >-
      Van, standard chassis, heavy suspension, large power plant, 4 puncture-resistant tires,
      driver, gunner with targeting computer, recoilless rifle left, recoilless rifle right, rocket
      launcher front. Armor: F24, L31, R31, B19, T4, U8.
    tactics: >-
      Drive through the middle, so that you and your gunner each have a side to shoot from.

  Hot Plate:
    division: 15
    design: >-
      Mid-sized, heavy chassis, heavy suspension, large power plant, 4 fireproof puncture-resistant
      tires, driver with body armor, machine gun front with incendiary ammo, flaming oil jet back.
      Fireproof armor: F52, L40, R40, B40, T12, U16.
    tactics: >-
      Your armor and tires will not burn, so get ahead and pour burning oil in their way.

  Egg Timer:
    division: 15
    design: >-
      Compact, extra-heavy chassis, heavy suspension, large power plant with platinum catalysts and
      superconductors, 4 puncture-resistant radial tires, driver with hi-res single-weapon computer,
      Vulcan machine gun front with high-density ammo, spoiler. Armor: F40, L30, R30, B30, T9, U12.
    tactics: >-
      Nothing here turns or speeds up as you do, so pick your moment and take them from behind.

  Pepper Mill:
    division: 15
    design: >-
      Extra-heavy trike, extra-heavy chassis, heavy suspension, super trike power plant, 3 solid
      tires, driver with targeting computer and body armor, 2 linked machine guns in turret, oil jet
      back. Armor: F31, L22, R22, B22, T18, U10.
    tactics: >-
      Keep running with oil behind you, and let the turret do the work.

  Rolling Pin:
    division: 20
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 solid tires, driver with
      targeting computer and body armor, blast cannon front with HEAT ammo, minedropper back. Armor:
      F62, L37, R37, B37, T9, U15.
    tactics: >-
      Three good hits open a side, so take your time and make each one count.

  Sewing Circle:
    division: 20
    design: >-
      Sedan, extra-heavy chassis, heavy suspension, large power plant, 4 solid tires, driver with
      hi-res computer, 2 linked Vulcan machine guns front, spikedropper back. Armor: F57, L42, R42,
      B42, T12, U16.
    tactics: >-
      You hit more often than anyone, so shoot from far off, or aim at their tires.

  Porch Light:
    division: 20
    design: >-
      Mid-sized, extra-heavy chassis, heavy suspension, large power plant, 4 solid tires, driver
      with single-weapon computer and body armor, laser in turret. Armor: F53, L41, R41, B41, T34,
      U18.
    tactics: >-
      Circle wide with the laser turned inward, and stay out of smoke.

  Dutch Oven:
    division: 20
    design: >-
      Pickup, heavy chassis, heavy suspension, super power plant, 4 solid tires, driver with
      targeting computer and body armor, autocannon front with incendiary ammo. Metal armor: F16,
      L10, R10, B9, T3, U4.
    tactics: >-
      Small guns bounce off your metal, so ignore them and hunt whoever has the biggest.

  Back Seat:
    division: 20
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 puncture-resistant tires,
      driver with targeting computer, gunner with targeting computer, recoilless rifle in turret, 2
      linked machine guns front, spikedropper back. Armor: F51, L39, R39, B39, T32, U17.
    tactics: >-
      Two of you shoot each turn, so bring the turret and the front guns onto one side.

  Flash Pan:
    division: 20
    design: >-
      Mid-sized, heavy chassis, heavy suspension, sport power plant, 4 puncture-resistant radial
      tires, driver with targeting computer, body armor and safety seat, rocket launcher front,
      flaming oil jet back, spoiler, airdam, ramplate. Armor: F70, L33, R33, B29, T7, U14.
    tactics: >-
      Go faster than they dare, ram what you catch, and leave burning oil for the rest.

  Carving Knife:
    division: 30
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 solid tires, driver with
      hi-res computer and body armor, heavy laser front, minedropper back with napalm mines,
      improved fire extinguisher. Armor: F57, L35, R35, B35, T9, U14.
    tactics: >-
      Keep your nose on them from across the arena, and mine the way behind you.

  Double Boiler:
    division: 30
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 solid tires, driver with
      hi-res single-weapon computer and body armor, 2 linked autocannons front, smokescreen back.
      Armor: F54, L39, R39, B39, T11, U15.
    tactics: >-
      You have the heaviest punch and only ten shots, so spend them at close range.

  Whisk Broom:
    division: 30
    design: >-
      Sedan, heavy chassis, heavy suspension, sport power plant, 4 puncture-resistant radial tires,
      driver with hi-res single-weapon computer and body armor, gauss gun in turret, flaming oil jet
      back, spoiler. Armor: F48, L34, R34, B34, T29, U15.
    tactics: >-
      Stay fast, keep out of their front arcs, and let the turret sweep them.

  Sunday Dinner:
    division: 30
    design: >-
      Van, extra-heavy chassis, heavy suspension, super power plant, 6 puncture-resistant tires,
      driver with targeting computer and body armor, gunner with hi-res single-weapon computer and
      body armor, autocannon in turret, 2 linked recoilless rifles front with HEAT ammo. Armor: F33,
      L24, R24, B24, T20, U10.
    tactics: >-
      You turn badly, so take the middle of the floor and let your gunner cover every side.

  Meat Mallet:
    division: 30
    design: >-
      Mid-sized, extra-heavy chassis, heavy suspension, 300 cid engine with blueprinting, 5-gallon
      duelling tank, 4 steelbelted solid tires, driver with hi-res single-weapon computer, body
      armor and safety seat, Vulcan machine gun front with high-density ammo, roll cage, ramplate,
      fire extinguisher. Armor: F65, L32, R32, B28, T7, U14.
    tactics: >-
      Soften one side with the gun as you close, then ram that same side.

  Fondue Set:
    division: 30
    design: >-
      Luxury, extra-heavy chassis, heavy suspension, super power plant, 4 fireproof solid tires,
      driver with hi-res computer, heavy-duty flamethrower front with high-temperature ammo, medium
      laser back. Fireproof armor: F50, L37, R37, B37, T11, U14.
    tactics: >-
      Burn whoever is ahead and sting whoever is behind, and drive through fire while your armor
      lasts.
