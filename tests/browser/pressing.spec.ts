import type { Page } from "@playwright/test";
import { HAND, action, answer, expect, obeyed, playOut, question, test, timeEverythingAt, tokens } from "./fixtures.ts";

const GAME = "./?play=computer&level=normal&rules=full-moon&side=night&seed=3";
const ROW = '[data-zone="my-row"] [data-card]';

/** Withholds frames from the page's own script, until the function returned is called. */
async function holdFrames(page: Page) {
  await page.evaluate(() => {
    const [request, held] = [requestAnimationFrame, [] as FrameRequestCallback[]];
    Object.assign(window, {
      requestAnimationFrame: (run: FrameRequestCallback) => held.push(run),
      resumeFrames: () => {
        Object.assign(window, { requestAnimationFrame: request });
        held.forEach((run) => requestAnimationFrame(run));
      },
    });
  });
  return () => page.evaluate(() => Reflect.get(window, "resumeFrames")());
}

test("a quick device obeys a click without waiting for a frame", async ({ page }) => {
  await timeEverythingAt(page, 0);
  await page.goto(GAME);
  await question(page);
  await holdFrames(page);
  await page.locator(HAND).first().click();
  expect([await page.locator(ROW).count(), await page.locator("[data-pressed]").count()]).toEqual([1, 0]);
});

test("a slow device is taken for quick only after several quick presses", async ({ page }) => {
  await timeEverythingAt(page, 5);
  await page.goto(GAME);
  await question(page);
  const wasHeld = async () => {
    const resume = await holdFrames(page);
    await page.click(action("speed"));
    const held = await page.locator("[data-pressed]").count();
    await resume();
    await obeyed(page);
    return held;
  };
  expect(await wasHeld()).toBe(1);
  await page.evaluate(() => void (performance.now = () => 1e6));
  expect([await wasHeld(), await wasHeld(), await wasHeld()]).toEqual([1, 1, 0]);
});

test.describe("on a slow device", () => {
  test.beforeEach(({ page }) => timeEverythingAt(page, 5));

  test("a card, a button, a link and a box each show a click first, and obey it once", async ({ page }) => {
    const showsThenObeys = async (selector: string, outcome: () => Promise<unknown>, expected: unknown) => {
      const [before, resume] = [await outcome(), await holdFrames(page)];
      await page.locator(selector).first().click();
      await expect(page.locator("[data-pressed]")).toHaveCSS("outline-color", "rgb(240, 189, 94)");
      expect(await outcome()).toEqual(before);
      await resume();
      await obeyed(page);
      expect(await outcome()).toEqual(expected);
    };
    const stored = () => page.evaluate(() => JSON.stringify(localStorage));
    await page.goto(GAME);
    await question(page);
    await showsThenObeys(HAND, () => page.locator(ROW).count(), 1);
    await showsThenObeys(action("speed"), () => page.textContent(action("speed")), "2×");
    await page.click(action("menu"));
    const unticked = await stored();
    await showsThenObeys("dialog .switch", async () => (await stored()) === unticked, false);
    const visits = await page.evaluate(() => history.length);
    await showsThenObeys('dialog a:text("Rules")', () => page.evaluate(() => history.length), visits + 1);
    await expect(page).toHaveTitle(/^How to play/);
  });

  test("no later click or key overtakes a held click", async ({ page }) => {
    await page.goto(GAME);
    await question(page);
    const [hand, cards] = [await tokens(page, "hand"), await page.locator(HAND).elementHandles()];
    await holdFrames(page);
    for (const at of [4, 0, 9]) await cards[at].click();
    expect(await tokens(page, "my-row")).toEqual([hand[4], hand[0]]);
    await page.keyboard.press("l");
    expect(await page.getAttribute(".table", "data-ask")).toBe("wait");
  });

  test("a click with no pointer behind it, as a script or a screen reader makes, waits its turn too", async ({ page }) => {
    await page.goto(GAME);
    await question(page);
    const [hand, cards] = [await tokens(page, "hand"), await page.locator(HAND).elementHandles()];
    await holdFrames(page);
    await cards[4].click();
    await cards[0].evaluate((card: HTMLElement) => card.click());
    expect(await tokens(page, "my-row")).toEqual([hand[4], hand[0]]);
  });

  test("the table asks nothing while an answer is held, and asks again if that did not settle it", async ({ page }) => {
    await page.goto(GAME);
    for (let ask = await question(page); ask !== "pay"; ask = await question(page)) await answer(page, ask, '[data-card*=":"]');
    // The first press only picks a card to pay with.
    for (const after of ["pay", "wait"]) {
      const resume = await holdFrames(page);
      await page.click(action("pay"));
      expect([await page.getAttribute(".table", "data-ask"), await page.locator("[data-pressed]").count()]).toEqual(["wait", 1]);
      await resume();
      await obeyed(page);
      expect(await page.getAttribute(".table", "data-ask")).toBe(after);
    }
    await expect(page.locator(".transforming")).toBeVisible();
  });

  test("a held click is not lost by leaving the page", async ({ page }) => {
    await page.goto(GAME);
    await question(page);
    await holdFrames(page);
    await page.click(action("speed"));
    await page.reload();
    await expect(page.locator(action("speed"))).toHaveText("2×");
  });

  test("a held click on Skip does not press the button that takes its place", async ({ page }) => {
    await page.goto(GAME);
    await page.waitForSelector(action("skip"));
    const resume = await holdFrames(page);
    await page.click(action("skip"));
    // As when the playback ends by itself, but without an event that would release the click.
    await page.evaluate(() => {
      const skip = document.querySelector<HTMLElement>("[data-pressed]")!;
      skip.dataset.action = "hint";
      skip.addEventListener("click", () => (document.body.dataset.clicked = ""));
    });
    await resume();
    await obeyed(page);
    expect(await page.getAttribute("body", "data-clicked")).toBeNull();
  });

  test("a drag that ends nowhere is no click, and a whole game can be played", async ({ page }) => {
    await page.goto(GAME);
    await question(page);
    const card = (await page.locator(HAND).first().boundingBox())!;
    await page.mouse.move(card.x + 30, card.y + 60);
    await page.mouse.down();
    await page.mouse.move(card.x + 60, card.y + 70, { steps: 3 });
    await page.mouse.up();
    await obeyed(page);
    expect(await tokens(page, "my-row")).toEqual([]);
    expect(await playOut(page)).toContain("row");
    await expect(page.locator("[data-winner]")).toBeVisible();
  });
});
