/** The ways to pass a fragment on: as a link and a QR code, or where no link can work, as a file. */

import { correction, generate } from "lean-qr";
import { toSvgDataURL } from "lean-qr/extras/svg";
import { useMemo, useRef, useState } from "preact/hooks";
import { download } from "../ui/download";

/** Above the fragment, in a file. */
export const PREFACE = "Open this file on the Duelsheet page, or paste its text there.";

/** No other device can follow a link to this one's disk. */
export const linksWork = /^https?:$/.test(location.protocol);

const isLocal = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

function qrCode(link: string): string | null {
  try {
    const code = generate(link, { minCorrectionLevel: correction.L });
    return toSvgDataURL(code, { on: "#000", off: "#fff", pad: 4 });
  } catch {
    return null;
  }
}

/** `name` says what it holds. */
export function Handover({ fragment, name }: { fragment: string; name: string }) {
  const link = linksWork ? `${location.origin}${location.pathname}${fragment}` : fragment;
  const picture = useMemo(() => linksWork && qrCode(link), [link]);
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    // Unlike the clipboard's own API, this works over plain http.
    setCopied(document.execCommand("copy") ? link : "");
  };
  const stem = name.replace(/[^\p{L}\p{N}]+/gu, " ").trim();
  const save = () => download(`${stem}.txt`, `${PREFACE}\n${fragment}\n`);

  return (
    <div class="handover">
      {picture && <img src={picture} alt={`QR code of the link: ${name}`} />}
      {picture === null && <p>This is too long for a QR code, so send the link.</p>}
      {isLocal && <p>This address works only on this computer. For another, send the file.</p>}
      {!linksWork && (
        <p>
          This page is a file on your own device, so it has no link. Send the small file instead, to
          be opened on any Duelsheet page.
        </p>
      )}
      {linksWork && <input type="text" ref={field} readOnly value={link} aria-label="Link" />}
      <div class="ways">
        {linksWork && (
          <button type="button" class="primary" onClick={copy} aria-live="polite">
            {copied === link ? "Copied" : "Copy the link"}
          </button>
        )}
        {linksWork && "share" in navigator && (
          <button type="button" onClick={() => navigator.share({ url: link }).catch(() => {})}>
            Send…
          </button>
        )}
        <button type="button" class={linksWork ? "" : "primary"} onClick={save}>
          Save as a file
        </button>
      </div>
    </div>
  );
}
