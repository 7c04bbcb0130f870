/** The GM's ways to one counter's damage, and to its player's link. */

import { signal } from "@preact/signals";
import { useCallback } from "preact/hooks";
import type { Seat, Sheet } from "../engine/bridge";
import { Dialog } from "../ui/Dialog";
import { Select } from "../ui/Select";
import { capitalized } from "../ui/words";
import { garage } from "../work/state";
import { Handover, linksWork } from "./Handover";
import { type Crossed, called, mark } from "./marking";
import { Refusal } from "./Refusal";
import { Screen } from "./Screen";
import type { Tap } from "./taps";
import { useAnswer } from "./useAnswer";
import type { Values } from "./values";

interface Visit {
  vehicle: string;
  index: number;
  isLink: boolean;
}

const DAMAGE = "Damage and repairs";
const LINK = linksWork ? "Player’s link" : "Player’s file";

const visiting = signal<Visit | null>(null);

function Ways({ vehicle, index, hasSheet }: Omit<Visit, "isLink"> & { hasSheet: boolean }) {
  const way = (label: string, isLink: boolean) => (
    <button
      type="button"
      class="link"
      onClick={() => {
        visiting.value = { vehicle, index, isLink };
      }}
    >
      {label}…
    </button>
  );
  return (
    <span class="visits">
      {way(DAMAGE, false)}
      {hasSheet && way(LINK, true)}
    </span>
  );
}

export function VehicleTools({ id, hasSheet }: { id: string; hasSheet: boolean }) {
  return <Ways vehicle={id} index={0} hasSheet={hasSheet} />;
}

export function SheetTools({ sheet }: { sheet: Sheet }) {
  return (
    <p class="banner sheet-tools">
      <span>Tap a box to cross it off.</span>
      <Ways vehicle={sheet.seat.vehicle} index={sheet.index} hasSheet />
    </p>
  );
}

/** Where the tap does not say which box or which of a gang, the dialog asks. */
export function tapped({ seat, index, is_shared }: Sheet, tap: Tap | null): void {
  if (tap && !is_shared) {
    const told = `${capitalized(tap.part)}: ${tap.crossed || "none"} crossed off.`;
    mark(seat, { [tap.part]: tap.crossed }, told);
  } else {
    visiting.value = { vehicle: seat.vehicle, index, isLink: false };
  }
}

function Marks({ seat, html }: { seat: Seat; html: string }) {
  const set = useCallback(({ crossed }: Values) => mark(seat, crossed as Crossed), [seat]);
  return <Screen html={html} set={set} />;
}

function Link({ seat, fragment }: { seat: Seat; fragment: string }) {
  return (
    <>
      <p class="reason">
        It holds this vehicle and the rules, and of the others only their names and sizes. After a
        change, give it out again.
      </p>
      <Handover fragment={fragment} name={called(seat)} />
    </>
  );
}

function Visited({ vehicle, index, isLink }: Visit) {
  const made = isLink ? new Date().toLocaleDateString("sv") : "";
  const [answer, isBusy] = useAnswer("visit", { garage: garage.value, vehicle, index, made });
  const found = answer && "seats" in answer ? answer : null;
  const close = () => {
    visiting.value = null;
  };
  return (
    <Dialog title={isLink ? LINK : DAMAGE} onClose={close}>
      <div class="visited" aria-busy={isBusy}>
        {answer && "problem" in answer && <Refusal {...answer} />}
        {found && found.seats.length > 1 && (
          <Select
            label="Whose"
            value={String(index)}
            choices={found.seats.map((one, own) => [String(own), called(one)])}
            onChoose={(own) => {
              visiting.value = { vehicle, index: Number(own), isLink };
            }}
          />
        )}
        {found?.seats.length === 1 && <h3>{called(found.seat)}</h3>}
        {found && (isLink ? <Link {...found} /> : <Marks {...found} />)}
      </div>
    </Dialog>
  );
}

export function Visiting() {
  return visiting.value && <Visited {...visiting.value} />;
}
