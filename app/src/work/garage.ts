/** Each of these takes a garage or a vehicle, and gives it back changed. */

import type { Garage, Vehicle } from "../engine/bridge";
import { start } from "../engine/carried";

export type Player = Vehicle["players"][number];

/** Where the shops sell US Letter. */
const LETTER_REGIONS = "US CA MX PR PH CL CO CR DO GT NI PA SV VE".split(" ");
const A4_LANGUAGE = /^(?!en|es)[a-z]{2}\b/;
const NAMES_SHOWN = 4;

export function newId(): string {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}

/** On the wrong paper, a printer would shrink the counters and the ruler. */
function localPaper(): string {
  const region = /-([A-Z]{2})\b/.exec(navigator.language)?.[1];
  const isA4 = region ? !LETTER_REGIONS.includes(region) : A4_LANGUAGE.test(navigator.language);
  return isA4 ? "a4" : "letter";
}

export function emptyGarage(paper = localPaper()): Garage {
  return { ...start.empty, options: { paper } };
}

/** It holds nothing but a choice of options. */
export function isEmpty({ options, ...rest }: Garage): boolean {
  return Object.values(rest).every((held) => !held.length);
}

export function nameOf(vehicle: Vehicle): string {
  return vehicle.name || "Unnamed vehicle";
}

export function vehicleNames({ vehicles }: Garage): string {
  const more = vehicles.length > NAMES_SHOWN ? "…" : "";
  return vehicles.slice(0, NAMES_SHOWN).map(nameOf).join(", ") + more;
}

export function packName(garage: Garage): string {
  return garage.title.trim() || vehicleNames(garage) || "Unnamed pack";
}

/** All that the other holds, but none of its settings. */
export function joined(garage: Garage, other: Garage): Garage {
  const known = new Set(garage.house_rules.map(({ name }) => name));
  const names = new Set(garage.spare_drivers.map(({ name }) => name));
  return {
    ...garage,
    comments: [garage.comments, other.comments].filter(Boolean).join("\n"),
    house_rules: [...garage.house_rules, ...other.house_rules.filter((r) => !known.has(r.name))],
    vehicles: [...garage.vehicles, ...other.vehicles],
    spare_drivers: [...garage.spare_drivers, ...other.spare_drivers.map((d) => apart(d, names))],
    left_out: [...garage.left_out, ...other.left_out],
  };
}

/** A roster lists no two drivers of one name. */
export function apart(driver: Player, names: Set<string | undefined>): Player {
  let name = driver.name ?? "";
  for (let number = 2; names.has(name); number++) name = `${driver.name} ${number}`;
  names.add(name);
  return { ...driver, name };
}

export function withVehicle(garage: Garage, id: string, change: (old: Vehicle) => Vehicle[]) {
  const vehicles = garage.vehicles.flatMap((own) => (own.id === id ? change(own) : [own]));
  return { ...garage, vehicles };
}

export function moved<Item>(list: Item[], index: number, by: number): Item[] {
  const to = Math.min(Math.max(index + by, 0), list.length - 1);
  return list.toSpliced(index, 1).toSpliced(to, 0, ...list.slice(index, index + 1));
}

/** Its players in full. The text's skills are everyone's, and its name is the first's. */
export function seatsOf({ players, said }: Vehicle): Player[] {
  return players.map((player, seat) => ({ ...said, name: (!seat && said.name) || "", ...player }));
}

/** A new copy has the last one's skills, and no name yet. */
export function withCopies(vehicle: Vehicle, copies: number): Vehicle {
  const seats = seatsOf(vehicle);
  const seat = (_: unknown, index: number) => seats[index] ?? { ...seats.at(-1), name: "" };
  const [players, marks] = [Array.from({ length: copies }, seat), vehicle.marks.slice(0, copies)];
  return { ...vehicle, players, marks, is_shared: false };
}
