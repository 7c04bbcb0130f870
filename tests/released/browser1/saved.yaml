# A Duelsheet roster. Open it on the web page, or give it to `duelsheet build`.
title: Round 2
rules:
  extends: kontes
  name: Thursday club
  control: {tie_fails: yes}
paper: a4
layout: standard
surface: gravel
scale: 2
only:
- sheets
- gm
- counters
vehicles:
- driver:
  - {skill: 1}
  - {name: Wren, skill: 3}
  copies: 2
  design: |
    Marten: Sedan, large power plant, 4 PR tires, driver (Driver +1), MG front. Armor: F30, B20. Accel. 5, top speed 90, HC 3, 5,100 lbs.

- driver:
  - {name: Kit, skill: 2, gunner: none}
  - {name: Cedar}
  design: |
    Stoat: Compact, medium power plant, 4 HD tires, driver, RR back.
    Armor: F18, B22. Accel. 10, top speed 100, HC 2, 3,300 lbs.

- driver:
  - {name: Ash, skill: 1}
  name: Ferret
  hc: 2

- driver:
  - {name: Birch, skill: 4}
  name: Vole
  hc: 2
