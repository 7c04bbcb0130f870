import { useState } from "preact/hooks";
import { siteFiles, start } from "../engine/carried";
import { siteFolder } from "../engine/loading";
import { Dialog } from "./Dialog";

function licences(): string {
  return document.querySelector<HTMLTemplateElement>("#licences")?.content.textContent ?? "";
}

export function Footer() {
  const [isReading, setReading] = useState(false);
  return (
    <footer>
      <p>
        <b>Nothing leaves your computer.</b> Duelsheet {start.version} runs inside this browser, and
        keeps your work there.{" "}
        {siteFiles ? (
          <a
            href={new URL(siteFiles.singleFile, siteFolder.value).href}
            download={siteFiles.singleFile}
          >
            Get Duelsheet itself as one file, to use offline or pass round.
          </a>
        ) : (
          "This one file is all of it: use it offline, and pass it round."
        )}
      </p>
      <p>{start.notice}</p>
      <button type="button" class="link" onClick={() => setReading(true)}>
        Licences of the font and software in this page
      </button>
      {isReading && (
        <Dialog title="Licences" onClose={() => setReading(false)}>
          <textarea class="licences" aria-label="Licences" readOnly value={licences()} />
        </Dialog>
      )}
    </footer>
  );
}
