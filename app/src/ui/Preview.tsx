import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { goTo } from "../editor/editor";
import { progress } from "../engine/engine";
import { SheetTools, tapped } from "../play/Visiting";
import { nameOf } from "../work/garage";
import { isMaking, printPack, printShown, savePdf } from "../work/output";
import { garage } from "../work/state";
import {
  canPrint,
  failure,
  isBusy,
  isOutOfDate,
  isReady,
  laidOut,
  pack,
  show,
  showing,
  shown,
  view,
} from "../work/view";
import { allRules, areOptionsOpen, optionsInWords } from "./Options";
import { Paper } from "./Paper";
import { Select } from "./Select";
import { Remarks } from "./Text";
import { Tool } from "./Tool";
import { counted, named } from "./words";

/** Times the size that fits. */
const ZOOMS = [0.5, 0.75, 1, 1.5, 2, 3, 4];

function Contents() {
  const { contents } = pack.value;
  const isOff = !isReady.value || !view.value.pack;
  // What was asked for, since a second click may come before the first is answered.
  const current = () => {
    const { vehicle, document } = showing.value;
    return !vehicle && contents.some(({ name }) => name === document) ? document : shown.value.name;
  };
  const step = (by: number) => {
    const index = contents.findIndex(({ name }) => name === current());
    show({ document: contents.at((index + by) % contents.length)?.name ?? "" });
  };
  return (
    <div class="contents">
      <Tool icon="previous" label="Previous document" isOff={isOff} onClick={() => step(-1)} />
      <select
        aria-label="Document shown"
        disabled={isOff}
        value={current()}
        onChange={(event) => show({ document: event.currentTarget.value })}
      >
        {!contents.some(({ name }) => name === current()) && (
          <option value={current()} disabled>
            {shown.value.title}
          </option>
        )}
        {[...new Set(contents.map(({ part }) => part))].map((part) => {
          const options = contents
            .filter((listed) => listed.part === part)
            .map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ));
          const isGroup = part === "sheets" || part === "extra";
          return isGroup ? (
            <optgroup key={part} label={named(part)}>
              {options}
            </optgroup>
          ) : (
            options
          );
        })}
      </select>
      <Tool icon="next" label="Next document" isOff={isOff} onClick={() => step(1)} />
    </div>
  );
}

function PlaceInPack() {
  const whole = laidOut.value;
  const [first, last] = whole?.places[shown.value.name] ?? [];
  if (!whole || !first || !last) return null;
  return `${last > first ? `Pages ${first}–${last}` : `Page ${first}`} of ${whole.pages} · `;
}

function Comparison() {
  const { rules } = pack.value;
  const others = allRules().filter(({ name, game }) => game === rules.game && name !== rules.name);
  return (
    <div class="banner">
      <Select
        label={`Compare ${rules.title} with`}
        value={shown.value.against}
        choices={others.map(({ name, title }) => [name, title])}
        onChoose={(against) => show({ document: "compare", against })}
      />
    </div>
  );
}

function Failure() {
  return (
    <details class="banner error" open={!isReady.value}>
      <summary>
        {isReady.value ? (
          <>
            <b>Out of date.</b> Duelsheet itself failed on this input; undo the last change.
          </>
        ) : (
          <>
            <b>Duelsheet could not start.</b> Reload the page. Your work is still kept.
          </>
        )}
      </summary>
      <pre>{failure.value}</pre>
    </details>
  );
}

/** `leave` uncovers the rest of the page. */
function Status({ leave }: { leave(): void }) {
  if (failure.value) return <Failure />;
  if (!isReady.value) {
    return (
      <label class="banner">
        <span>
          <b>Starting.</b> This is an example; you can paste already.
        </span>
        <progress value={progress.value} />
      </label>
    );
  }
  const { rows, house_rules, remarks } = view.value;
  const missing = garage.value.vehicles.filter(({ id }) => rows[id]?.is_printed === false);
  const rule = house_rules.find(({ name, rules }) => !rules && name === garage.value.house_rule);
  const vehicle = missing.find(({ id }) => id === showing.value.vehicle) ?? missing[0];
  const fault = (key: string, [remark]: typeof remarks, head: string, rest: string) => (
    <p class="banner error">
      <span>
        <b>{head}</b> {rest}
      </span>
      {remark && (
        <button
          type="button"
          class="link"
          onClick={() => {
            leave();
            goTo(key, remark);
          }}
        >
          Go to it
        </button>
      )}
    </p>
  );
  if (rule) {
    return fault(
      rule.name,
      rule.remarks,
      "Out of date.",
      "Mend the house rule, or choose other rules.",
    );
  }
  if (!view.value.pack) return <Remarks remarks={remarks} />;
  if (vehicle) {
    const who = missing.length > 1 ? `${missing.length} vehicles are` : `${nameOf(vehicle)} is`;
    const rest = isOutOfDate.value ? "These pages are out of date." : "";
    return fault(vehicle.id, rows[vehicle.id]?.remarks ?? [], `${who} left out of the pack.`, rest);
  }
  return pack.value.is_example ? (
    <p class="banner">
      <span>
        <b>An example.</b> Paste a design, and its sheet appears here.
      </span>
    </p>
  ) : null;
}

