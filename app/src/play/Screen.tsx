/** Shows HTML from templates/play, and reports what its controls set. */

import { type ComponentChild, h, render } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { afterTapping, tapOn } from "./taps";
import { nested, type Values } from "./values";

type Field = HTMLInputElement | HTMLSelectElement;
type Set = (patch: Values) => void;

/** So that Preact changes only what differs, and focus stays where it is. */
function asVirtual(node: Node): ComponentChild {
  if (!(node instanceof Element)) return node.textContent;
  const props: Record<string, unknown> = { key: node.getAttribute("data-key") };
  for (const { name, value } of node.attributes) props[name] = value === "" ? true : value;
  if (node instanceof HTMLSelectElement) props.value = node.value;
  return h(node.localName, props, Array.from(node.childNodes, asVirtual));
}

function report(field: Field, set: Set): void {
  const value = field instanceof HTMLInputElement ? field.valueAsNumber : JSON.parse(field.value);
  if (field.reportValidity()) set(nested(JSON.parse(field.dataset.path ?? "[]"), value));
}

/** The field changes at once, so that quick taps add up. */
function step(field: Field, by: number): void {
  if (field instanceof HTMLSelectElement) {
    field.selectedIndex = Math.min(Math.max(field.selectedIndex + by, 0), field.length - 1);
  } else {
    const wanted = (field.valueAsNumber || 0) + by * Number(field.dataset.by);
    const within = Math.min(Math.max(wanted, Number(field.min)), Number(field.max));
    field.value = String(Number(within.toFixed(3)));
  }
}

function click(event: MouseEvent, root: ShadowRoot, set: Set): void {
  const target = event.target as HTMLElement;
  const button = target.closest("button");
  const field = button?.parentElement?.querySelector<Field>("[data-path]");
  const { part, crossed } = target.parentElement?.dataset ?? {};
  if (button?.dataset.set) {
    set(JSON.parse(button.dataset.set));
  } else if (button?.dataset.step && field) {
    step(field, Number(button.dataset.step));
    report(field, set);
  } else if (part) {
    const index = [...(target.parentElement?.children ?? [])].indexOf(target);
    set({ crossed: { [part]: afterTapping(index, Number(crossed)) } });
  } else {
    const tapped = tapOn(target, event.clientX, event.clientY, 3)?.part;
    const rows = [...root.querySelectorAll<HTMLElement>("[data-row]")];
    rows.find((row) => row.dataset.row === tapped)?.scrollIntoView({ behavior: "smooth" });
  }
}

export function Screen({ html, set }: { html: string; set: Set }) {
  const host = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const root = host.current?.shadowRoot ?? host.current?.attachShadow({ mode: "open" });
    if (!root) return;
    const parsed = document.createElement("template");
    parsed.innerHTML = html;
    const [before, tab] = [root.querySelector("[data-focus]"), root.querySelector("[data-tab]")];
    render(
      // biome-ignore lint/a11y: it only hears its buttons and fields.
      <div
        onClick={(event) => click(event, root, set)}
        onChange={(event) => report(event.target as Field, set)}
      >
        {Array.from(parsed.content.childNodes, asVirtual)}
      </div>,
      root,
    );
    const [opened, next] = [
      root.querySelector<HTMLElement>("[data-focus]"),
      root.querySelector("[data-tab]"),
    ];
    if (tab && next && next !== tab && next.getBoundingClientRect().top < 0) next.scrollIntoView();
    if (opened && opened !== before) opened.focus();
    if (before && !opened) root.querySelector<HTMLElement>("nav [aria-pressed=true]")?.focus();
  }, [html, set]);

  return <div ref={host} />;
}
