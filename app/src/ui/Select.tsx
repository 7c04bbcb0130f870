import { useId } from "preact/hooks";

interface Props {
  label: string;
  /** For a screen reader, where the visible label needs its row to make sense. */
  fullLabel?: string;
  value: string;
  choices: [value: string, text: string][];
  onChoose(value: string): void;
}

export function Select({ label, fullLabel, value, choices, onChoose }: Props) {
  const id = useId();
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select
        id={id}
        aria-label={fullLabel}
        value={value}
        onChange={(event) => onChoose(event.currentTarget.value)}
      >
        {choices.map(([own, text]) => (
          <option key={own} value={own}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

/** The whole numbers from `low` to `high`, as choices. */
export function numbers(low: number, high: number): Props["choices"] {
  return Array.from({ length: high - low + 1 }, (_, step) => [`${low + step}`, `${low + step}`]);
}
