import { useId } from "preact/hooks";
import { start } from "../engine/carried";

interface Props {
  label: string;
  /** For a screen reader, where the visible label needs its row to make sense. */
  fullLabel?: string;
  placeholder?: string;
  value: string;
  onType(value: string): void;
}

/** For a name. */
export function Field({ label, fullLabel, placeholder, value, onType }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="text"
        aria-label={fullLabel}
        placeholder={placeholder}
        autocomplete="off"
        maxLength={start.limits.name}
        value={value}
        onInput={(event) => onType(event.currentTarget.value)}
      />
    </div>
  );
}
