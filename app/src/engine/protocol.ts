/** What the page and the Python in app/bridge say to each other. */

export interface Source {
  name: string;
  /** In base64 if it is a workbook. */
  text: string;
  workbook?: boolean;
}

export interface Settings {
  rules: string;
  paper: string;
  surface: string;
  layout: string;
  scale: number;
  parts: string[];
}

export type Skill = "skill" | "gunner" | "handgunner";
export type Driver = Record<"name" | Skill, string>;

/** Follows one vehicle through the edits, and holds what was set for it in the list. */
export interface Track {
  id: number;
  name: string;
  file: string;
  /** Its lines, or 0 once they have been deleted. */
  first: number;
  last: number;
  drivers: Partial<Driver>[];
  copies: number | null;
}

export interface Work {
  sources: Source[];
  /** What is left out is as the roster says. */
  options: Partial<Settings>;
  tracks: Track[];
}

export interface Showing {
  document: string;
  /** Asks for this vehicle's sheet instead, whatever it is called by now. */
  at?: { file: string; line: number; seat: number };
  /** The other rules of the comparison. */
  against?: string;
}

export interface Problem {
  severity: "error" | "note";
  file: string;
  line: number;
  message: string;
  fix: string;
  phrase: string;
}

export interface Rules {
  name: string;
  title: string;
  summary: string;
  game: string;
  surfaces: string[];
}

export interface Vehicle {
  /** Its track's. */
  id: number;
  file: string;
  line: number;
  numbers: string;
  /** Its colours, as on its sheet and counter. */
  livery: { background: string; color: string } | null;
  name: string;
  facts: string;
  details: [caption: string, text: string][];
  /** One for each sheet or copy. A card of the card game has none. */
  drivers: Driver[];
  skills: Skill[];
  copies: number;
  /** The names of its documents. */
  sheets: string[];
}

export interface Listed {
  name: string;
  title: string;
  part: string;
}

export interface Pack {
  isExample: boolean;
  rules: Rules;
  settings: Settings;
  /** The options that this game has, and the parts that it can print. */
  offered: (keyof Settings)[];
  parts: string[];
  against: string;
  vehicles: Vehicle[];
  tracks: Track[];
  contents: Listed[];
  /** Its HTML has no fonts. */
  shown: Listed & { html: string };
}

export type Kind = "designs" | "yaml" | "csv" | "xlsx" | "rules";

export interface View {
  kinds: Record<string, Kind>;
  houseRules: Rules[];
  problems: Problem[];
  /** How many there are, since only the first are sent. */
  problemCount: number;
  /** Null if there is an error. */
  pack: Pack | null;
}

/** A file for the user, or null if there is an error. */
export type Made = { name: string; text: string } | null;

export interface Opened {
  source: Source | null;
  kind: Kind;
  problems: Problem[];
}

export interface Calls {
  view: [{ work: Work; showing: Showing }, View];
  /** The shown document, or with none, the whole pack. */
  pages: [{ work: Work; showing: Showing | null }, Made];
  save: [{ work: Work }, Made];
  open: [{ name: string; base64: string }, Opened];
}

export interface Example extends Source {
  title: string;
  kind: Kind;
}

/** Made by builder/start.py, and carried in the page. */
export interface Start {
  version: string;
  notice: string;
  rulesets: Rules[];
  papers: string[];
  layouts: string[];
  limits: Record<"fileBytes" | "name" | "copies" | "skill" | "scale", number>;
  examples: Example[];
  view: View & { pack: Pack };
}

/** Compressed with gzip. A file is beside the worker's own. */
export type Part = { base64: string } | { file: string; bytes: number };
export type Parts = Record<"python" | "libraries" | "program", Part>;

export type ToWorker = { parts: Parts } | { call: keyof Calls; request: string };
export type FromWorker = { progress: number } | { answer: string } | { failure: string };
