// Reads the samples in tests/released, and describes a page in the terms that they use.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";

export const RELEASE = "tests/released/e72b301";

export function sample(name: string): string {
  return readFileSync(`${RELEASE}/${name}`, "utf8");
}

export interface Stored {
  local: Record<string, string>;
  sets: Record<string, string>;
}

/** Fills the storage of the site at `url`, from a blank page, before the game can read it. */
export async function loadStorage(page: Page, url: string, stored: Stored): Promise<void> {
  const sets = Object.entries(stored.sets).map(([code, text]) => ({
    code,
    bytes: [...Buffer.from(text, "base64url")],
  }));
  const blank = { contentType: "text/html", body: '<link rel="icon" href="data:,">' };
  await page.route(`${url}blank`, (route) => route.fulfill(blank), { times: 1 });
  await page.goto(`${url}blank`);
  await page.evaluate(
    async ({ local, sets }) => {
      for (const [key, text] of Object.entries(local)) localStorage.setItem(key, text);
      const opening = indexedDB.open("dvn", 1);
      opening.onupgradeneeded = () => opening.result.createObjectStore("sets");
      await new Promise((opened) => (opening.onsuccess = opened));
      const transaction = opening.result.transaction("sets", "readwrite");
      for (const { code, bytes } of sets) {
        transaction.objectStore("sets").put(new Uint8Array(bytes), code);
      }
      await new Promise((written) => (transaction.oncomplete = written));
      opening.result.close();
    },
    { local: stored.local, sets },
  );
}

/** What a table, a lobby or a draft shows now. It also skips playback and passes a curtain. */
export function shown(page: Page): Promise<Record<string, unknown>> {
  return page.evaluate(() => {
    const all = (selector: string) => [...document.querySelectorAll<HTMLElement>(selector)];
    const text = (selector: string) => all(selector)[0]?.textContent;
    const data = (name: string) => all(`[data-${name}]`)[0]?.dataset[name];
    const tokens = (within: string) => all(`${within} [data-card]`).map((it) => it.dataset.card);
    const names = (within: string) =>
      all(`${within} [data-card]`).map(
        (card) => (card.querySelector(".ticked") ?? card.querySelector(".name"))?.textContent,
      );

    all('[data-action="skip"], [data-action="ready"]')[0]?.click();
    if (data("ask") === "over") {
      return {
        ask: "over",
        side: data("side"),
        scores: {
          day: Number(text(".final-score .day b")),
          night: Number(text(".final-score .night b")),
        },
        winner: data("winner"),
        pairs: all(".marks i[class]").length,
        verified: data("verified"),
        occasion: text(".occasion")?.replace("Mother Ash", "Normal bot"),
      };
    }
    if (data("ask")) {
      return {
        ask: data("ask"),
        side: data("side"),
        scores: {
          day: Number(text('[data-score="day"]')),
          night: Number(text('[data-score="night"]')),
        },
        sky: data("sky"),
        hand: tokens('[data-zone="hand"]'),
        handNames: names('[data-zone="hand"]'),
        asideNames: names('[data-zone="aside"]'),
        myRow: tokens('[data-zone="my-row"]'),
        theirRow: tokens('[data-zone="their-row"]'),
      };
    }
    if (data("pick")) {
      return {
        pick: Number(data("pick")),
        seats: all(".chair").length,
        packNames: names(".pack"),
        pickNames: names(".pool"),
      };
    }
    if (all(".bracket").length > 0) {
      return {
        champion: data("champion"),
        matchesDecided: all(".through").length,
        matchScores: all(".pairing b").map((score) => score.textContent),
        match: all(".next-match a")[0]?.getAttribute("href")?.replace("./", ""),
        pickNames: names(".wide .pool"),
        chosen: all(".wide .pool [data-card]:not(.spent)").length,
      };
    }
    return { invite: data("invite")?.replace(/^[^#]*/, "") };
  });
}