function goToOptions(): void {
  areOptionsOpen.value = true;
  requestAnimationFrame(() => {
    const options = document.getElementById("options");
    options?.scrollIntoView();
    options?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
  });
}

/** While the pages fill the window, the keyboard must not wander behind them. */
function useFilling(): [boolean, (isFilling: boolean) => void] {
  const [isFilling, setFilling] = useState(false);
  useLayoutEffect(() => {
    for (const rest of document.querySelectorAll<HTMLElement>(
      "#page > :is(header, footer), #vehicles, #options",
    )) {
      rest.inert = isFilling;
    }
  }, [isFilling]);
  useEffect(() => {
    const leave = ({ key }: KeyboardEvent) => key === "Escape" && setFilling(false);
    addEventListener("keydown", leave);
    return () => removeEventListener("keydown", leave);
  }, []);
  return [isFilling, setFilling];
}

export function Preview() {
  const { name, title, html, remarks, sheet } = shown.value;
  const own = isOutOfDate.value ? null : sheet;
  const desk = useRef<HTMLElement>(null);
  const [zoom, setZoom] = useState(ZOOMS.indexOf(1));
  const [isFilling, setFilling] = useFilling();
  const pages = laidOut.value?.pages;
  const isWorking = isReady.value && (isBusy.value || isMaking.value);
  const fill = () => setFilling(!isFilling);
  useLayoutEffect(() => desk.current?.scrollTo(0, 0), [name]);
  return (
    <section
      id="preview"
      class={isFilling ? "filling" : ""}
      aria-label="Preview"
      aria-busy={isBusy.value}
    >
      <div class={isWorking ? "toolbar working" : "toolbar"}>
        <Contents />
        <div class="tools zoom">
          <Tool icon="smaller" label="Zoom out" isOff={!zoom} onClick={() => setZoom(zoom - 1)} />
          <Tool
            icon="larger"
            label="Zoom in"
            isOff={zoom === ZOOMS.length - 1}
            onClick={() => setZoom(zoom + 1)}
          />
          <Tool
            icon={isFilling ? "remove" : "fill"}
            label={isFilling ? "Back to the vehicles" : "Fill the window"}
            onClick={fill}
          />
        </div>
        <button
          type="button"
          disabled={!canPrint.value || isOutOfDate.value || !html}
          onClick={printShown}
        >
          Print this
        </button>
        <div class="printing">
          <button type="button" class="narrow" onClick={fill}>
            {isFilling ? "Back" : "See pages"}
          </button>
          <button type="button" disabled={!canPrint.value} onClick={savePdf}>
            Save as PDF
          </button>
          <button
            type="button"
            class="primary"
            disabled={!canPrint.value}
            onClick={() => printPack()}
          >
            Print {pages ? counted(pages, "page") : "the pack"}
          </button>
        </div>
        <div class="hints">
          <p>
            {optionsInWords()}{" "}
            <button
              type="button"
              class="link"
              aria-label="Change the options"
              onClick={() => {
                setFilling(false);
                goToOptions();
              }}
            >
              Change
            </button>
          </p>
          <p>
            <PlaceInPack />
            Print at <b>100% scale</b>
            {pack.value.settings.two_sided === "yes" && ", on both sides"}
          </p>
        </div>
      </div>
      <div role="status" aria-label="Preview's status">
        <Status leave={() => setFilling(false)} />
        {remarks.length > 0 && (
          <p class="banner error">
            <b>This cannot be made. The pack itself is not affected.</b>
          </p>
        )}
        <Remarks remarks={remarks} />
      </div>
      {own && <SheetTools sheet={own} />}
      {name === "compare" && <Comparison />}
      <section
        ref={desk}
        class={isOutOfDate.value ? "desk faded" : "desk"}
        aria-label="Pages"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        <Paper
          html={html}
          title={title}
          times={ZOOMS[zoom] ?? 1}
          onTap={own ? (tap) => tapped(own, tap) : undefined}
        />
      </section>
    </section>
  );
}
