import { editor } from "../editor/editor";
import type { Remark } from "../engine/bridge";
import { sentence } from "./words";

function mountEditor(holder: HTMLElement | null): void {
  holder?.append(editor.dom);
}

export function Remarks({ remarks }: { remarks: Remark[] }) {
  return remarks.map(({ severity, message, fix }) => (
    <p key={message} class={`remark ${severity}`}>
      <span class="unseen">{severity}: </span>
      {sentence(message)} <b>{sentence(fix)}</b>
    </p>
  ));
}

/** The editor marks its remarks itself. They stand here again for a screen reader. */
export function Text({ remarks }: { remarks: Remark[] }) {
  return (
    <>
      <div class="editor" ref={mountEditor} />
      <div id="remarks" class="unseen" role="status">
        <Remarks remarks={remarks} />
      </div>
    </>
  );
}
