/** Moves work that was kept in format 1 onto the shelf. */

import { ask } from "../engine/engine";
import { emptyGarage, newId } from "./garage";
import { guarded, isBlank, keep, ownPack, type Work } from "./shelf";

const PREFIX = "duelsheet-work-1:";
const OWN_KEY = "duelsheet-tab";

interface Earlier {
  key: string;
  when: number;
  work: Record<string, unknown>;
}

function read(key: string): Earlier[] {
  return guarded(() => {
    const { when, work } = JSON.parse(localStorage.getItem(key) ?? "");
    return work.sources && work.options && work.tracks ? [{ key, when, work }] : [];
  }, []);
}

/** Gives the one that this tab would have gone on with. An old record goes once the new is kept. */
export async function migrate(): Promise<Work | undefined> {
  const own = guarded(() => sessionStorage.getItem(OWN_KEY), null);
  const wasNew = !ownPack();
  const all = guarded(() => Object.keys(localStorage), [])
    .filter((key) => key.startsWith(PREFIX))
    .flatMap(read)
    .sort((a, b) => Number(b.key === own) - Number(a.key === own) || b.when - a.when);
  // Every visit made a record, so many are alike.
  const done = new Map<string, boolean>();
  let first: Work | undefined;
  for (const { key, when, work } of all) {
    const gist = JSON.stringify(work);
    if (!done.has(gist)) {
      const garage = await ask("migrate", work).catch(() => null);
      const pack = { id: newId(), garage: garage ?? emptyGarage(), draft: "" };
      done.set(gist, garage !== null && (isBlank(pack) || keep(pack, when)));
      if (!isBlank(pack)) first ??= pack;
    }
    if (done.get(gist)) localStorage.removeItem(key);
  }
  return wasNew ? first : undefined;
}
