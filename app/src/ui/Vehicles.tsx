import { batch } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { Row, Sums, Vehicle } from "../engine/bridge";
import { start } from "../engine/carried";
import { VehicleTools } from "../play/Visiting";
import { isEmpty, moved, nameOf, newId, vehicleNames } from "../work/garage";
import { separate } from "../work/opening";
import { change, changeVehicle, garage, isKept } from "../work/state";
import { show, shown, unfolded, view } from "../work/view";
import { Field } from "./Field";
import { Intake, LeftOutText } from "./Intake";
import { Players, SpareDrivers } from "./Players";
import { Section } from "./Section";
import { Text } from "./Text";
import { Tool } from "./Tool";
import { capitalized, counted } from "./words";

/** Hundreds of rows of controls would hold the page up for seconds. */
const ROWS_AT_ONCE = 40;

interface Props {
  vehicle: Vehicle;
  /** Missing until the engine has read it. */
  row: Row | undefined;
}

function Tools({ vehicle }: { vehicle: Vehicle }) {
  const { vehicles } = garage.value;
  const [name, index] = [nameOf(vehicle), vehicles.indexOf(vehicle)];
  const move = (by: number) => change(`moving ${name}`, { vehicles: moved(vehicles, index, by) });
  const twin = {
    ...vehicle,
    marks: [],
    players: vehicle.players.map((player) => ({ ...player, name: "" })),
  };
  return (
    <div class="tools">
      <Tool icon="up" label={`Move up ${name}`} isOff={!index} onClick={() => move(-1)} />
      <Tool
        icon="down"
        label={`Move down ${name}`}
        isOff={index === vehicles.length - 1}
        onClick={() => move(1)}
      />
      <Tool
        icon="copy"
        label={`Duplicate ${name}`}
        text="Duplicate"
        isOff={vehicles.length >= start.limits.vehicles}
        onClick={() =>
          changeVehicle(`duplicating ${name}`, vehicle.id, (old) => [old, { ...twin, id: newId() }])
        }
      />
      <Tool
        icon="remove"
        label={`Remove ${name}`}
        text="Remove"
        onClick={() =>
          changeVehicle(`removing ${name}`, vehicle.id, () => [], { told: `${name} is removed.` })
        }
      />
    </div>
  );
}

