import "./styles/base.css";
import "./styles/frame.css";
import "./styles/editor.css";
import "./styles/controls.css";
import "./styles/preview.css";
import { render } from "preact";
import { editor } from "./editor/editor";
import { Designs } from "./ui/Designs";
import { Footer } from "./ui/Footer";
import { Header } from "./ui/Header";
import { Notice, Question } from "./ui/Messages";
import { Options } from "./ui/Options";
import { Preview } from "./ui/Preview";
import { Vehicles } from "./ui/Vehicles";
import { openFiles } from "./work/opening";
import { printPack, saveRoster } from "./work/output";
import { refresh } from "./work/state";

const SHORTCUTS: Record<string, () => unknown> = { p: printPack, s: saveRoster };

addEventListener("keydown", (event) => {
  const act = SHORTCUTS[event.key];
  if (act && (event.ctrlKey || event.metaKey) && !event.shiftKey && !event.altKey) {
    event.preventDefault();
    act();
  }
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
  openFiles([...event.dataTransfer.files]);
});

render(
  <>
    <Header />
    <main>
      <Designs />
      <Preview />
      <Vehicles />
      <Options />
    </main>
    <Footer />
    <Notice />
    <Question />
  </>,
  document.getElementById("page") as HTMLElement,
);
refresh();
// On a touch screen, the keyboard would cover the example.
if (matchMedia("(pointer: fine)").matches) editor.focus();
