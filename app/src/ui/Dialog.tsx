import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  title: string;
  dismiss?: string;
  onClose(): void;
  children: ComponentChildren;
}

export function Dialog({ title, dismiss = "Close", onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing it, rather than just removing it, gives the focus back.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} aria-labelledby={id} onCancel={onClose}>
      <h2 id={id}>{title}</h2>
      {children}
      <div class="dismiss">
        <button type="button" onClick={onClose}>
          {dismiss}
        </button>
      </div>
    </dialog>
  );
}

export function BigChoice(props: { label: string; detail: string; onClick(): void }) {
  return (
    <button type="button" class="choice" onClick={props.onClick}>
      <b>{props.label}</b>
      <span>{props.detail}</span>
    </button>
  );
}
