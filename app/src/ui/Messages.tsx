import { holdFocus, notice, question } from "../work/notice";
import { undo } from "../work/state";
import { BigChoice, Dialog } from "./Dialog";

export function Question() {
  const asked = question.value;
  const close = () => {
    question.value = null;
  };
  return (
    asked && (
      <Dialog title={asked.title} dismiss="Cancel" onClose={close}>
        {asked.lines?.map((line) => (
          <p key={line} class="reason">
            {line}
          </p>
        ))}
        {asked.choices.map(({ label, detail, choose }) => (
          <BigChoice
            key={label}
            label={label}
            detail={detail}
            onClick={() => {
              close();
              choose();
            }}
          />
        ))}
      </Dialog>
    )
  );
}

export function Notice() {
  const told = notice.value;
  const close = () => {
    holdFocus();
    notice.value = null;
  };
  return (
    <div role="status" aria-label="Notice">
      {told && (
        <div class="notice">
          <div>
            {told.lines.map((line) => (
              <p key={line}>{line}</p>
            ))}
          </div>
          {told.offersUndo && (
            <button type="button" onClick={undo}>
              Undo
            </button>
          )}
          <button type="button" onClick={close}>
            Dismiss
          </button>
        </div>
      )}
    </div>
  );
}
