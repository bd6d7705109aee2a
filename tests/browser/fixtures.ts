import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Page } from "@playwright/test";
import { host, type Host } from "../../tools/host.ts";

export * from "../../tools/player.ts";
export { expect };

/** Collects console errors, uncaught exceptions, and requests to other hosts. */
export function watch(page: Page, problems: string[]) {
  page.on("console", (message) => message.type() === "error" && problems.push(message.text()));
  page.on("pageerror", (error) => problems.push(error.message));
  page.on(
    "request",
    (request) =>
      /^https?:\/\/(?!127\.0\.0\.1)/.test(request.url()) &&
      problems.push(`request ${request.url()}`),
  );
}

/** `problems` must be empty when a test ends, apart from what `expected` matches. */
export const test = base.extend<{ problems: string[]; expected: RegExp | null }, { site: Host }>({
  site: [
    // eslint-disable-next-line no-empty-pattern
    async ({}, use) => {
      const site = await host();
      await use(site);
      site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  expected: [null, { option: true }],
  problems: [
    async ({ page, expected }, use) => {
      const problems: string[] = [];
      watch(page, problems);
      await use(problems);
      expect(problems.filter((problem) => !expected?.test(problem))).toEqual([]);
    },
    { auto: true },
  ],
});

/** A real set or list, or else the test is skipped. */
export function real(name: string): string {
  test.skip(!process.env.DVN_TEST_DATA, "set DVN_TEST_DATA to test with real sets");
  return join(process.env.DVN_TEST_DATA ?? "", name);
}

export async function loadMidnightHunt(page: Page) {
  const file = real("sets/MID.json");
  await page.goto("./");
  await page.setInputFiles("input[type=file]", file);
  await expect(page.locator(".status")).toHaveText("Innistrad: Midnight Hunt is ready to play.");
}

export const tokens = (page: Page, zone: string) =>
  page
    .locator(`[data-zone="${zone}"] [data-card]`)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute("data-card")));

export const NAMES = readFileSync("src/engine/cards/hollowmere.txt", "utf8")
  .split("\n")
  .filter((line) => /^(c|u|r|wolf|daybound|pay \w+)\|/.test(line))
  .map((line) => line.split("|")[3]);

/** The built-in cards named anywhere in the DOM, or in part of it. */
export async function namesIn(page: Page, selector = "body") {
  const html = await page
    .locator(selector)
    .evaluateAll((parts) => parts.map((part) => part.outerHTML).join());
  return NAMES.filter((name) => html.includes(name));
}

/** Face-down cards that the viewer does not own must all be the same markup, with no data. */
export async function expectBlankBacks(page: Page) {
  const backs = await page
    .locator('[data-zone="their-row"] .down')
    .evaluateAll((cards) => cards.map((card) => card.outerHTML.replace(/lane-\d/, "")));
  expect(new Set(backs).size).toBeLessThanOrEqual(1);
  expect(backs.join()).not.toMatch(/data-card|data-colour|class="(face|name)/);
  return backs.length;
}

export async function expectSameVerifiedGame(host: Page, guest: Page) {
  for (const page of [host, guest]) {
    await expect(page.locator("[data-verified]")).toHaveAttribute("data-verified", "yes");
  }
  const winner = await host.getAttribute("[data-winner]", "data-winner");
  await expect(guest.locator("[data-winner]")).toHaveAttribute("data-winner", winner!);
  await expect(guest.locator(".why")).toHaveText(await host.locator(".why").allTextContents());
}

/** Plays a game against the computer at once, by conceding it. */
export async function concede(page: Page) {
  await page.click('[data-action="menu"]');
  await page.click('[data-action="concede"]');
  await page.click('[data-action="confirm-concede"]');
}

/** Stops playback from advancing by itself. The function returned plays beats until a selector matches. */
export async function holdBeats(page: Page) {
  await page.evaluate(() => {
    const [later, cancel, held] = [setTimeout, clearTimeout, new Map<number, () => void>()];
    let last = 1e6;
    Object.assign(window, {
      setTimeout: (run: () => void, delay: number) =>
        delay >= 400 && delay <= 2000 ? (held.set(++last, run), last) : later(run, delay),
      clearTimeout: (id: number) => held.delete(id) || cancel(id),
      playBeat: () => [...held].forEach(([id, run]) => held.delete(id) && run()),
    });
  });
  return (selector: string) =>
    page.waitForFunction(
      (selector) => document.querySelector(selector) || (Reflect.get(window, "playBeat")(), false),
      selector,
      { polling: 150 },
    );
}

export async function slowDown(page: Page, rate: number) {
  await (await page.context().newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate });
}