function Table({ title, headings, rows, totals }: Sums) {
  const lines = (all: string[][]) =>
    all.map(([name, ...figures], line) => (
      <tr key={line}>
        <th scope="row">{capitalized(name ?? "")}</th>
        {figures.map((figure, column) => (
          <td key={column}>{figure}</td>
        ))}
      </tr>
    ));
  return (
    <details>
      <summary>{title}</summary>
      <table>
        <thead>
          <tr>
            {headings.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>{lines(rows)}</tbody>
        <tfoot>{lines(totals)}</tfoot>
      </table>
    </details>
  );
}

function Inside({ vehicle, row }: Props) {
  const told = view.value.unfolded?.id === vehicle.id ? view.value.unfolded : null;
  return (
    <div class="inside">
      <Text remarks={row?.remarks ?? []} />
      {told?.is_several && (
        <p class="remark note">
          This text holds more than one vehicle or house rule.{" "}
          <button type="button" class="link" onClick={() => separate(vehicle)}>
            Separate them
          </button>
        </p>
      )}
      {told?.sums.map((sums, index) => (
        <Table key={index} {...sums} />
      ))}
      {row?.is_printed && (
        <details>
          <summary>What was understood</summary>
          <dl>
            {told?.details.map(([caption, text]) => (
              <div key={caption}>
                <dt>{caption}</dt>
                <dd>{text}</dd>
              </div>
            ))}
          </dl>
        </details>
      )}
    </div>
  );
}

function Foot({ vehicle, row }: Props) {
  const name = nameOf(vehicle);
  const setTeam = (team: string) =>
    changeVehicle(`the team of ${name}`, vehicle.id, (old) => [{ ...old, team }], {
      isTyping: true,
    });
  return (
    <div class="foot">
      {row?.skills.length !== 0 && (
        <Field label="Team" fullLabel={`Team of ${name}`} value={vehicle.team} onType={setTeam} />
      )}
      <Tools vehicle={vehicle} />
    </div>
  );
}

function Tally({ row }: { row: Row }) {
  const errors = row.remarks.filter(({ severity }) => severity === "error").length;
  if (!row.remarks.length) return null;
  return (
    <span class={`tally ${errors ? "error" : "note"}`}>
      {errors ? counted(errors, "error") : counted(row.remarks.length, "note")}
    </span>
  );
}

function Item({
  vehicle,
  row,
  isUnfolded,
  isShown,
}: Props & Record<"isUnfolded" | "isShown", boolean>) {
  const [background, color] = row?.colors ?? [];
  const facts = row?.is_printed === false ? "Left out of the pack" : row?.facts;
  const toggle = () =>
    batch(() => {
      unfolded.value = isUnfolded ? "" : vehicle.id;
      if (!isUnfolded) show({ vehicle: vehicle.id });
    });
  return (
    <li aria-current={isShown}>
      <button type="button" class="title" aria-expanded={isUnfolded} onClick={toggle}>
        <span class="badge" style={{ background, color }}>
          {row?.numbers}
        </span>{" "}
        <b>{nameOf(vehicle)}</b>{" "}
        <span class="facts">
          {[facts, vehicle.team.trim()].filter(Boolean).join(" · ")} {row && <Tally row={row} />}
        </span>{" "}
        <span class="fold">{isUnfolded ? "Close" : "Edit"}</span>
      </button>
      {isUnfolded && <Inside vehicle={vehicle} row={row} />}
      {row && row.skills.length > 0 && (
        <Players vehicle={vehicle} skills={row.skills} isUnfolded={isUnfolded} />
      )}
      {isUnfolded && row?.is_printed && row.skills.length > 0 && (
        <VehicleTools id={vehicle.id} hasSheet={row.skills.includes("skill")} />
      )}
      {isUnfolded && <Foot vehicle={vehicle} row={row} />}
    </li>
  );
}

/** An edit draws only its own vehicle again. */
function Remembered({ vehicle, row }: Props) {
  const isUnfolded = unfolded.value === vehicle.id;
  const isShown = Boolean(row?.sheets.includes(shown.value.name));
  return useMemo(
    () => <Item vehicle={vehicle} row={row} isUnfolded={isUnfolded} isShown={isShown} />,
    [vehicle, JSON.stringify(row), isUnfolded, isShown],
  );
}

export function Vehicles() {
  const own = garage.value;
  const [most, setMost] = useState(ROWS_AT_ONCE);
  const { rows } = view.value;
  const listed = own.vehicles.filter(
    ({ id }, index) => index < most || id === unfolded.value || rows[id]?.is_printed === false,
  );
  return (
    <Section id="vehicles" title="Vehicles" hint="Nothing leaves your computer.">
      <Intake />
      {!isKept.value && (
        <p class="remark error" role="alert">
          This browser will not keep your work: its storage is full or switched off.{" "}
          <b>Save before you leave, or delete a pack under Open.</b>
        </p>
      )}
      <LeftOutText />
      {!isEmpty(own) && (
        <Field
          label="Name of this pack"
          placeholder={vehicleNames(own)}
          value={own.title}
          onType={(title) => change("naming the pack", { title }, { isTyping: true })}
        />
      )}
      <ol class="vehicles">
        {listed.map((vehicle) => (
          <Remembered key={vehicle.id} vehicle={vehicle} row={rows[vehicle.id]} />
        ))}
      </ol>
      {listed.length < own.vehicles.length && (
        <button type="button" class="more" onClick={() => setMost(most + ROWS_AT_ONCE)}>
          Show more of the {own.vehicles.length} vehicles
        </button>
      )}
      <SpareDrivers />
    </Section>
  );
}
