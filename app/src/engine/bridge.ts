// Made from app/bridge by app/builder/typescript.py. Do not edit it.

export interface Rules {
  name: string;
  title: string;
  summary: string;
  game: string;
  surfaces: string[];
}

export interface Example {
  name: string;
  title: string;
  text: string;
}

export interface HouseRule {
  name: string;
  text: string;
}

export interface Vehicle {
  id: string;
  text: string;
  players: Record<string, string>[];
  is_shared: boolean;
  team: string;
  marks: Record<string, number>[][];
  name: string;
  said: Record<string, string>;
}

export interface LeftOut {
  id: string;
  text: string;
  why: string;
  below: string;
  is_error: boolean;
}

export interface Garage {
  title: string;
  comments: string;
  options: Record<string, string>;
  house_rules: HouseRule[];
  house_rule: string;
  vehicles: Vehicle[];
  spare_drivers: Record<string, string>[];
  left_out: LeftOut[];
}

export interface Remark {
  severity: "error" | "note";
  file: string;
  line: number;
  message: string;
  fix: string;
  phrase: string;
}

export interface Row {
  remarks: Remark[];
  is_yaml: boolean;
  is_printed: boolean;
  numbers: string;
  colors: [string, string] | null;
  facts: string;
  skills: string[];
  sheets: string[];
}

export interface Sums {
  title: string;
  headings: string[];
  rows: string[][];
  totals: string[][];
}

export interface Unfolded {
  id: string;
  details: [string, string][];
  sums: Sums[];
  is_several: boolean;
}

export interface HouseRuleRow {
  name: string;
  rules: Rules | null;
  remarks: Remark[];
}

export interface Document {
  name: string;
  title: string;
  part: string;
}

export interface Pack {
  is_example: boolean;
  rules: Rules;
  settings: Record<string, string>;
  parts: string[];
  contents: Document[];
}

export interface Seat {
  vehicle: string;
  copy: number;
  member: number;
  number: number;
  seat: number;
  name: string;
  driver: string;
}

export interface Sheet {
  seat: Seat;
  index: number;
  is_shared: boolean;
}

export interface Shown {
  name: string;
  title: string;
  part: string;
  html: string;
  remarks: Remark[];
  against: string;
  sheet: Sheet | null;
}

export interface View {
  settled: Vehicle[];
  rows: Record<string, Row>;
  unfolded: Unfolded | null;
  house_rules: HouseRuleRow[];
  remarks: Remark[];
  pack: Pack | null;
  shown: Shown | null;
}

export interface Start {
  version: string;
  notice: string;
  rulesets: Rules[];
  arenas: [string, string][];
  divisions: number[];
  players: [number, number];
  papers: string[];
  layouts: string[];
  limits: Record<"file" | "name" | "copies" | "skill" | "scale" | "vehicles", number>;
  examples: Example[];
  empty: Garage;
  view: View;
}

export interface Showing {
  document: string;
  vehicle: string;
  seat: number;
  against: string;
}

export interface Question {
  garage: Garage;
  showing: Showing;
  unfolded: string;
  editing: string;
}

export interface LaidOut {
  html: string;
  pages: number;
  places: Record<string, [number, number]>;
}

export interface File {
  name: string;
  content: string;
  is_base64: boolean;
}

export interface Delivery {
  files: File[];
  beside: Garage;
}

export interface Taken {
  garage: Garage;
  is_roster: boolean;
  game: string;
  remarks: Remark[];
}

export interface Stock {
  name: string;
  facts: string;
  tactics: string;
  is_simple: boolean;
  text: string;
  picture: string;
}

export interface Table {
  players: string;
  division: string;
}

export interface Saved {
  name: string;
  text: string;
}

export interface Playing {
  link: string;
  moment: unknown;
}

export interface Played {
  name: string;
  html: string;
  damage: string;
}

export interface Refused {
  problem: string;
  fix: string;
  is_state: boolean;
}

export interface Visit {
  garage: Garage;
  vehicle: string;
  index: number;
  made: string;
}

export interface Visited {
  seats: Seat[];
  seat: Seat;
  html: string;
  fragment: string;
}

export interface Return {
  garage: Garage;
  link: string;
  number: number;
}

export interface Returned {
  name: string;
  driver: string;
  seats: Seat[];
  owner: Seat | null;
  html: string;
  crossed: Record<string, number>;
}

export interface Calls {
  view: [Question, View];
  lay_out: [Garage, LaidOut | null];
  take_in: [Delivery, Taken];
  stock: [number, Stock[]];
  ready_game: [Table, Taken];
  save: [Garage, Saved];
  migrate: [Record<string, unknown>, Garage];
  play: [Playing, Played | Refused];
  visit: [Visit, Visited | Refused];
  take_back: [Return, Returned | Refused];
}
