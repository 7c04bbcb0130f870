export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** Half of a problem, which is worded for a terminal. A roster's key keeps its spelling. */
export function sentence(half: string): string {
  const text = half.replace(/^(hc|dp)\b/, (key) => key.toUpperCase()).replace(/`(.+?)`/g, "“$1”");
  return text && (/^\w+_/.test(text) ? text : capitalized(text)) + (/[.?!]$/.test(text) ? "" : ".");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const NAMES: Record<string, string> = {
  letter: "US Letter",
  sheets: "Record sheets",
  cards: "Lookup cards",
  gm: "GM pages",
  counters: "Table kit",
  arena: "Arena",
  extra: "Apart from the pack",
  large: "Large print",
};

/** How an option's value or a part of the pack is shown. */
export function named(value: string): string {
  return NAMES[value] ?? capitalized(value);
}
