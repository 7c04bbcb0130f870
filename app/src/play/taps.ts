/** Which of a drawing's boxes a tap was on. */

type Drawn = [part: string, boxes: number, crossed: number, size: number, top: number, number[]];

export interface Tap {
  part: string;
  /** How many the tap leaves crossed off. */
  crossed: number;
}

/** An empty box is crossed off with all before it, and a crossed one is cleared with all after. */
export function afterTapping(index: number, crossed: number): number {
  return index < crossed ? index : index + 1;
}

/** The nearest box within `reach`, which is in boxes. */
export function tapOn(
  target: Element | null,
  left: number,
  top: number,
  reach: number,
): Tap | null {
  const drawing = target?.closest<SVGSVGElement>("svg[data-parts]");
  if (!drawing) return null;
  const frame = drawing.getBoundingClientRect();
  const scale = drawing.viewBox.baseVal.width / frame.width;
  const [x, y] = [(left - frame.left) * scale, (top - frame.top) * scale];
  const parts: Drawn[] = JSON.parse(drawing.dataset.parts ?? "[]");
  let [nearest, least]: [Tap | null, number] = [null, reach + 0.5];
  for (const [part, boxes, crossed, size, first, lefts] of parts) {
    for (let index = 0; index < boxes; index++) {
      const across = (x - (lefts[index % lefts.length] ?? 0)) / size - 0.5;
      const down = (y - first) / size - Math.floor(index / lefts.length) - 0.5;
      const distance = Math.max(Math.abs(across), Math.abs(down));
      if (distance < least) {
        [nearest, least] = [{ part, crossed: afterTapping(index, crossed) }, distance];
      }
    }
  }
  return nearest;
}
