import { goTo } from "../editor/editor";
import type { Problem } from "../engine/protocol";
import { openSource, view } from "../work/state";
import { counted, sentence } from "./words";

function Item({ problem }: { problem: Problem }) {
  const { severity, file, line, message, fix } = problem;
  const unit = view.value.kinds[file] === "xlsx" ? "row" : "line";
  return (
    <li class={`remark ${severity}`}>
      {file in view.value.kinds && (
        <button type="button" class="link" onClick={() => goTo(problem)}>
          {file}, {unit} {line}
        </button>
      )}{" "}
      <span class="unseen">{severity}: </span>
      {sentence(message)} <b>{sentence(fix)}</b>
    </li>
  );
}

/** Every problem, for those that the editor is not showing, and for a screen reader. */
export function Problems() {
  const { problems, problemCount } = view.value;
  const errors = problems.filter(({ severity }) => severity === "error");
  const notes = problems.length - errors.length;
  const source = openSource.value;
  const isOutOfSight = (source?.workbook ? problems : errors).some(
    ({ file }) => source?.workbook || file !== source?.name,
  );
  const tally = [
    errors.length && `${counted(errors.length, "error")} to mend`,
    notes && `${counted(notes, "note")} to check`,
    problemCount > problems.length &&
      `${(problemCount - problems.length).toLocaleString("en")} more`,
  ]
    .filter(Boolean)
    .join(", ");
  return (
    <>
      <p class="unseen" role="status">
        {tally}
      </p>
      {problems.length > 0 && (
        <details class={`problems ${errors.length ? "error" : "note"}`} open={isOutOfSight}>
          <summary>{tally}</summary>
          <ul aria-label="Problems">
            {problems.map((problem) => (
              <Item key={JSON.stringify(problem)} problem={problem} />
            ))}
          </ul>
        </details>
      )}
    </>
  );
}
