// What the benchmarks share: a browser, slowed or not, and a quick player inside the page.
import { chromium, type CDPSession, type Page } from "@playwright/test";
import { pageFunctions } from "lighthouse/core/lib/page-functions.js";
import { launchOptions } from "../chromium.ts";
import { host } from "../host.ts";

export const GAME = "./?play=computer&level=normal&rules=full-moon&side=night&seed=3";

export interface Rig {
  page: Page;
  cdp: CDPSession;
}

/** Runs `measure` in a fresh browser, against the site in `root`. */
export async function withPage<T>(measure: (rig: Rig) => Promise<T>, root?: string): Promise<T> {
  const [site, browser] = await Promise.all([host(root), chromium.launch(launchOptions)]);
  try {
    const page = await browser.newPage({
      baseURL: site.url,
      viewport: { width: 390, height: 844 },
      serviceWorkers: "block",
    });
    // tsx wraps named functions in a helper that the page lacks.
    await page.addInitScript("window.__name = (it) => it");
    return await measure({ page, cdp: await page.context().newCDPSession(page) });
  } finally {
    await browser.close();
    site.close();
  }
}

export async function slowCpu({ cdp }: Rig): Promise<void> {
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 4 });
}

/** Clicks at a person's pace, and runs nothing in the page. */
export async function press(page: Page, x: number, y: number): Promise<void> {
  await page.mouse.move(x, y);
  await page.waitForTimeout(150);
  await page.mouse.down();
  await page.waitForTimeout(80);
  await page.mouse.up();
}

/** Lighthouse's rating of the CPU as it is now, unslowed. A shared machine's changes from minute to minute. */
export async function cpuIndex({ page, cdp }: Rig): Promise<number> {
  await cdp.send("Emulation.setCPUThrottlingRate", { rate: 1 });
  return Math.round(await page.evaluate(pageFunctions.computeBenchmarkIndex));
}

export function percentile(values: number[], percent: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return Math.round(
    sorted[Math.min(sorted.length - 1, Math.floor((sorted.length * percent) / 100))] ?? 0,
  );
}

/** Plays whole games from inside the page, skipping playback. */
export async function playGames(page: Page, games: number): Promise<void> {
  await page.evaluate(async (games) => {
    const wanted = [
      '[data-action="rematch"]',
      '[data-action="skip"]',
      '[data-action="lock"]:enabled',
      '[data-action^="declare"]',
      '[data-zone="hand"] [data-drag]',
    ];
    const started = new Set([location.search]);
    while (started.add(location.search).size <= games) {
      wanted
        .map((selector) => document.querySelector<HTMLElement>(selector))
        .find(Boolean)
        ?.click();
      await new Promise((next) => setTimeout(next));
    }
  }, games);
}
