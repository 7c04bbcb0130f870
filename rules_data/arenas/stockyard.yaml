name: The Stockyard
summary: A big arena with a fast outer lane and a low pen to shoot across
# A point is "across, down", in game inches from the top left corner.
width: 28
length: 27
walls:
  - 8.5, 10 to 8.5, 7.5 to 11, 7.5
  - 17, 7.5 to 19.5, 7.5 to 19.5, 10
  - 19.5, 17 to 19.5, 19.5 to 17, 19.5
  - 11, 19.5 to 8.5, 19.5 to 8.5, 17
low_walls:
  - 11, 12.5 to 13, 10.5
  - 15, 10.5 to 17, 12.5
  - 17, 14.5 to 15, 16.5
  - 13, 16.5 to 11, 14.5
gates:  # Each is a gap in a wall.
  - 4, 27 to 6, 27
  - 22, 0 to 24, 0
  - 0, 4 to 0, 6
  - 28, 21 to 28, 23
  - 15.5, 27 to 17.5, 27
  - 10.5, 0 to 12.5, 0
  - 0, 15 to 0, 17
  - 28, 10 to 28, 12
starts:  # The middle of a car's counter. Vehicles take them in this order.
  - {at: [5, 26], facing: up}
  - {at: [23, 1], facing: down}
  - {at: [1, 5], facing: right}
  - {at: [27, 22], facing: left}
  - {at: [16.5, 26], facing: up}
  - {at: [11.5, 1], facing: down}
  - {at: [1, 16], facing: right}
  - {at: [27, 11], facing: left}
starting_speed: 30
to_win: >-
  The last vehicle or team that can still move and shoot wins. A driver who gives up, or leaves by
  a gate, is out.
