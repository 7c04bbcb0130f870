name: The Sawmill
summary: A middling arena with a jagged wall to circle
# A point is "across, down", in game inches from the top left corner.
width: 21
length: 18
walls:
  - 7.5, 10 to 9, 8 to 12, 10 to 13.5, 8
  - 12, 3 to 12, 5.5
  - 9, 12.5 to 9, 15
low_walls:
  - 3, 4 to 5.5, 4
  - 15.5, 14 to 18, 14
  - 2.5, 10.5 to 2.5, 13
  - 18.5, 5 to 18.5, 7.5
gates:  # Each is a gap in a wall.
  - 0, 6 to 0, 8
  - 21, 10 to 21, 12
  - 15, 0 to 17, 0
  - 4, 18 to 6, 18
  - 7.5, 0 to 9.5, 0
  - 11.5, 18 to 13.5, 18
starts:  # The middle of a car's counter. Vehicles take them in this order.
  - {at: [1, 7], facing: right}
  - {at: [20, 11], facing: left}
  - {at: [16, 1], facing: down}
  - {at: [5, 17], facing: up}
  - {at: [8.5, 1], facing: down}
  - {at: [12.5, 17], facing: up}
starting_speed: 20
to_win: >-
  The last vehicle or team that can still move and shoot wins. A driver who gives up, or leaves by
  a gate, is out.
