name: The Long Road
summary: Straight road sections for a chase
# A point is "across, down", in game inches from the top left corner.
width: 5
length: 36
outer_wall: no
endless: yes  # The section that everyone has left goes to the front.
low_walls:
  - 0.25, 0 to 0.25, 36
  - 4.75, 0 to 4.75, 36
lines:  # Only paint.
  - 1.5, 0 to 1.5, 36
  - 2.5, 0 to 2.5, 36
  - 3.5, 0 to 3.5, 36
starts:  # The middle of a car's counter. Vehicles take them in this order.
  - {at: [3, 20.5], facing: up}
  - {at: [2, 28.5], facing: up}
  - {at: [4, 28.5], facing: up}
  - {at: [1, 30.5], facing: up}
  - {at: [3, 30.5], facing: up}
  - {at: [2, 32.5], facing: up}
  - {at: [4, 32.5], facing: up}
  - {at: [3, 34.5], facing: up}
starting_speed: 50
to_win: >-
  The vehicle at A runs, and all who are not on its team chase it. It wins if it gets 20″ ahead of
  every chaser, or is still driving after 15 turns. The chasers win if they stop it first.
