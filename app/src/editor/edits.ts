/** A change in the editor, told in lines. */

import type { ViewUpdate } from "@codemirror/view";
import type { Edit } from "../work/changes";

export function editOf({ changes, startState, state }: ViewUpdate): Edit {
  const [before, after] = [startState.doc, state.doc];
  const touched: string[] = [];
  changes.iterChangedRanges((_from, _to, from, to) => {
    touched.push(after.sliceString(after.lineAt(from).from, after.lineAt(to).to));
  });
  return {
    text: after.toString(),
    touched: touched.join("\n"),
    follow(first, last) {
      if (first > before.lines) return null;
      const start = before.line(first).from;
      const text = before.sliceString(start, before.line(Math.min(last, before.lines)).to);
      const from = changes.mapPos(start + text.length - text.trimStart().length, 1);
      const to = changes.mapPos(start + text.trimEnd().length, -1);
      const isReplaced = changes.touchesRange(start) && replaces(start, text);
      if (from >= to || isReplaced) return null;
      return { first: after.lineAt(from).number, last: after.lineAt(to).number };
    },
  };

  /** Whether one change took away all of this text, as pasting over it does. */
  function replaces(start: number, text: string): boolean {
    let found = false;
    changes.iterChangedRanges((from, to) => {
      found ||= from <= start && to >= start + text.trimEnd().length;
    });
    return found;
  }
}
