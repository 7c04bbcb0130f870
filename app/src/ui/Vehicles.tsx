import { useId, useState } from "preact/hooks";
import { goTo } from "../editor/editor";
import { start } from "../engine/carried";
import type { Driver, Skill, Track, Vehicle } from "../engine/protocol";
import { isAdjusted, withDriver, withTrack } from "../work/changes";
import { change, isOutOfDate, pack, show, work } from "../work/state";
import { openExample } from "./OpenDialog";
import { Section } from "./Section";
import { numbers, Select } from "./Select";

const SKILLS: Record<Skill, string> = {
  skill: "Skill",
  gunner: "Gunner",
  handgunner: "Handgunner",
};
const LEVELS: [string, string][] = [["none", "None"], ...numbers(0, start.limits.skill)];
const COPIES = numbers(1, start.limits.copies);
/** Hundreds of rows of controls would hold the page up for seconds. */
const ROWS_AT_ONCE = 40;

interface Row {
  vehicle: Vehicle;
  track: Track | undefined;
}

function showSheet({ file, line }: Vehicle, seat = 0): void {
  show({ document: pack.value.shown.name, at: { file, line, seat } });
}

function Seat({ vehicle, track, seat, asRead }: Row & { seat: number; asRead: Driver }) {
  const id = useId();
  const driver = { ...asRead, ...track?.drivers[seat] };
  const whose = `${vehicle.name}${vehicle.drivers.length > 1 ? `, sheet ${seat + 1}` : ""}`;
  const role = vehicle.skills.includes("skill") ? "Driver" : "Name";
  const set = (values: Partial<Driver>) => {
    change(withDriver(work.value, vehicle.id, seat, values));
    if (pack.value.shown.part === "sheets") showSheet(vehicle, seat);
  };
  return (
    <>
      <div class="field driver">
        <label for={id}>{role}</label>
        <input
          id={id}
          type="text"
          aria-label={`${role} of ${whose}`}
          placeholder={vehicle.drivers.length > 1 ? `Sheet ${seat + 1}` : ""}
          autocomplete="off"
          maxLength={start.limits.name}
          value={driver.name}
          onInput={(event) => set({ name: event.currentTarget.value })}
        />
      </div>
      {vehicle.skills.map((skill) => (
        <Select
          key={skill}
          label={SKILLS[skill]}
          fullLabel={`${SKILLS[skill]} of ${whose}`}
          value={driver[skill]}
          choices={LEVELS}
          onChoose={(level) => set({ [skill]: level })}
        />
      ))}
    </>
  );
}

function Controls({ vehicle, track }: Row) {
  const setCopies = (copies: string) =>
    change(withTrack(work.value, vehicle.id, () => ({ copies: Number(copies) })));
  return vehicle.drivers.map((driver, seat) => (
    <div key={seat} class="seat">
      <Seat vehicle={vehicle} track={track} seat={seat} asRead={driver} />
      {seat === 0 && (
        <Select
          label="Copies"
          fullLabel={`Copies of ${vehicle.name}`}
          value={String(track?.copies ?? vehicle.copies)}
          choices={COPIES}
          onChoose={setCopies}
        />
      )}
    </div>
  ));
}

function Item({ vehicle, track }: Row) {
  const isShown = vehicle.sheets.includes(pack.value.shown.name);
  const reset = () =>
    change(withTrack(work.value, vehicle.id, () => ({ drivers: [], copies: null })));
  return (
    <li aria-current={isShown}>
      <button type="button" class="title" onClick={() => showSheet(vehicle)}>
        <span class="badge" style={vehicle.livery ?? {}}>
          {vehicle.numbers}
        </span>{" "}
        <b>{vehicle.name}</b> <span class="facts">{vehicle.facts}</span>
      </button>
      <Controls vehicle={vehicle} track={track} />
      <details>
        <summary aria-label={`What was understood of ${vehicle.name}`}>What was understood</summary>
        <dl>
          {vehicle.details.map(([caption, text]) => (
            <div key={caption}>
              <dt>{caption}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <button type="button" class="link" onClick={() => goTo(vehicle)}>
          Find it in the text
        </button>
      </details>
      {track && isAdjusted(track) && (
        <button
          type="button"
          class="link reset"
          aria-label={`Reset ${vehicle.name} to what the text says`}
          onClick={reset}
        >
          Reset
        </button>
      )}
    </li>
  );
}

export function Vehicles() {
  const { vehicles, isExample, rules, shown } = pack.value;
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const rows = vehicles.filter(({ sheets }, index) => index < most || sheets.includes(shown.name));
  const tracks = new Map(work.value.tracks.map((track) => [track.id, track]));
  const example = start.examples.find(({ name }) => name === vehicles[0]?.file);
  const hint =
    rules.game === "car_wars"
      ? "Say who drives, and how many of each."
      : "As they were understood.";
  return (
    <Section id="vehicles" title="Vehicles" hint={hint}>
      {isExample ? (
        <p class="waiting">
          Yours will be listed here.{" "}
          {example && (
            <button type="button" class="link" onClick={() => openExample(example)}>
              Or try it with the example.
            </button>
          )}
        </p>
      ) : (
        <ol class={isOutOfDate.value ? "vehicles faded" : "vehicles"}>
          {rows.map((vehicle) => (
            <Item key={vehicle.id} vehicle={vehicle} track={tracks.get(vehicle.id)} />
          ))}
        </ol>
      )}
      {rows.length < vehicles.length && (
        <button type="button" class="more" onClick={() => setMost(most + ROWS_AT_ONCE)}>
          Show more of the {vehicles.length} vehicles
        </button>
      )}
    </Section>
  );
}
