import { useRef } from "preact/hooks";
import { start } from "../engine/carried";
import { packName, vehicleNames } from "../work/garage";
import { addExample, openFiles, openPack } from "../work/opening";
import { type Kept, packs } from "../work/shelf";
import { deletePack, past, undo, work } from "../work/state";
import { BigChoice, Dialog } from "./Dialog";
import { FilePicker } from "./Intake";

function detailOf({ id, when, garage }: Kept): string {
  const date = new Date(when).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return [id === work.value.id ? "On screen now" : date, garage.title && vehicleNames(garage)]
    .filter(Boolean)
    .join(" · ");
}

export function OpenDialog({ onClose }: { onClose(): void }) {
  const picker = useRef<HTMLInputElement>(null);
  const last = past.value.at(-1);
  const kept = packs();
  const closing = (act: () => unknown) => () => {
    onClose();
    act();
  };
  return (
    <Dialog title="Open" onClose={onClose}>
      <BigChoice
        label="Open a file…"
        detail="A saved pack, a roster, a spreadsheet (.xlsx or .csv) or designs as text. It opens as a pack of its own."
        onClick={() => picker.current?.click()}
      />
      <FilePicker picker={picker} use={(files) => closing(() => openFiles(files))()} />
      {kept.length > 0 && <h3>Packs kept in this browser</h3>}
      {kept.map((one) => (
        <div key={one.id} class="earlier">
          <BigChoice
            label={packName(one.garage)}
            detail={detailOf(one)}
            onClick={closing(() => openPack(one))}
          />
          <button
            type="button"
            class="link"
            aria-label={`Delete ${packName(one.garage)}`}
            onClick={() => deletePack(one)}
          >
            Delete
          </button>
        </div>
      ))}
      {last?.shelved && (
        <button type="button" class="link" onClick={undo}>
          Undo {last.label}
        </button>
      )}
      <h3>Add an example</h3>
      <div class="examples">
        {start.examples.map((example) => (
          <button key={example.name} type="button" onClick={closing(() => addExample(example))}>
            {example.title}
          </button>
        ))}
      </div>
    </Dialog>
  );
}
