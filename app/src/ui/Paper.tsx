import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Tap, tapOn } from "../play/taps";

/** Room for either paper. */
const FRAME_WIDTH = 850;
const LARGEST_ZOOM = 1.25;
/** Below this, a finger covers several boxes. */
const LEAST_ZOOM_TO_TOUCH = 0.85;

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

interface Props {
  html: string;
  title: string;
  times: number;
  /** Hears a tap on a box. It gets null for one too small to be told from its neighbours. */
  onTap?(tap: Tap | null): void;
}

/** A document's real pages, in a frame that runs no script, at so many `times` what fits. */
export function Paper({ html, title, times, onTap }: Props) {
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

  const tapAt = ({ clientX, clientY }: MouseEvent) => {
    const frame = holder.current?.querySelector("iframe")?.getBoundingClientRect();
    if (!frame || !inside || !onTap) return null;
    const [x, y] = [(clientX - frame.left) / zoom, (clientY - frame.top) / zoom];
    return tapOn(inside.elementFromPoint(x, y), x, y, 0.15);
  };
  const click = (event: MouseEvent) => {
    const tap = tapAt(event);
    const isCoarse = zoom < LEAST_ZOOM_TO_TOUCH && matchMedia("(pointer: coarse)").matches;
    if (tap) onTap?.(isCoarse ? null : tap);
  };
  const point = (event: MouseEvent) =>
    holder.current?.classList.toggle("on-a-box", tapAt(event) !== null);

  return (
    // biome-ignore lint/a11y: the Damage dialog does the same by keyboard
    <div class="paper" ref={holder} onClick={click} onMouseMove={point}>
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
