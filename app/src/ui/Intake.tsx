import { useRef, useState } from "preact/hooks";
import type { LeftOut } from "../engine/bridge";
import { start } from "../engine/carried";
import { nameOf, withVehicle } from "../work/garage";
import { addExample, addFiles, isTooLong, takeDraft } from "../work/opening";
import { change, garage, turnTo, work } from "../work/state";
import { unfolded } from "../work/view";
import { ReadyGame, StockDialog } from "./Stock";
import { counted, sentence } from "./words";

const INVITATION = `Or paste a design here, just as you have it:

Kestrel: Mid-size, hvy. suspension, large power plant, 4 PR tires, driver, 2 linked MGs front, spoiler. Armor: F30, R25, L25, B25, T8, U10. Accel. 5, top speed 100, HC 3; 4,900 lbs.

Several at once, spreadsheet rows, rosters and house rules work too.`;
const PIECES_SHOWN = 20;

/** Pastes that the engine has yet to take. */
let waiting = 0;

export function focusPasteBox(): void {
  document.getElementById("paste")?.focus();
}

function onPaste(event: ClipboardEvent): void {
  const text = event.clipboardData?.getData("text/plain").replace(/\r\n?/g, "\n").trimEnd() ?? "";
  const { draft } = work.value;
  if (isTooLong(draft.length + text.length)) event.preventDefault();
  // Into text that is being typed, it is a paste like any other.
  if (event.defaultPrevented || !text || (draft.trim() && !waiting)) return;
  event.preventDefault();
  turnTo("a paste", { ...work.value, draft: waiting ? `${draft}\n\n${text}` : text });
  waiting++;
  takeDraft(text).finally(() => waiting--);
}

function addTyped(): void {
  turnTo("adding the text", work.value);
  takeDraft(work.value.draft);
}

export function FilePicker(props: {
  use(files: File[]): void;
  picker: preact.RefObject<HTMLInputElement | null>;
}) {
  const onChange = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    props.use([...(currentTarget.files ?? [])]);
    currentTarget.value = "";
  };
  return <input ref={props.picker} type="file" multiple hidden onChange={onChange} />;
}

/** The one place that takes whatever the user has. */
export function Intake() {
  const picker = useRef<HTMLInputElement>(null);
  const browse = useRef<HTMLButtonElement>(null);
  const [isBrowsing, setBrowsing] = useState(false);
  const { draft } = work.value;
  const isFirst = !garage.value.vehicles.length;
  const [example] = start.examples;
  return (
    <div class="intake">
      {isFirst && <ReadyGame onChosen={() => browse.current?.focus()} />}
      <textarea
        id="paste"
        class={isFirst || draft ? "roomy" : ""}
        aria-label="Paste designs, spreadsheet rows, a roster or a house rule"
        placeholder={isFirst ? INVITATION : "Paste more designs, rows or rules here"}
        spellcheck={false}
        value={draft}
        onPaste={onPaste}
        onInput={({ currentTarget }) =>
          turnTo("typing", { ...work.value, draft: currentTarget.value }, { isTyping: true })
        }
      />
      <p>
        {draft.trim() && (
          <button type="button" class="primary" onClick={addTyped}>
            Add this
          </button>
        )}
        <button ref={browse} type="button" class="link" onClick={() => setBrowsing(true)}>
          Pick from the garage…
        </button>
        <button type="button" class="link" onClick={() => picker.current?.click()}>
          Add files…
        </button>
        {isFirst && example && (
          <button type="button" class="link" onClick={() => addExample(example)}>
            Try it with the example
          </button>
        )}
      </p>
      <FilePicker picker={picker} use={addFiles} />
      {isBrowsing && <StockDialog onClose={() => setBrowsing(false)} />}
      <p id="taken" class="unseen" role="status" />
    </div>
  );
}

function Piece({ piece }: { piece: LeftOut }) {
  const own = garage.value;
  const above = own.vehicles.find(({ id }) => id === piece.below);
  const left_out = own.left_out.filter((other) => other !== piece);
  const [message = "", fix = ""] = piece.why.split(/; (.*)/);
  const edit = () => {
    const draft = [work.value.draft.trim(), piece.text].filter(Boolean).join("\n\n");
    turnTo("taking in the text", { ...work.value, garage: { ...own, left_out }, draft });
    focusPasteBox();
  };
  const append = (id: string) => {
    const longer = withVehicle(own, id, (old) => [{ ...old, text: `${old.text}\n${piece.text}` }]);
    change("taking in the text", { ...longer, left_out });
    unfolded.value = id;
  };
  return (
    <li class={`remark ${piece.is_error ? "error" : "note"}`}>
      <blockquote>{piece.text}</blockquote>
      <p>
        {sentence(message)} <b>{sentence(fix)}</b>
      </p>
      <p class="links">
        {above && (
          <button type="button" class="link" onClick={() => append(above.id)}>
            Add it to {nameOf(above)}
          </button>
        )}
        <button type="button" class="link" onClick={edit}>
          Edit it and try again
        </button>
        <button type="button" class="link" onClick={() => change("dismissing it", { left_out })}>
          Dismiss it
        </button>
      </p>
    </li>
  );
}

export function LeftOutText() {
  const pieces = garage.value.left_out;
  if (!pieces.length) return null;
  return (
    <details class="left-out" open>
      <summary>Left out: {counted(pieces.length, "piece")} of text</summary>
      <ul>
        {pieces.slice(0, PIECES_SHOWN).map((piece) => (
          <Piece key={piece.id} piece={piece} />
        ))}
      </ul>
      {pieces.length > 1 && (
        <button
          type="button"
          class="link"
          onClick={() => change("dismissing them", { left_out: [] })}
        >
          Dismiss them all
        </button>
      )}
    </details>
  );
}
