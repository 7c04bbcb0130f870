import type { ComponentChildren } from "preact";

interface Props {
  id: string;
  title: string;
  hint: string;
  children: ComponentChildren;
}

/** Headed as on the sheets: a name, then how to use it. */
export function Section({ id, title, hint, children }: Props) {
  return (
    <section id={id} aria-labelledby={`${id}-title`}>
      <div class="heading">
        <h2 id={`${id}-title`} tabIndex={-1}>
          {title}
        </h2>
        <p>{hint}</p>
      </div>
      {children}
    </section>
  );
}
