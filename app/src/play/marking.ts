import type { Seat, Vehicle } from "../engine/bridge";
import { changeVehicle } from "../work/state";

export type Crossed = Record<string, number>;

export function called({ number, name, driver }: Seat): string {
  return `${number} ${name}${driver && ` (${driver})`}`;
}

/** With one item changed, and any before it filled in. */
function reaching<Item>(list: Item[], index: number, none: Item, change: (old: Item) => Item) {
  const length = Math.max(list.length, index + 1);
  const all = Array.from({ length }, (_, own) => list[own] ?? none);
  return all.with(index, change(all[index] ?? none));
}

export function mark(seat: Seat, crossed: Crossed, told?: string): void {
  const marked = (old: Vehicle) => {
    const marks = reaching(old.marks, seat.copy, [], (gang) =>
      reaching(gang, seat.member, {}, (own) => ({ ...own, ...crossed })),
    );
    return [{ ...old, marks }];
  };
  changeVehicle(`the damage of ${called(seat)}`, seat.vehicle, marked, { told });
}
