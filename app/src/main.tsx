import "./styles/base.css";
import "./styles/frame.css";
import "./styles/stock.css";
import "./styles/editor.css";
import "./styles/controls.css";
import "./styles/preview.css";
import "./play/play.css";
import { render } from "preact";
import { Returning } from "./play/Returning";
import { Visiting } from "./play/Visiting";
import { Footer } from "./ui/Footer";
import { Header } from "./ui/Header";
import { focusPasteBox } from "./ui/Intake";
import { Notice, Question } from "./ui/Messages";
import { Options } from "./ui/Options";
import { Preview } from "./ui/Preview";
import { Vehicles } from "./ui/Vehicles";
import { migrate } from "./work/earlier";
import { addFiles } from "./work/opening";
import { printPack, saveRoster, stageThePack } from "./work/output";
import { isBlank } from "./work/shelf";
import { amend, garage, isKept, redo, undo, work } from "./work/state";
import { errand, keepUp } from "./work/view";

const SHORTCUTS: Record<string, () => unknown> = {
  p: () => printPack(),
  s: saveRoster,
  z: undo,
  y: redo,
  "shift z": redo,
};

addEventListener("keydown", (event) => {
  const act = SHORTCUTS[(event.shiftKey ? "shift " : "") + event.key?.toLowerCase()];
  if (act && (event.ctrlKey || event.metaKey) && !event.altKey) {
    event.preventDefault();
    act();
  }
});
// The Undo of a browser's menu, or of a phone's keyboard.
addEventListener("beforeinput", (event) => {
  const act = { historyUndo: undo, historyRedo: redo }[event.inputType];
  if (!act) return;
  event.preventDefault();
  act();
});
addEventListener("beforeprint", stageThePack);
addEventListener("beforeunload", (event) => {
  if (!isKept.value && !isBlank(work.value)) event.preventDefault();
});

addEventListener("dragover", (event) => {
  if (!event.dataTransfer?.types.includes("Files")) return;
  event.preventDefault();
  document.body.classList.add("dropping");
});
addEventListener("dragleave", () => document.body.classList.remove("dropping"));
addEventListener("drop", (event) => {
  document.body.classList.remove("dropping");
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  addFiles([...event.dataTransfer.files]);
});

render(
  <>
    <Header />
    <main>
      <Vehicles />
      <Options />
      <Preview />
    </main>
    <Footer />
    <Notice />
    <Question />
    <Visiting />
    <Returning />
  </>,
  document.getElementById("page") as HTMLElement,
);
// A PDF is named after it.
garage.subscribe(({ title }) => {
  document.title = title.trim() ? `${title} – Duelsheet` : "Duelsheet";
});
errand(migrate().then((earlier) => earlier && isBlank(work.value) && amend(earlier)));
keepUp();
// On a touch screen, the keyboard would cover the example.
if (matchMedia("(pointer: fine)").matches) focusPasteBox();
