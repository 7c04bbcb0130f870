/** A player's link opens a page of its own, which never loads the GM's work. */

const isPlay = () => location.hash.startsWith("#play=");
const wasPlay = isPlay();

addEventListener("hashchange", () => {
  if (wasPlay || isPlay()) location.reload();
});

if (wasPlay) import("./play/main");
else import("./main");
