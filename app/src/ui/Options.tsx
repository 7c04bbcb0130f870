import { signal } from "@preact/signals";
import type { HouseRule, Rules } from "../engine/bridge";
import { start } from "../engine/carried";
import { change, garage } from "../work/state";
import { pack, unfolded, view } from "../work/view";
import { numbers, Select } from "./Select";
import { Remarks, Text } from "./Text";
import { named } from "./words";

type Choices = [string, string][];

const DIVISIONS = ["5", "10", "15", "20", "25", "30", "40", "50", "60"];

/** Where they would push the pages far down, they start folded. */
export const areOptionsOpen = signal(matchMedia("(min-width: 64rem)").matches);

function choose(key: string, value: string): void {
  const options = { ...garage.value.options, [key]: value };
  // An arena is chosen to be printed, and cannot be once it is gone.
  if (key === "arena" && options.only) {
    const others = chosenParts().filter((part) => part !== key);
    options.only = [...others, ...(value ? [key] : [])].join(", ");
  }
  change("an option", { options });
}

export function allRules(): Rules[] {
  return [...start.rulesets, ...view.value.house_rules.flatMap(({ rules }) => rules ?? [])];
}

/** Ours, and the user's own if the pack has one. */
function arenas(): Choices {
  const { arena } = pack.value.settings;
  const isOwn = arena && !start.arenas.some(([name]) => name === arena);
  return isOwn ? [...start.arenas, [arena, "Your own arena"]] : start.arenas;
}

function chosenParts(): string[] {
  return (garage.value.options.only || pack.value.settings.only || "").split(/[, ]+/);
}

/** All that is in force and is not the usual. */
export function optionsInWords(): string {
  const { rules, settings, parts } = pack.value;
  const { paper = "", layout, surface, division, scale, only, two_sided } = settings;
  const some = only?.split(", ") ?? parts;
  return [
    rules.title,
    named(paper),
    layout && layout !== start.layouts[0] && `${named(layout)} sheets`,
    surface && named(surface),
    arenas().find(([name]) => name === settings.arena)?.[1],
    division && `Division ${division}`,
    two_sided === "yes" && "Two-sided",
    scale && scale !== "1" && `Kit at ${scale} times`,
    some.length < parts.length && `Only ${some.map(named).join(", ")}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

function Radio(props: {
  rules: Pick<Rules, "title" | "summary">;
  isChosen: boolean;
  onChoose?(): void;
}) {
  return (
    <label>
      <input
        type="radio"
        name="rules"
        checked={props.isChosen}
        disabled={!props.onChoose}
        onChange={props.onChoose}
      />
      <span>
        <b>{props.rules.title}</b> {props.rules.summary}
      </span>
    </label>
  );
}

function OwnRule({ name }: HouseRule) {
  const own = garage.value;
  const { rules, remarks = [] } = view.value.house_rules.find((row) => row.name === name) ?? {};
  const isUnfolded = unfolded.value === name;
  const remove = () => {
    const house_rules = own.house_rules.filter((rule) => rule.name !== name);
    const house_rule = own.house_rule === name ? "" : own.house_rule;
    change(`removing ${name}`, { house_rules, house_rule }, { told: `${name} is removed.` });
  };
  const toggle = () => {
    unfolded.value = isUnfolded ? "" : name;
  };
  return (
    <div class="house-rule">
      <Radio
        rules={rules ?? { title: name, summary: remarks.length ? "It has an error." : "" }}
        isChosen={own.house_rule === name}
        onChoose={rules ? () => change("the rules", { house_rule: name }) : undefined}
      />
      <p class="links">
        <button
          type="button"
          class="link"
          aria-label={`Edit ${name}`}
          aria-expanded={isUnfolded}
          onClick={toggle}
        >
          Edit
        </button>
        <button type="button" class="link" aria-label={`Remove ${name}`} onClick={remove}>
          Remove
        </button>
      </p>
      {isUnfolded && <Text remarks={remarks} />}
      {isUnfolded && <Remarks remarks={remarks.filter(({ file }) => file !== name)} />}
    </div>
  );
}

function Rulesets() {
  const { options, house_rule, house_rules } = garage.value;
  const usual = start.view.pack?.rules.name;
  const chosen = house_rule ? "" : (options.rules || usual)?.toLowerCase();
  return (
    <fieldset class="rulesets">
      <legend>Rules</legend>
      {start.rulesets.map((rules) => (
        <Radio
          key={rules.name}
          rules={rules}
          isChosen={rules.name === chosen}
          onChoose={() =>
            change("the rules", { house_rule: "", options: { ...options, rules: rules.name } })
          }
        />
      ))}
      {house_rules.map((rule) => (
        <OwnRule key={rule.name} {...rule} />
      ))}
    </fieldset>
  );
}

function Lists() {
  const { rules, settings } = pack.value;
  const choices = (values: string[]): Choices => values.map((value) => [value, named(value)]);
  const scales = new Set([...numbers(1, start.limits.scale).map(([n]) => n), `${settings.scale}`]);
  const divisions = new Set([...DIVISIONS, settings.division || "5"]);
  const lists: [key: string, label: string, Choices][] = [
    ["paper", "Paper", choices(start.papers)],
    ["layout", "Layout", choices(start.layouts)],
    ["surface", "Surface", [["", "Dry road"], ...choices(rules.surfaces)]],
    ["arena", "Arena", [["", "None"], ...arenas()]],
    [
      "division",
      "Division",
      [["", "Any cost"], ...[...divisions].map((n): Choices[0] => [n, `Division ${n}`])],
    ],
    [
      "two_sided",
      "Sides",
      [
        ["no", "One side"],
        ["yes", "Both sides"],
      ],
    ],
    [
      "scale",
      "Scale of the kit",
      [...scales].map((n) => [n, n === "1" ? "Game size" : `${n} times`]),
    ],
  ];
  return (
    <div class="lists">
      {lists
        .filter(([key]) => key in settings)
        .map(([key, label, listed]) => {
          const own = garage.value.options[key];
          const value = listed.some(([known]) => known === own) ? own : settings[key];
          return (
            <Select
              key={key}
              label={label}
              value={value ?? ""}
              choices={listed}
              onChoose={(chosen) => choose(key, chosen)}
            />
          );
        })}
    </div>
  );
}

function Parts() {
  const [{ parts }, chosen] = [pack.value, chosenParts()];
  const toggle = (part: string) => {
    const wanted = parts.filter((own) => chosen.includes(own) !== (own === part));
    choose("only", wanted.join(", "));
  };
  return (
    <fieldset class="parts">
      <legend>In the pack</legend>
      {parts.map((part) => (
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

function Comments() {
  const { comments } = garage.value;
  return (
    <label class="field">
      <span>Comments, which are saved and not printed</span>
      <textarea
        value={comments}
        onInput={({ currentTarget }) =>
          change("the comments", { comments: currentTarget.value }, { isTyping: true })
        }
      />
    </label>
  );
}

export function Options() {
  const isRuleUnfolded = garage.value.house_rules.some(({ name }) => name === unfolded.value);
  return (
    <details
      id="options"
      open={areOptionsOpen.value || isRuleUnfolded}
      onToggle={({ currentTarget }) => {
        areOptionsOpen.value = currentTarget.open;
      }}
    >
      <summary class="heading">
        <h2>Options</h2>
        <span>Every number on the pages follows them.</span>
      </summary>
      <Remarks remarks={view.value.remarks} />
      <Rulesets />
      <Lists />
      {"only" in pack.value.settings && <Parts />}
      {(garage.value.comments || garage.value.vehicles.length > 0) && <Comments />}
    </details>
  );
}
