const ICONS = {
  undo: "M7 4 3 8l4 4M3 8h9a4.5 4.5 0 0 1 0 9H8",
  redo: "m13 4 4 4-4 4m4-4H8a4.5 4.5 0 0 0 0 9h4",
  up: "M10 16V4M5 9l5-5 5 5",
  down: "M10 4v12m-5-5 5 5 5-5",
  copy: "M7 7h10v10H7zM13 7V3H3v10h4",
  remove: "m5 5 10 10M15 5 5 15",
  previous: "m12.5 4-6 6 6 6",
  next: "m7.5 4 6 6-6 6",
  smaller: "M4 10h12",
  larger: "M4 10h12M10 4v12",
  fill: "M3 8V3h5m4 0h5v5m0 4v5h-5m-4 0H3v-5",
};

interface Props {
  icon: keyof typeof ICONS;
  label: string;
  /** Shown beside the icon. The label must hold it. */
  text?: string;
  /** It keeps the focus, as a disabled button would not. */
  isOff?: boolean;
  onClick(): void;
}

export function Tool({ icon, label, text, isOff = false, onClick }: Props) {
  return (
    <button
      type="button"
      class="tool"
      title={label}
      aria-label={label}
      aria-disabled={isOff}
      onClick={() => isOff || onClick()}
    >
      <svg viewBox="0 0 20 20" aria-hidden="true">
        <path d={ICONS[icon]} />
      </svg>
      {text}
    </button>
  );
}
