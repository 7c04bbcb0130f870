# A house rule. Change what you like; what you delete stays as it was.
extends: wsccg
name: Our rules
source: The "Vehicles" page of its co-designer's blog, wsccg-cardtable.blogspot.com

types: [ground, water, air, space, special]

movement:
  turn_die: 6  # A sharp turn needs one die under the pilot's skill.
  turn_cost: 1  # ranks
  crush_move: 1
  skills_shown: [0, 1, 2, 3, 4, 5, 6, 7]

# The margin is the ram or crush value less the target's D. No die is rolled.
between_rows: nearer zero  # Ruling: a margin between rows takes the row nearer zero.
protection_counts: yes  # Ruling: protection counts toward the passengers' D.
margins:  # Ruling: a margin of 0 or +1 does nothing.
  6: {ram: 2 hits; may attack adjacent enemy, crush: "3 hits, equipment destroyed; may attack adjacent enemy"}
  4: {ram: 2 hits; drive on, crush: 3 hits; drive on}
  2: {ram: 1 hit; drive on, crush: 2 hits; drive on}
  0: {ram: No effect}
  -1: {ram: "Not slowed, nobody hurt"}
  -2: {ram: Slowed to 1 rank, passengers_under: 3}
  -4: {ram: "Stopped, take 1 hit", passengers_under: 4}
  -6: {ram: "Stopped, disabled", passengers_under: 5}
passenger_hits: 1
