import { useLayoutEffect, useRef } from "preact/hooks";
import { goTo } from "../editor/editor";
import { progress } from "../engine/engine";
import { downloadPack, isMaking, printPack, printShown } from "../work/output";
import {
  canPrint,
  compareWith,
  failure,
  isBusy,
  isOutOfDate,
  isReady,
  pack,
  show,
  view,
} from "../work/state";
import { allRules } from "./Options";
import { Paper } from "./Paper";
import { Select } from "./Select";
import { named } from "./words";

function Contents() {
  const { contents, shown } = pack.value;
  const index = contents.findIndex(({ name }) => name === shown.name);
  const step = (by: number, label: string, sign: string) => (
    <button
      type="button"
      aria-label={label}
      disabled={!canPrint.value}
      onClick={() => show({ document: contents.at((index + by) % contents.length)?.name ?? "" })}
    >
      {sign}
    </button>
  );
  return (
    <div class="contents">
      {step(-1, "Previous document", "‹")}
      <select
        aria-label="Document shown"
        disabled={!canPrint.value}
        value={shown.name}
        onChange={(event) => show({ document: event.currentTarget.value })}
      >
        {[...new Set(contents.map(({ part }) => part))].map((part) => (
          <optgroup key={part} label={named(part)}>
            {contents
              .filter((listed) => listed.part === part)
              .map(({ name, title }) => (
                <option key={name} value={name}>
                  {title}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      {step(1, "Next document", "›")}
    </div>
  );
}

/** Under a long list of vehicles, the options themselves are far out of sight. */
function InForce() {
  const { rules, settings } = pack.value;
  const surface = settings.surface === "none" ? [] : [named(settings.surface)];
  const goToOptions = () => {
    const options = document.getElementById("options");
    options?.scrollIntoView();
    options?.querySelector<HTMLElement>(":checked")?.focus({ preventScroll: true });
  };
  return (
    <p>
      {[rules.title, named(settings.paper), ...surface].join(" · ")}{" "}
      <button type="button" class="link" aria-label="Change the options" onClick={goToOptions}>
        Change
      </button>
    </p>
  );
}

function Comparison() {
  const { rules, against } = pack.value;
  const others = allRules().filter(
    ({ name, game }) => game === rules.game && name && name !== rules.name,
  );
  return (
    <div class="banner">
      <Select
        label={`Compare ${rules.title} with`}
        value={against}
        choices={others.map(({ name, title }) => [name, title])}
        onChoose={compareWith}
      />
    </div>
  );
}

function Status() {
  if (failure.value) {
    return (
      <details class="banner error">
        <summary>
          {isReady.value ? (
            <>
              <b>Out of date.</b> Duelsheet itself failed on this input; undo the last change.
            </>
          ) : (
            <>
              <b>Duelsheet could not start.</b> Reload the page, or try a newer browser.
            </>
          )}
        </summary>
        <pre>{failure.value}</pre>
      </details>
    );
  }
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
  const [error] = view.value.problems;
  if (isOutOfDate.value && error) {
    return (
      <p class="banner error">
        <span>
          <b>Out of date.</b> Printing is off until the error is mended.
        </span>
        <button type="button" class="link" onClick={() => goTo(error)}>
          Go to it
        </button>
      </p>
    );
  }
  return pack.value.isExample ? (
    <p class="banner">
      <span>
        <b>An example.</b> Paste a design, and its sheet appears here.
      </span>
    </p>
  ) : null;
}

export function Preview() {
  const { shown } = pack.value;
  const desk = useRef<HTMLElement>(null);
  const isOff = !canPrint.value;
  useLayoutEffect(() => desk.current?.scrollTo(0, 0), [shown.title]);
  return (
    <section id="preview" aria-label="Preview" aria-busy={isBusy.value}>
      <div class={`toolbar${isReady.value && (isBusy.value || isMaking.value) ? " working" : ""}`}>
        <Contents />
        <button type="button" disabled={isOff} onClick={printShown}>
          Print this
        </button>
        <button type="button" class="primary" disabled={isOff} onClick={printPack}>
          Print the pack
        </button>
        <div class="hints">
          <InForce />
          <p>
            Print at <b>100% scale</b>. For a PDF, choose <b>Save as PDF</b> as the printer.{" "}
            <button type="button" class="link" disabled={isOff} onClick={downloadPack}>
              Download the pack
            </button>
          </p>
        </div>
      </div>
      <div role="status" aria-label="Preview's status">
        <Status />
      </div>
      {shown.name === "compare" && <Comparison />}
      <section
        ref={desk}
        class={isOutOfDate.value ? "desk faded" : "desk"}
        aria-label="Pages"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
        tabIndex={0}
      >
        <Paper html={shown.html} title={shown.title} />
      </section>
    </section>
  );
}
