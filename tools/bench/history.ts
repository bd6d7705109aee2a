// How long History takes to open as the games pile up. The baseline cannot hold so many.
import type { Page } from "@playwright/test";
import { FULL_MOON_GAME, action } from "../player.ts";
import { watchFor, whenPainted } from "./paint.ts";
import { median, playGames, withPage } from "./rig.ts";

const RUNS = 3;
const SIZES = [20, 1000, 10_000];

/** Runs in the page. Stores copies of the one finished game, each with its result. */
async function copyGame(copies: number): Promise<void> {
  const done = <T>(request: IDBRequest<T>): Promise<T> =>
    new Promise((answer) => (request.onsuccess = () => answer(request.result)));
  const database = await done(indexedDB.open("dvn-library"));
  const transaction = database.transaction(["games", "others"], "readwrite");
  const now = Date.now();
  for (const [name, kind] of Object.entries({ games: "game", others: "result" })) {
    const store = transaction.objectStore(name);
    const [oldest] = await done<unknown[]>(store.getAll(null, 1));
    store.clear();
    for (let copy = 0; copy < copies; copy++) {
      const id = `${(now - copy * 60_000).toString(16)}0000`;
      store.put(oldest, `dvn.${kind}.${id}`);
    }
  }
  await new Promise((written) => (transaction.oncomplete = written));
  database.close();
}

async function timeToHistory(page: Page): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    await page.goto("./?page=history", { waitUntil: "commit" });
    times.push((await whenPainted(page)).painted);
  }
  return median(times);
}

export async function history(): Promise<void> {
  console.log("\n| Games kept | 1×: History, ms | ratio to 20 | 4×: History, ms | ratio to 20 |");
  console.log("|---|---|---|---|---|");
  let fewest: number[] | undefined;
  for (const games of SIZES) {
    const times = await withPage(async ({ page, cdp }) => {
      await page.goto(FULL_MOON_GAME);
      await page.waitForSelector(action("skip"));
      await playGames(page, 1);
      await page.goto("./?page=about");
      await page.waitForFunction(() => localStorage.length === 0);
      await page.evaluate(copyGame, games);
      await page.addInitScript(watchFor, { selector: ".past li", count: 20 });
      const times: number[] = [];
      for (const rate of [1, 4]) {
        await cdp.send("Emulation.setCPUThrottlingRate", { rate });
        times.push(await timeToHistory(page));
      }
      return times;
    });
    const base = (fewest ??= times);
    const cells = times.map(
      (ms, at) => `${ms.toFixed(0)} | ${(ms / (base[at] ?? NaN)).toFixed(2)}`,
    );
    console.log(`| ${games.toLocaleString("en")} | ${cells.join(" | ")} |`);
  }
}
