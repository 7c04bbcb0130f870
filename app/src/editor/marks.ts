/** Problems as marks in the text, each with its fix beneath its line. */

import { StateEffect, StateField, type Text } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";
import type { Remark as Problem } from "../engine/bridge";
import { sentence } from "../ui/words";

/** A phrase starts on its problem's line, but a wrapped one runs on. */
const PHRASE_LINES = 40;

export const setProblems = StateEffect.define<Problem[]>();

export function rangeOf(
  { line, phrase = "" }: { line: number; phrase?: string },
  text: Text,
): { from: number; to: number } {
  const own = text.line(Math.min(Math.max(line, 1), text.lines));
  const end = text.line(Math.min(own.number + PHRASE_LINES, text.lines)).to;
  const words = phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const found =
    words && likeliest(words.replace(/\s+/g, "\\s+"), text.sliceString(own.from, end), own.length);
  if (!found) return { from: own.to - own.text.trimStart().length, to: own.to };
  return { from: own.from + found.index, to: own.from + found.index + found[0].length };
}

/** The words may stand twice on their line. Those at fault are an item of the list, if any are. */
function likeliest(words: string, text: string, lineLength: number): RegExpExecArray | undefined {
  const patterns = [
    `(?<=(?:^|[,;:.(]|\\band\\b)\\s*)${words}(?=\\s*(?:$|[,;.)]|\\band\\b))`,
    `(?<!\\w)${words}(?!\\w)`,
    words,
  ];
  const found = patterns
    .map((pattern) => new RegExp(pattern, "m").exec(text))
    .filter((one) => one !== null);
  return found.find(({ index }) => index <= lineLength) ?? found[0];
}

class Remark extends WidgetType {
  constructor(readonly problem: Problem) {
    super();
  }

  override eq({ problem }: Remark): boolean {
    return JSON.stringify(problem) === JSON.stringify(this.problem);
  }

  toDOM(): HTMLElement {
    const remark = document.createElement("div");
    const fix = document.createElement("b");
    remark.className = `remark ${this.problem.severity}`;
    // The list under the editor says the same to a screen reader.
    remark.ariaHidden = "true";
    fix.textContent = sentence(this.problem.fix);
    remark.append(`${sentence(this.problem.message)} `, fix);
    return remark;
  }
}

function marksOf(problems: Problem[], text: Text): DecorationSet {
  const marks = problems.flatMap((problem) => {
    const { from, to } = rangeOf(problem, text);
    const remark = Decoration.widget({ widget: new Remark(problem), block: true, side: 1 });
    const mark = Decoration.mark({ class: `marked ${problem.severity}` });
    return [remark.range(text.lineAt(to).to), ...(from < to ? [mark.range(from, to)] : [])];
  });
  return Decoration.set(marks, true);
}

export const marks = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, newDoc }) {
    const given = effects.find((effect) => effect.is(setProblems));
    return given ? marksOf(given.value, newDoc) : shown.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});
