name: The Skillet
summary: A small, quick arena with a pen in the middle
# A point is "across, down", in game inches from the top left corner.
width: 14
length: 18
walls:
  - 5.5, 6 to 8.5, 6
  - 5.5, 12 to 8.5, 12
low_walls:
  - 5, 8 to 5, 10
  - 9, 8 to 9, 10
gates:  # Each is a gap in a wall.
  - 2.5, 18 to 4.5, 18
  - 9.5, 0 to 11.5, 0
  - 0, 3 to 0, 5
  - 14, 13 to 14, 15
starts:  # The middle of a car's counter. Vehicles take them in this order.
  - {at: [3.5, 17], facing: up}
  - {at: [10.5, 1], facing: down}
  - {at: [1, 4], facing: right}
  - {at: [13, 14], facing: left}
starting_speed: 20
to_win: >-
  The last vehicle or team that can still move and shoot wins. A driver who gives up, or leaves by
  a gate, is out.
