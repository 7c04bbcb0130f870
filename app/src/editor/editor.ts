/** The one CodeMirror view, which shows each tab's text in turn. */

import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { effect } from "@preact/signals";
import { start } from "../engine/carried";
import type { Source } from "../engine/protocol";
import { notice } from "../work/notice";
import { openSource, openTab, pack, show, showing, typeIn, view } from "../work/state";
import { editOf } from "./edits";
import { marks, rangeOf, setProblems } from "./marks";

const INVITATION = `Paste a design here, just as you have it:

Kestrel: Mid-size, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked MGs front, spoiler. Armor: F30, R25, L25, B25, T8, U10. Accel. 5, top speed 100, HC 3; 4,900 lbs.

Leave a blank line between designs. Spreadsheet rows, YAML rosters and house rules work too.`;

const language = new Compartment();
const YAML = [yaml(), EditorView.editorAttributes.of({ class: "columns" })];
const inks = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

const withinLimit = EditorState.changeFilter.of(({ newDoc }) => {
  const { fileBytes } = start.limits;
  if (newDoc.length <= fileBytes) return true;
  const limit = fileBytes.toLocaleString("en");
  notice.value = { lines: [`That is over the limit of ${limit} characters; paste less at once.`] };
  return false;
});

function stateOf({ name, text }: Source): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      history(),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      lineNumbers(),
      EditorView.lineWrapping,
      placeholder(INVITATION),
      language.of([]),
      syntaxHighlighting(inks),
      marks,
      withinLimit,
      EditorView.contentAttributes.of({ "aria-label": `Text of ${name}` }),
      // A dropped file is opened by the page, not pasted into this text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of((update) => onUpdate(name, update)),
    ],
  });
}

function onUpdate(file: string, update: ViewUpdate): void {
  if (update.docChanged) typeIn(file, editOf(update));
  if (!update.docChanged && !update.selectionSet) return;
  // While a sheet is showing, it is the sheet of the vehicle under the cursor.
  const { shown, vehicles, isExample } = pack.value;
  const isSheet = shown.part === "sheets";
  if (!(isSheet || showing.value.at) || view.value.kinds[file] === "rules") return;
  const line = update.state.doc.lineAt(update.state.selection.main.head).number;
  const under = vehicles.findLast((vehicle) => vehicle.file === file && vehicle.line <= line);
  const seat = under?.sheets.indexOf(shown.name) ?? -1;
  const isElsewhere = under && (under.sheets.length ? seat < 0 : isSheet);
  if (update.docChanged || (isElsewhere && !isExample)) {
    show({ document: showing.value.document, at: { file, line, seat: Math.max(seat, 0) } });
  }
}

export const editor = new EditorView();

// Each tab keeps its own cursor and undo history.
const states = new Map<string, EditorState>();
let inView = "";

effect(() => {
  const source = openSource.value;
  if (!source || source.workbook) return;
  if (source.name === inView && source.text === editor.state.doc.toString()) return;
  states.set(inView, editor.state);
  const kept = states.get(source.name);
  editor.setState(kept?.doc.toString() === source.text ? kept : stateOf(source));
  inView = source.name;
  annotate();
});

view.subscribe(annotate);

function annotate(): void {
  const { problems, kinds } = view.peek();
  const isYaml = kinds[inView] === "yaml" || kinds[inView] === "rules";
  editor.dispatch({
    effects: [
      setProblems.of(problems.filter(({ file }) => file === inView)),
      language.reconfigure(isYaml ? YAML : []),
    ],
  });
}

/** Put the cursor at a line, or select the words that a problem is about. */
export function goTo(place: { file: string; line: number; phrase?: string }): void {
  openTab(place.file);
  if (inView !== place.file) return;
  const { from, to } = rangeOf(place, editor.state.doc);
  editor.dispatch({
    selection: { anchor: from, head: place.phrase ? to : from },
    effects: EditorView.scrollIntoView(from, { y: "center" }),
  });
  requestAnimationFrame(() => editor.focus());
}
