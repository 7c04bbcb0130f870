import { start } from "../engine/carried";
import type { Rules, Settings } from "../engine/protocol";
import { withOptions } from "../work/changes";
import { change, pack, view, work } from "../work/state";
import { Section } from "./Section";
import { numbers, Select } from "./Select";
import { named } from "./words";

type Listed = Exclude<keyof Settings, "rules" | "parts">;

function choose(options: Partial<Settings>): void {
  change(withOptions(work.value, options));
}

function inForce<Key extends keyof Settings>(key: Key): Settings[Key] {
  return work.value.options[key] ?? pack.value.settings[key];
}

export function allRules(): Rules[] {
  const all = [...start.rulesets, ...view.value.houseRules, pack.value.rules];
  return all.filter((rules, index) => all.findIndex(({ name }) => name === rules.name) === index);
}

function Rulesets() {
  const all = allRules();
  const chosen = all.find(({ name }) => name === inForce("rules")) ?? pack.value.rules;
  return (
    <fieldset class="rulesets">
      <legend>Rules</legend>
      {all.map(({ name, title, summary }) => (
        <label key={name}>
          <input
            type="radio"
            name="rules"
            checked={name === chosen.name}
            onChange={() => choose({ rules: name })}
          />
          <span>
            <b>{title}</b> {summary}
          </span>
        </label>
      ))}
    </fieldset>
  );
}

function Lists() {
  const { offered, rules, settings } = pack.value;
  const choices = (values: string[]) => values.map((v): [string, string] => [v, named(v)]);
  const scales = new Set([...numbers(1, start.limits.scale).map(([n]) => n), `${settings.scale}`]);
  const lists: [Listed, string, [string, string][]][] = [
    ["paper", "Paper", choices(start.papers)],
    ["layout", "Layout", choices(start.layouts)],
    ["surface", "Surface", [["none", "Dry road"], ...choices(rules.surfaces)]],
    [
      "scale",
      "Scale of the kit",
      [...scales].map((n) => [n, n === "1" ? "Game size" : `${n} times`]),
    ],
  ];
  return (
    <div class="lists">
      {lists
        .filter(([key]) => offered.includes(key))
        .map(([key, label, listed]) => (
          <Select
            key={key}
            label={label}
            value={String(inForce(key))}
            choices={listed}
            onChoose={(value) => choose({ [key]: key === "scale" ? Number(value) : value })}
          />
        ))}
    </div>
  );
}

function Parts() {
  const chosen = inForce("parts");
  const toggle = (part: string) =>
    choose({ parts: pack.value.parts.filter((own) => chosen.includes(own) !== (own === part)) });
  return (
    <fieldset class="parts">
      <legend>In the pack</legend>
      {pack.value.parts.map((part) => (
        <label key={part}>
          <input
            type="checkbox"
            checked={chosen.includes(part)}
            disabled={chosen.length === 1 && chosen.includes(part)}
            onChange={() => toggle(part)}
          />
          {named(part)}
        </label>
      ))}
    </fieldset>
  );
}

export function Options() {
  return (
    <Section id="options" title="Options" hint="Every number on the pages follows them.">
      <Rulesets />
      <Lists />
      {pack.value.offered.includes("parts") && <Parts />}
    </Section>
  );
}
