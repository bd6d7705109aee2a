// A double tap or a double Enter presses one control, whatever has taken its place in between.
import type { Page } from "@playwright/test";
import { FULL_MOON_GAME, HAND, action, answer, expect, question, test } from "./fixtures.ts";
import { loadStorage, sample } from "./released.ts";

test.use({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  contextOptions: { reducedMotion: "no-preference" },
});

const HOTSEAT = "./?play=hotseat&seed=3&rules=classic";

/**
 * Does it twice, `gap` apart by the events' own clocks, as a finger does however slow the page is.
 * Then it waits for whatever the second may have set off.
 */
async function twice(page: Page, gap: number, press: (timestamp: number) => Promise<unknown>) {
  const first = Date.now();
  const presses = [press(first / 1000)];
  await new Promise((resume) => setTimeout(resume, gap));
  presses.push(press((first + gap) / 1000));
  await Promise.all(presses);
  await page.waitForTimeout(700);
}

async function doubleTap(page: Page, selector: string, gap: number, drift = 0) {
  const target = page.locator(selector).first();
  await target.tap({ trial: true });
  const box = (await target.boundingBox())!;
  const point = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const cdp = await page.context().newCDPSession(page);
  // The second lands a little to one side.
  const points = [point, { ...point, x: point.x - drift }];
  await twice(page, gap, (timestamp) =>
    Promise.all([
      cdp.send("Input.dispatchTouchEvent", {
        type: "touchStart",
        touchPoints: points.splice(0, 1),
        timestamp,
      }),
      cdp.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [], timestamp }),
    ]),
  );
}

async function doubleEnter(page: Page, selector: string, gap: number) {
  await page.locator(selector).focus();
  const cdp = await page.context().newCDPSession(page);
  const enter = { key: "Enter", code: "Enter", windowsVirtualKeyCode: 13 };
  await twice(page, gap, (timestamp) =>
    Promise.all([
      cdp.send("Input.dispatchKeyEvent", { type: "keyDown", text: "\r", ...enter, timestamp }),
      cdp.send("Input.dispatchKeyEvent", { type: "keyUp", ...enter, timestamp }),
    ]),
  );
}

async function layRow(page: Page, prefer = "") {
  while (await page.locator(action("lock")).isDisabled()) {
    const preferred = page.locator(HAND + prefer);
    await ((await preferred.count()) > 0 ? preferred : page.locator(HAND)).first().tap();
  }
}

for (const gap of [50, 110, 300]) {
  for (const [way, press] of [
    ["a double tap", doubleTap],
    ["a drifting double tap", (page: Page, selector: string) => doubleTap(page, selector, gap, 35)],
    ["a double Enter", doubleEnter],
  ] as const) {
    test(`${way} on Lock in, ${gap} ms apart, leaves the curtain down`, async ({ page }) => {
      await page.goto(HOTSEAT);
      await answer(page, await question(page));
      await question(page);
      await layRow(page);
      await press(page, action("lock"), gap);
      await expect(page.locator(action("ready"))).toBeVisible();
      await expect(page.locator(HAND)).toHaveCount(0);
    });
  }

  test(`a double tap on Skip or on Pay, ${gap} ms apart, answers nothing`, async ({ page }) => {
    await page.goto(FULL_MOON_GAME);
    await question(page);
    await layRow(page, '[data-card^="pay:"]');
    await page.tap(action("lock"));
    await doubleTap(page, action("skip"), gap);
    await expect(page.locator(".table")).toHaveAttribute("data-ask", "pay");
    const held = await page.locator(HAND).count();
    await doubleTap(page, action("pay"), gap);
    await expect(page.locator(".table")).toHaveAttribute("data-ask", "pay");
    await expect(page.locator(HAND)).toHaveCount(held);
  });

  test(`a double tap on Remove, ${gap} ms apart, removes one thing`, async ({ page, site }) => {
    await loadStorage(page, site.url, JSON.parse(sample("storage.json")));
    for (const [address, remove] of [
      ["./?page=sets", action("remove-set")],
      ["./?page=history", `.past ${action("remove-game")}`],
    ]) {
      await page.goto(address);
      await page.waitForSelector(remove);
      const before = await page.locator(remove).count();
      await doubleTap(page, remove, gap);
      await expect(page.locator(remove)).toHaveCount(before - 1);
      await page.tap(action("undo"));
      await expect(page.locator(remove)).toHaveCount(before);
    }
  });
}

test("a card's preview goes at the next touch, though the card was given no focus", async ({
  page,
}) => {
  await page.goto(FULL_MOON_GAME);
  await question(page);
  // As in Safari, which sends a tapped card a mouse's entry and never its leaving.
  await page.locator(`${HAND} .grip`).first().hover();
  await expect(page.locator(".preview")).toBeVisible();
  await page.dispatchEvent(".voice", "pointerdown", { pointerType: "touch" });
  await expect(page.locator(".preview")).toHaveCount(0);
});

test("an Enter that follows a Tab counts, however soon it comes", async ({ page }) => {
  await page.goto("./?page=draft");
  await page.getByRole("button", { name: "Two" }).focus();
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expect(page.getByRole("button", { name: "Four" })).toHaveAttribute("aria-pressed", "true");
});

test("a double tap on a card in a draft selects it, and does not pick it", async ({ page }) => {
  await page.goto("./?page=draft");
  await page.tap(action("start-draft"));
  await doubleTap(page, ".pack .grip", 110);
  await expect(page.locator('.pack[data-pick="1"] .picked')).toHaveCount(1);
});
