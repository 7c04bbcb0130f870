/** Bringing in pastes, files, examples and other packs, without losing what is here. */

import { batch } from "@preact/signals";
import type { Example, Garage, File as Sent, Table, Taken, Vehicle } from "../engine/bridge";
import { start } from "../engine/carried";
import { ask } from "../engine/engine";
import { withoutLinks } from "../play/arriving";
import { counted, sentence } from "../ui/words";
import { emptyGarage, joined, newId, packName, withVehicle } from "./garage";
import { notice, question } from "./notice";
import { saveRoster } from "./output";
import { isBlank, takeDown, type Work } from "./shelf";
import { amend, blankWork, change, garage, isKept, turnTo, work } from "./state";
import { errand, pack, show, unfolded } from "./view";

function pasted(content: string, name = ""): Sent {
  return { name, content, is_base64: false };
}

export function isTooLong(characters: number): boolean {
  if (characters <= start.limits.file) return false;
  const limit = start.limits.file.toLocaleString("en");
  notice.value = { lines: [`That is over the limit of ${limit} characters; paste less at once.`] };
  return true;
}

export function orSayWhy(failure: string, task: Promise<void>): Promise<void> {
  return errand(
    task.catch((error: Error) => {
      notice.value = { lines: [failure, error.message] };
    }),
  );
}

/** `use` gets what the engine made of the files. Anything said of them is told afterwards. */
function takeIn(files: Promise<Sent[]>, beside: Garage, use: (taken: Taken) => void) {
  const task = async () => {
    const taken = await ask("take_in", { files: withoutLinks(await files), beside });
    const { vehicles } = start.limits;
    if (beside.vehicles.length + taken.garage.vehicles.length > vehicles) {
      throw new Error(`A pack holds at most ${vehicles} vehicles; start another with New.`);
    }
    batch(() => use(taken));
    const lines = taken.remarks.map(({ file, message, fix }) =>
      [file ? `${file}: ${sentence(message)}` : sentence(message), sentence(fix)].join(" "),
    );
    if (lines.length) notice.value = { lines };
  };
  return orSayWhy("That could not be taken in.", task());
}

/** The garage with what has come. Only one with no vehicles takes its settings. */
function grown(own: Garage, { garage: other, is_roster }: Taken): Garage {
  const all = joined(own, other);
  if (own.vehicles.length && is_roster) return all;
  const title = own.title || (own.vehicles.length ? "" : other.title);
  if (!is_roster) {
    const options = { ...own.options, ...other.options };
    return { ...all, title, options, house_rule: other.house_rule || own.house_rule };
  }
  const options = { paper: own.options.paper ?? "", ...other.options };
  return { ...all, title, options, house_rule: other.house_rule };
}

function greet({ vehicles, house_rules, house_rule, left_out }: Garage): void {
  const [vehicle] = vehicles;
  const unchosen = house_rule || vehicle ? undefined : house_rules[0];
  unfolded.value = unchosen?.name ?? vehicle?.id ?? unfolded.value;
  if (vehicle) show({ vehicle: vehicle.id });
  if (unchosen) {
    const fix = "Mend it under Options, then choose it there.";
    notice.value = { lines: [`${unchosen.name} has an error, so it is not in force. ${fix}`] };
  }
  const told = [
    vehicles.length && counted(vehicles.length, "vehicle"),
    house_rules.length && counted(house_rules.length, "house rule"),
  ].filter(Boolean);
  const region = document.getElementById("taken");
  const rest = left_out.length ? " Some text was left out." : "";
  if (region) region.textContent = `Added ${told.join(" and ") || "nothing"}.${rest}`;
}

function add(label: string, taken: Taken, next = grown(garage.value, taken)): void {
  if (JSON.stringify(next) !== JSON.stringify(garage.value)) change(label, next);
  greet(taken.garage);
}

/** The text stays in the paste box, and so on the shelf, until the engine has taken it. */
export function takeDraft(text: string): Promise<void> {
  return takeIn(Promise.resolve([pasted(text)]), garage.value, (taken) => {
    const { draft } = work.value;
    if (!draft.includes(text)) return; // It has been undone or changed since.
    const rest = draft.replace(text, "").trim();
    amend({ ...work.value, garage: grown(garage.value, taken), draft: rest });
    greet(taken.garage);
  });
}

async function contents(files: File[]): Promise<Sent[]> {
  const read = async (file: File) => {
    // One byte past the limit is enough for the engine to refuse it.
    const bytes = new Uint8Array(await file.slice(0, start.limits.file + 1).arrayBuffer());
    const content = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    return { name: file.name, content, is_base64: true };
  };
  return Promise.all(files.map(read)).catch(() => {
    throw new Error("Choose the files themselves, not a folder.");
  });
}

