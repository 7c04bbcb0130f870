import { batch } from "@preact/signals";
import type { Vehicle } from "../engine/bridge";
import { start } from "../engine/carried";
import { moved, nameOf, type Player, seatsOf, withCopies, withVehicle } from "../work/garage";
import { change, changeVehicle, garage } from "../work/state";
import { follow } from "../work/view";
import { Field } from "./Field";
import { numbers, Select } from "./Select";
import { Tool } from "./Tool";
import { capitalized, named } from "./words";

const LEVELS: [string, string][] = [["none", "None"], ...numbers(0, start.limits.skill)];
const COPIES = numbers(1, start.limits.copies);
const LAYOUTS: [string, string][] = [
  ["", "As the pack"],
  ...start.layouts.map((layout): [string, string] => [layout, named(layout)]),
];

interface Props {
  vehicle: Vehicle;
  skills: string[];
  isUnfolded: boolean;
}

function SeatTools({ vehicle, seat, whose }: { vehicle: Vehicle; seat: number; whose: string }) {
  const seats = seatsOf(vehicle);
  const who = seats[seat]?.name || `Player ${seat + 1}`;
  const copies = seats.map((player, index) => ({ player, marks: vehicle.marks[index] ?? [] }));
  // A copy's damage goes with its player.
  const reseat = (label: string, next: typeof copies, told?: string) => {
    const players = next.map(({ player }) => player);
    const marks = vehicle.is_shared ? vehicle.marks : next.map((copy) => copy.marks);
    const is_shared = vehicle.is_shared && players.length > 1;
    changeVehicle(label, vehicle.id, (old) => [{ ...old, players, marks, is_shared }], { told });
  };
  const move = (by: number) => reseat(`moving ${who}`, moved(copies, seat, by));
  const twin = () =>
    copies.toSpliced(seat + 1, 0, { player: { ...seats[seat], name: "" }, marks: [] });
  return (
    <div class="tools">
      <Tool icon="up" label={`Move up ${whose}`} isOff={!seat} onClick={() => move(-1)} />
      <Tool
        icon="down"
        label={`Move down ${whose}`}
        isOff={seat === seats.length - 1}
        onClick={() => move(1)}
      />
      <Tool
        icon="copy"
        label={`Duplicate ${whose}`}
        isOff={seats.length >= start.limits.copies}
        onClick={() => reseat(`duplicating ${who}`, twin())}
      />
      <Tool
        icon="remove"
        label={`Remove ${whose}`}
        onClick={() => reseat(`removing ${who}`, copies.toSpliced(seat, 1), `${who} is removed.`)}
      />
    </div>
  );
}

function Seat({ vehicle, skills, isUnfolded, seat }: Props & { seat: number }) {
  const seats = seatsOf(vehicle);
  const player = seats[seat] ?? {};
  const whose = nameOf(vehicle) + (seats.length > 1 ? `, player ${seat + 1}` : "");
  const hasSheet = skills.includes("skill");
  const role = hasSheet ? "Driver" : "Name";
  const set = (key: string, value: string) =>
    batch(() => {
      const changed = (old: Vehicle) => [
        { ...old, players: old.players.with(seat, { ...old.players[seat], [key]: value }) },
      ];
      changeVehicle(`the ${key} of ${whose}`, vehicle.id, changed, { isTyping: key === "name" });
      follow(vehicle.id, seat);
    });
  const setCopies = (copies: number) => {
    const gone = seats.slice(copies).flatMap(({ name }) => name || []);
    const told = gone.length ? `Removed: ${gone.join(", ")}.` : undefined;
    changeVehicle("the copies", vehicle.id, (old) => [withCopies(old, copies)], { told });
  };
  return (
    <div class="seat">
      <Field
        label={role}
        fullLabel={`${role} of ${whose}`}
        placeholder={seats.length > 1 ? `Player ${seat + 1}` : ""}
        value={player.name ?? ""}
        onType={(name) => set("name", name)}
      />
      {skills.map((skill) => (
        <Select
          key={skill}
          label={capitalized(skill)}
          fullLabel={`${capitalized(skill)} of ${whose}`}
          value={player[skill] || "0"}
          choices={LEVELS}
          onChoose={(level) => set(skill, level)}
        />
      ))}
      {seat === 0 && (
        <Select
          label="Copies"
          fullLabel={`Copies of ${nameOf(vehicle)}`}
          value={String(vehicle.is_shared ? 1 : seats.length)}
          choices={COPIES}
          onChoose={(copies) => setCopies(Number(copies))}
        />
      )}
      {isUnfolded && (
        <div class="more-of-seat">
          {hasSheet && (
            <Select
              label="Sheet"
              fullLabel={`Sheet of ${whose}`}
              value={player.layout ?? ""}
              choices={LAYOUTS}
              onChoose={(layout) => set("layout", layout)}
            />
          )}
          {player.reflex && (
            <Select
              label="Reflex bonus"
              fullLabel={`Reflex bonus of ${whose}`}
              value={player.reflex}
              choices={[["", "Not rolled"], ...numbers(0, 5)]}
              onChoose={(bonus) => set("reflex", bonus)}
            />
          )}
          {seats.length > 1 && <SeatTools vehicle={vehicle} seat={seat} whose={whose} />}
        </div>
      )}
    </div>
  );
}

export function Players(props: Props) {
  return (
    <>
      {props.vehicle.players.map((_, seat) => (
        <Seat key={seat} {...props} seat={seat} />
      ))}
      {props.vehicle.is_shared && <p class="facts">One car, with a sheet for each driver.</p>}
    </>
  );
}

/** Those whom a roster lists, and seats in no vehicle. */
export function SpareDrivers() {
  const own = garage.value;
  const seat = (driver: Player, id: string) => {
    const spare_drivers = own.spare_drivers.filter((other) => other !== driver);
    const seated = withVehicle(own, id, (old) => {
      const seats = seatsOf(old);
      const free = seats.findIndex(({ name }) => !name);
      return [{ ...old, players: free < 0 ? [...seats, driver] : seats.with(free, driver) }];
    });
    change(`${id ? "seating" : "removing"} ${driver.name}`, { ...seated, spare_drivers });
  };
  return own.spare_drivers.map((driver) => (
    <div key={driver.name} class="spare">
      <Select
        label={`${driver.name} (skill ${driver.skill ?? 0}) has no vehicle`}
        value=""
        choices={[
          ["", "Choose one…"],
          ...own.vehicles.map((v): [string, string] => [v.id, nameOf(v)]),
        ]}
        onChoose={(id) => seat(driver, id)}
      />
      <Tool icon="remove" label={`Remove ${driver.name}`} onClick={() => seat(driver, "")} />
    </div>
  ));
}
