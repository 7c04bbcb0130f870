# Generic vehicles of our own for the WildStorms card game; the numbers are only examples.
title: WildStorms motor pool
rules: wsccg
vehicles:
  - {name: Motorcycle, type: ground, passengers: 1, pilot_required: no, tech: 2, c: 1, d: 2, speed: 3, hits: 2, protection: 0, size: 2}
  - {name: Family Car, type: ground, passengers: 4, pilot_required: no, tech: 2, c: 3, d: 4, speed: 2, hits: 3, protection: 1, size: 5}
  - {name: Big Rig, type: ground, passengers: 2, pilot_required: no, tech: 2, c: 4, d: 5, speed: 2, hits: 5, protection: 2, size: 12, crushes: yes}
  - {name: Battle Tank, type: ground, passengers: 3, pilot_required: yes, tech: 2, c: 6, r: 8, d: 10, speed: 1, hits: 8, protection: 5, size: 15, crushes: yes, special: Tracked.}
  - {name: Patrol Boat, type: water, passengers: 6, pilot_required: yes, tech: 2, c: 3, r: 4, d: 5, speed: 2, hits: 4, protection: 1, size: 14}
  - {name: News Helicopter, type: air, passengers: 3, pilot_required: yes, tech: 2, c: 2, d: 3, speed: 3, hits: 3, protection: 1, size: 8, special: Can hover.}
  - {name: Orbital Shuttle, type: space, passengers: 8, pilot_required: yes, tech: 3, c: 5, r: 3, d: 7, speed: 4, hits: 6, protection: 3, size: 60, special: Sealed against vacuum.}
  - {name: Tunnel Borer, type: special, passengers: 4, pilot_required: yes, tech: 4, c: 7, d: 8, speed: 1, hits: 6, protection: 4, size: 20, crushes: yes, special: Travels underground.}
