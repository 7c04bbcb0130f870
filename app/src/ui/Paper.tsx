import { useLayoutEffect, useRef, useState } from "preact/hooks";

/** Room for either paper. */
const FRAME_WIDTH = 850;
const LARGEST_ZOOM = 1.25;

/** A browser's zoom narrows the room, so fitting the pages to it would undo that zoom. */
const FIRST_PIXEL_RATIO = devicePixelRatio;

/** The page's own fonts, which are the sheets' too. */
function lendFonts(frame: HTMLIFrameElement): Document | null {
  const inside = frame.contentDocument;
  inside?.head.replaceChildren(document.getElementById("fonts")?.cloneNode(true) ?? "");
  return inside;
}

/** Swap in only what differs, since any change of stylesheet sets all the text again. */
function patch(shown: Document, html: string): void {
  const next = new DOMParser().parseFromString(html, "text/html");
  const [, ...earlier] = shown.head.children;
  const wanted = [...next.head.children];
  wanted.forEach((element, index) => {
    const there = earlier[index];
    if (!there) shown.head.append(element);
    else if (!there.isEqualNode(element)) there.replaceWith(element);
  });
  for (const extra of earlier.slice(wanted.length)) extra.remove();
  shown.documentElement.lang = next.documentElement.lang;
  shown.body.replaceWith(next.body);
}

/** A document's real pages, in a frame that runs no script, at so many `times` what fits. */
export function Paper({ html, title, times }: { html: string; title: string; times: number }) {
  const holder = useRef<HTMLDivElement>(null);
  const [inside, setInside] = useState<Document | null>(null);
  const [fitted, setFitted] = useState(1);
  const zoom = fitted * times;
  const [height, setHeight] = useState(0);

  useLayoutEffect(() => {
    const fit = () => {
      const room = ((holder.current?.clientWidth ?? 0) * devicePixelRatio) / FIRST_PIXEL_RATIO;
      setFitted(Math.min(room / FRAME_WIDTH, LARGEST_ZOOM));
    };
    const observer = new ResizeObserver(fit);
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    if (!inside) return;
    const measure = () => setHeight(inside.documentElement.offsetHeight);
    patch(inside, html);
    measure();
    inside.fonts.ready.then(measure);
  }, [inside, html]);

  return (
    <div class="paper" ref={holder}>
      <div style={{ width: `${Math.floor(FRAME_WIDTH * zoom)}px`, height: `${height * zoom}px` }}>
        <iframe
          title={`Preview of ${title}`}
          sandbox="allow-same-origin"
          srcdoc="<!doctype html>"
          scrolling="no"
          tabIndex={-1}
          width={FRAME_WIDTH}
          height={height}
          style={{ transform: `scale(${zoom})` }}
          onLoad={(event) => setInside(lendFonts(event.currentTarget))}
        />
      </div>
    </div>
  );
}
