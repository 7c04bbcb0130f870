/** Each takes the work, and gives it back changed. */

import type { Driver, Settings, Source, Track, Work } from "../engine/protocol";

/** It has no extension, so whatever is pasted in it is known by its content. */
const UNTITLED = "Pasted";

export function emptyWork(options: Work["options"] = {}): Work {
  return { sources: [{ name: UNTITLED, text: "" }], options, tracks: [] };
}

/** Where the shops sell US Letter. */
const LETTER_REGIONS = "US CA MX PR PH CL CO CR DO GT NI PA SV VE".split(" ");
const A4_LANGUAGE = /^(?!en|es)[a-z]{2}\b/;

/** On the wrong paper, a printer would shrink the counters and the ruler. */
export function localOptions(): Work["options"] {
  const region = /-([A-Z]{2})\b/.exec(navigator.language)?.[1];
  const isA4 = region ? !LETTER_REGIONS.includes(region) : A4_LANGUAGE.test(navigator.language);
  return isA4 ? { paper: "a4" } : {};
}

export function isEmpty(work: Work): boolean {
  return work.sources.every((source) => !source.text.trim());
}

export function isAdjusted(track: Track): boolean {
  return track.drivers.length > 0 || track.copies !== null;
}

export function freeName(work: Work, wanted = UNTITLED): string {
  let name = wanted;
  for (let number = 2; work.sources.some((source) => source.name === name); number++) {
    name = wanted.replace(/(\.\w+)?$/, ` ${number}$1`);
  }
  return name;
}

/** It takes the place of any source of its name. Its vehicles are then known by their names. */
export function withSource(work: Work, source: Source): Work {
  const isThere = work.sources.some(({ name }) => name === source.name);
  return {
    sources: isThere
      ? work.sources.map((own) => (own.name === source.name ? source : own))
      : [...work.sources, source],
    options: yielding(work.options, source.text),
    tracks: work.tracks.map((track) => (track.file === source.name ? lost(track) : track)),
  };
}

export function withoutSource(work: Work, name: string): Work {
  const sources = work.sources.filter((source) => source.name !== name);
  const { rules, ...others } = work.options;
  return {
    sources: sources.length ? sources : emptyWork().sources,
    options: rules === name ? others : work.options,
    tracks: work.tracks.map((track) => (track.file === name ? lost(track) : track)),
  };
}

export interface Edit {
  text: string;
  /** The lines that it changed, as they now read. */
  touched: string;
  /** Where these lines have gone, or null if they were deleted. */
  follow(first: number, last: number): { first: number; last: number } | null;
}

export function edited(work: Work, name: string, edit: Edit): Work {
  return {
    sources: work.sources.map((own) => (own.name === name ? { name, text: edit.text } : own)),
    options: yielding(work.options, edit.touched),
    tracks: work.tracks.map((track) => {
      if (track.file !== name || !track.first) return track;
      const lines = edit.follow(track.first, track.last);
      return lines ? { ...track, ...lines } : lost(track);
    }),
  };
}

function lost(track: Track): Track {
  return { ...track, first: 0, last: 0 };
}

const ROSTER_KEYS: Record<keyof Settings, string> = {
  rules: "rules",
  paper: "paper",
  surface: "surface",
  layout: "layout",
  scale: "scale",
  parts: "only",
};

/** The last word counts: typing `paper: a4` undoes an earlier choice among the options. */
function yielding(options: Work["options"], typed: string): Work["options"] {
  const isTyped = (option: string) =>
    new RegExp(`^${ROSTER_KEYS[option as keyof Settings]} *:`, "im").test(typed);
  return Object.fromEntries(Object.entries(options).filter(([option]) => !isTyped(option)));
}

export function withOptions(work: Work, options: Work["options"]): Work {
  return { ...work, options: { ...work.options, ...options } };
}

export function withTrack(work: Work, id: number, change: (track: Track) => Partial<Track>): Work {
  const tracks = work.tracks.map((own) => (own.id === id ? { ...own, ...change(own) } : own));
  return { ...work, tracks };
}

export function withDriver(work: Work, id: number, seat: number, change: Partial<Driver>): Work {
  return withTrack(work, id, ({ drivers }) => ({
    drivers: Array.from({ length: Math.max(drivers.length, seat + 1) }, (_, index) => ({
      ...drivers[index],
      ...(index === seat ? change : {}),
    })),
  }));
}
