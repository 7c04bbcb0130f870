import { editor } from "../editor/editor";
import { isEmpty } from "../work/changes";
import { addTab, closeTab } from "../work/opening";
import { isKept, openSource, openTab, view, work } from "../work/state";
import { Problems } from "./Problems";
import { Section } from "./Section";

function mountEditor(holder: HTMLElement | null): void {
  holder?.append(editor.dom);
}

function Tabs() {
  const { sources } = work.value;
  const failing = new Set(
    view.value.problems.filter(({ severity }) => severity === "error").map(({ file }) => file),
  );
  return (
    <ul class="tabs" aria-label="Tabs">
      {sources.map((source) => (
        <li key={source.name} class={failing.has(source.name) ? "error" : ""}>
          <button
            type="button"
            aria-current={source === openSource.value}
            onClick={() => openTab(source.name)}
          >
            {source.name}
          </button>
          {(sources.length > 1 || !isEmpty(work.value)) && (
            <button
              type="button"
              aria-label={`Close ${source.name}`}
              onClick={() => closeTab(source)}
            >
              ×
            </button>
          )}
        </li>
      ))}
      <li>
        <button
          type="button"
          aria-label="Add a tab"
          title="Add a tab, for another format or a house rule"
          onClick={() => {
            addTab();
            requestAnimationFrame(() => editor.focus());
          }}
        >
          +
        </button>
      </li>
    </ul>
  );
}

export function Designs() {
  const isWorkbook = Boolean(openSource.value?.workbook);
  return (
    <Section
      id="designs"
      title="Designs"
      hint="Paste, type or drop a file. Nothing leaves your computer."
    >
      <Tabs />
      <div class="editor" hidden={isWorkbook} ref={mountEditor} />
      {isWorkbook && (
        <p class="editor workbook">
          This workbook is read as it is. To change it, edit it in your spreadsheet program and drop
          it here again, or copy its rows into a new tab.
        </p>
      )}
      {!isKept.value && (
        <p class="remark error" role="alert">
          This browser will not keep your work: its storage is full or switched off.{" "}
          <b>Save before you leave, or delete earlier work under Open.</b>
        </p>
      )}
      <Problems />
    </Section>
  );
}
