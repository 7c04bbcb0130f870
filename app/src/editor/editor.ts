/** The one CodeMirror view, which shows the text of whatever is unfolded. */

import { defaultKeymap } from "@codemirror/commands";
import { yaml } from "@codemirror/lang-yaml";
import { HighlightStyle, syntaxHighlighting } from "@codemirror/language";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { batch, computed, effect } from "@preact/signals";
import type { Remark } from "../engine/bridge";
import { nameOf } from "../work/garage";
import { isTooLong } from "../work/opening";
import { change, changeVehicle, garage } from "../work/state";
import { follow, isEditing, show, unfolded, view } from "../work/view";
import { marks, rangeOf, setProblems } from "./marks";

const language = new Compartment();
const label = new Compartment();
const YAML = [yaml(), EditorView.editorAttributes.of({ class: "columns" })];
const inks = HighlightStyle.define([
  { tag: tags.propertyName, color: "var(--accent)" },
  { tag: tags.comment, color: "var(--soft)" },
]);
/** On a change that came from the garage, and so is no edit. */
const echo = Annotation.define<true>();

const subject = computed(() => {
  const key = unfolded.value;
  const vehicle = garage.value.vehicles.find(({ id }) => id === key);
  const rule = garage.value.house_rules.find(({ name }) => name === key);
  return vehicle ? { key, name: nameOf(vehicle), text: vehicle.text } : rule && { key, ...rule };
});

function stateOf(text: string): EditorState {
  return EditorState.create({
    doc: text,
    extensions: [
      keymap.of(defaultKeymap),
      EditorView.lineWrapping,
      language.of([]),
      label.of([]),
      syntaxHighlighting(inks),
      marks,
      EditorState.changeFilter.of(({ newDoc }) => !isTooLong(newDoc.length)),
      // A dropped file is opened by the page, not pasted into this text.
      EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
      EditorView.updateListener.of(onUpdate),
    ],
  });
}

function onUpdate({ docChanged, focusChanged, transactions, state }: ViewUpdate): void {
  if (focusChanged) isEditing.value = editor.hasFocus;
  const own = subject.peek();
  if (!own || !docChanged || transactions.some((one) => one.annotation(echo))) return;
  const { key } = own;
  const text = state.doc.toString();
  const isTyping = !transactions.some((one) => one.isUserEvent("input.paste"));
  const rules = garage.value.house_rules;
  batch(() => {
    if (rules.some(({ name }) => name === key)) {
      const house_rules = rules.map((rule) => (rule.name === key ? { ...rule, text } : rule));
      change("a change to a house rule", { house_rules }, { isTyping });
    } else {
      changeVehicle("a change to a text", key, (old) => [{ ...old, text }], { isTyping });
      follow(key);
    }
  });
}

export const editor = new EditorView();
let inView = "";

effect(() => {
  const own = subject.value;
  if (!own) return;
  const { key, text } = own;
  const shown = editor.state.doc.toString();
  if (key !== inView) {
    inView = key;
    editor.setState(stateOf(text));
    annotate();
  } else if (text !== shown) {
    editor.dispatch({ changes: difference(shown, text), annotations: echo.of(true) });
  }
});

/** As small as it can be, so that the cursor keeps its place. */
function difference(old: string, text: string): { from: number; to: number; insert: string } {
  const most = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + tail < most && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  return { from, to: old.length - tail, insert: text.slice(from, text.length - tail) };
}

view.subscribe(annotate);

function annotate(): void {
  const { rows, house_rules } = view.peek();
  const row = rows[inView];
  const rule = house_rules.find(({ name }) => name === inView);
  const attributes = {
    "aria-label": `Text of ${subject.peek()?.name}`,
    "aria-describedby": "remarks",
  };
  editor.dispatch({
    effects: [
      setProblems.of(row?.remarks ?? rule?.remarks.filter(({ file }) => file === inView) ?? []),
      language.reconfigure(rule || row?.is_yaml ? YAML : []),
      label.reconfigure(EditorView.contentAttributes.of(attributes)),
    ],
  });
}

/** Select the words that a remark is about. Where something is missing, go to where it can be added. */
export function goTo(key: string, remark: Remark): void {
  const row = view.value.rows[key];
  batch(() => {
    unfolded.value = key;
    if (row) show({ vehicle: key });
  });
  const { doc } = editor.state;
  const { from, to } = rangeOf(remark, doc);
  if (row && / is missing$/.test(remark.message)) {
    const gap = row.is_yaml ? "\n" : " ";
    const insert = doc.toString().endsWith(gap) ? "" : gap;
    const end = doc.length;
    editor.dispatch({ changes: { from: end, insert }, selection: { anchor: end + insert.length } });
  } else {
    editor.dispatch({ selection: { anchor: remark.phrase ? from : to, head: to } });
  }
  requestAnimationFrame(() => {
    editor.focus();
    editor.dispatch({ scrollIntoView: true });
  });
}
