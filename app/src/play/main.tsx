import "../styles/base.css";
import "./play.css";
import { render } from "preact";
import { useState } from "preact/hooks";
import type { Played, Refused } from "../engine/bridge";
import { progress } from "../engine/engine";
import { Handover } from "./Handover";
import { isBusy, isKept, refused, replace, set, shown } from "./moment";
import { Refusal } from "./Refusal";
import { Screen } from "./Screen";

function StartAgain() {
  const start = () => confirm("Clear your speed, and all that you have marked?") && replace({});
  return (
    <button type="button" onClick={start}>
      Start again
    </button>
  );
}

function Trouble({ refusal }: { refusal: Refused }) {
  return (
    <section>
      <h1>Duelsheet</h1>
      <Refusal {...refusal} />
      {refusal.is_state && <StartAgain />}
    </section>
  );
}

function Afterwards({ played }: { played: Played }) {
  const [isSending, setSending] = useState(false);
  return (
    <section>
      {!isKept.value && (
        <p class="refusal note" role="alert">
          This browser keeps nothing, so a reload will lose your marks.
        </p>
      )}
      <div class="ways">
        <button type="button" aria-expanded={isSending} onClick={() => setSending(!isSending)}>
          Send your damage to the GM
        </button>
        <StartAgain />
      </div>
      {isSending && <Handover fragment={played.damage} name={`${played.name} damage`} />}
    </section>
  );
}

function Player() {
  const played = shown.value;
  if (played) document.title = `${played.name} · Duelsheet`;
  return (
    <main id="player" aria-busy={isBusy.value}>
      {refused.value && <Trouble refusal={refused.value} />}
      {played && <Screen html={played.html} set={set} />}
      {played && <Afterwards played={played} />}
      {!played && !refused.value && (
        <section>
          <h1>Duelsheet</h1>
          <label>
            Getting your vehicle ready. The first time takes longest.
            <progress value={progress.value} />
          </label>
        </section>
      )}
    </main>
  );
}

document.body.classList.add("playing");
render(<Player />, document.getElementById("page") as HTMLElement);
