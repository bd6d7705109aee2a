// Plays the table through its documented hooks, for the tests, benchmarks and screenshots.
import type { Page } from "@playwright/test";

export const action = (name: string): string => `[data-action="${name}"]`;
export const HAND = '[data-zone="hand"] [data-card]';

/** A seeded game whose hand has colourless cards, and both kinds of transforming card. */
export const FULL_MOON_GAME = "./?play=computer&level=normal&rules=full-moon&side=night&seed=3";

/** For a player inside the page: clicking the first of these that is there moves a game on. */
export const NEXT_CLICKS = [
  action("skip"),
  `${action("lock")}:enabled`,
  '[data-action^="declare"]',
  '[data-zone="hand"] [data-drag]',
];

/** Skips playback, and returns what is wanted next: a `data-ask` value, or "ready" at a curtain. */
export async function question(page: Page): Promise<string> {
  const found = await page.waitForFunction(() => {
    const ask = document.querySelector<HTMLElement>("[data-ask]")?.dataset.ask;
    if (document.querySelector('[data-action="ready"]')) return "ready";
    document.querySelector<HTMLElement>('[data-action="skip"]')?.click();
    return ask !== "wait" && ask;
  });
  return String(await found.jsonValue());
}

/** Answers with the first cards in hand, or with those that `prefer` selects while there are any. */
export async function answer(page: Page, ask: string, prefer = ""): Promise<void> {
  const pick = async (): Promise<void> => {
    const preferred = page.locator(HAND + prefer);
    await ((await preferred.count()) > 0 ? preferred : page.locator(HAND)).first().click();
  };
  if (ask === "ready") {
    await page.click(action("ready"));
    return page.locator(action("ready")).waitFor({ state: "detached" });
  }
  if (ask === "declare") return page.locator('[data-action^="declare-"]').first().click();
  // A hand that is exactly the row has been laid out already.
  if (ask !== "row") await pick();
  while (await page.locator(action("lock")).isDisabled()) await pick();
  await page.click(action("lock"));
}

/** Plays to the end, calling `inspect` at each question. Returns the questions asked. */
export async function playOut(
  page: Page,
  prefer = "",
  inspect?: (ask: string) => Promise<unknown>,
): Promise<string[]> {
  const asked: string[] = [];
  for (let ask = await question(page); ask !== "over"; ask = await question(page)) {
    asked.push(ask);
    await inspect?.(ask);
    await answer(page, ask, prefer);
  }
  return asked;
}

/** Takes the first card of each of the next packs. */
export async function draft(page: Page, picks: number): Promise<void> {
  for (let pick = 0; pick < picks; pick++) {
    const pack = await page.getAttribute(".pack", "data-pick");
    await page.locator(".pack .card").first().click();
    await page.click(action("pick"));
    await page.waitForSelector(`.pack[data-pick="${String(pack)}"]`, { state: "detached" });
  }
}