function namesOf(files: File[]): string {
  return files.map(({ name }) => name).join(", ");
}

export function addFiles(files: File[]): Promise<void> {
  const names = namesOf(files);
  return takeIn(contents(files), garage.value, (taken) => {
    const join = () => add(`adding ${names}`, taken);
    if (!(taken.is_roster && garage.value.vehicles.length)) return join();
    question.value = {
      title: names,
      choices: [
        {
          label: "Open it as a pack of its own",
          detail: "With its own rules and options. This pack stays under Open.",
          choose: () => openFiles(files),
        },
        {
          label: "Add its vehicles to this pack",
          detail: "The rules and options stay as they are here.",
          choose: join,
        },
      ],
    };
  });
}

export function openFiles(files: File[]): Promise<void> {
  const blank = emptyGarage(garage.value.options.paper);
  return takeIn(contents(files), blank, (taken) => {
    // A house rule by itself is for the pack that is here.
    if (!taken.is_roster && !taken.garage.vehicles.length) addFiles(files);
    else begin(`opening ${namesOf(files)}`, grown(blank, taken));
  });
}

/** It adds vehicles. Only in a pack with none do its rules come too, under any that were chosen. */
export function addExample({ name, title, text }: Example): Promise<void> {
  return takeIn(Promise.resolve([pasted(text, name)]), garage.value, (taken) => {
    const own = garage.value;
    const label = `adding ${title}`;
    const example = { ...taken.garage, comments: "" };
    if (taken.game !== pack.value.rules.game) {
      begin(label, grown(emptyGarage(own.options.paper), { ...taken, garage: example }));
    } else if (own.vehicles.length || !taken.is_roster) {
      const next = grown(own, { ...taken, garage: { ...example, spare_drivers: [] } });
      add(label, taken, next);
    } else {
      const options = { ...example.options, ...own.options };
      add(label, taken, { ...joined(own, example), options, title: own.title || example.title });
    }
  });
}

/** It keeps the rules and the paper that were chosen, unless they are another game's. */
export function addReadyGame(table: Table): Promise<void> {
  const use = (taken: Taken) => {
    const own = garage.value;
    const label = "setting up a game";
    const game = { ...taken, garage: { ...taken.garage, comments: "" }, is_roster: false };
    if (taken.game === pack.value.rules.game) add(label, game);
    else begin(label, grown(emptyGarage(own.options.paper), game));
    unfolded.value = ""; // The players' names come next, not the designs.
  };
  const task = ask("ready_game", table).then((taken) => batch(() => use(taken)));
  return orSayWhy("That game could not be set up.", task);
}

/** For a vehicle whose text has come to hold others. Its players stay with its name. */
export function separate(vehicle: Vehicle): Promise<void> {
  return takeIn(Promise.resolve([pasted(vehicle.text)]), garage.value, (taken) => {
    const found = taken.garage.vehicles;
    const own = found.find(({ name }) => name === vehicle.name) ?? found[0];
    const parted = withVehicle(garage.value, vehicle.id, (old) =>
      found.map((one) => (one === own ? { ...old, text: one.text } : one)),
    );
    const rest = { ...taken, garage: { ...taken.garage, vehicles: [] } };
    change(`separating ${vehicle.name}`, grown(parted, rest));
  });
}

function leaveFor(label: string, next: Work): void {
  const leave = () =>
    batch(() => {
      const left = work.value;
      const isSafe = isKept.value && !isBlank(left) && left.id !== next.id;
      const told = isSafe ? `${packName(left.garage)} is kept under Open.` : undefined;
      turnTo(label, next, { told });
      unfolded.value = "";
      show({ document: "" });
    });
  if (isKept.value || isBlank(work.value)) {
    leave();
    return;
  }
  question.value = {
    title: "Save this pack first?",
    lines: ["This browser cannot keep it: its storage is full or switched off."],
    choices: [
      {
        label: "Save, then go on",
        detail: "It becomes a file that you can open here again.",
        choose: async () => (await saveRoster()) && leave(),
      },
      {
        label: "Go on without saving",
        detail: "It is lost when you close this tab.",
        choose: leave,
      },
    ],
  };
}

function begin(label: string, next: Garage): void {
  leaveFor(label, { id: newId(), garage: next, draft: "" });
}

export function newPack(): void {
  leaveFor("starting a new pack", blankWork(garage.value.options.paper));
}

export function openPack({ id, garage }: Work): void {
  const kept = id === work.value.id ? undefined : takeDown(id);
  if (kept) leaveFor(`opening ${packName(garage)}`, kept);
}
