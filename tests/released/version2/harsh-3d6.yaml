# A house rule: three dice for a steeper curve, and speed that bites sooner.
#   duelsheet build --rules examples/harsh-3d6.yaml
format: 2
extends: kontes
name: Harsh 3d6
control:
  dice: 3d6
  base_target: 5
  always_fails: 3-4
  always_keeps: 18
  speed_modifiers:  # Slower speeds stay as Kontes has them.
    55-70: -2
    75-90: -4
    95-120: -6
    125-160: -8
    165-220: -10
    225+: -12
