import { GAME } from "../../tools/bench/rig.ts";
import { HAND, action, answer, expect, playOut, question, test } from "./fixtures.ts";

test("two clicks on Lock in before a render are one answer", async ({ page }) => {
  await page.goto(GAME);
  await question(page);
  for (const lane of "123") await page.locator(`${HAND} .grip`).first().press(lane);
  await page.locator(action("lock")).evaluate((lock: HTMLElement) => [lock.click(), lock.click()]);
  await expect(page.locator(".table")).toHaveAttribute("data-ask", "wait");
  expect((await page.getByRole("alert").allTextContents()).join("")).toBe("");
});

test("a card that is moved in mid-flight flies on from where it is", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto(GAME);
  await question(page);
  await page.evaluate(() => {
    const [animate, flown] = [Element.prototype.animate, new WeakSet<Element>()];
    const counts = { again: 0, overlaid: 0 };
    Element.prototype.animate = function (keyframes) {
      counts.again += Number(flown.has(this));
      counts.overlaid += this.getAnimations().length;
      flown.add(this);
      // So slow that every later move finds it in the air.
      return animate.call(this, keyframes, 600_000);
    };
    Object.assign(window, { counts });
  });
  for (let clicks = 0; clicks < 12; clicks++) {
    await question(page);
    await page.evaluate(
      (hand) =>
        ['[data-action="lock"]:enabled', '[data-action^="declare"]', hand]
          .map((it) => document.querySelector<HTMLElement>(it))
          .find(Boolean)
          ?.click(),
      HAND,
    );
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }
  const { again, overlaid } = await page.evaluate(() => Reflect.get(window, "counts"));
  expect(again).toBeGreaterThan(0);
  expect(overlaid).toBe(0);
});

test("a flight between places of different sizes starts where the card was", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(GAME);
  await question(page);
  const [held, flying, landed] = await page.evaluate(async (hand) => {
    document.getAnimations().forEach((animation) => animation.finish());
    const card = document.querySelector<HTMLElement>(hand)!;
    const held = card.getBoundingClientRect();
    const flight = await new Promise<Animation>((flies) => {
      const animate = Element.prototype.animate;
      Element.prototype.animate = function (...given) {
        const flight = animate.apply(this, given);
        flies(flight);
        return flight;
      };
      card.click();
    });
    const laid = document.querySelector('[data-zone="my-row"] [data-card]')!;
    const flying = laid.getBoundingClientRect();
    flight.finish();
    return [held, flying, laid.getBoundingClientRect()].map(({ x, y, width }) => [x, y, width]);
  }, HAND);
  expect(Math.abs(landed[2] - held[2])).toBeGreaterThan(8);
  held.forEach((value, at) => expect(Math.abs(flying[at] - value)).toBeLessThan(2));
});

test.describe("with a colourless card in the first lane", () => {
  const starts = (page: Page) =>
    page.evaluate(
      () => Reflect.get(window, "starts") as { fly: string; x: number; width: number }[],
    );

  test.beforeEach(async ({ page }) => {
    await page.emulateMedia({ reducedMotion: "no-preference" });
    await page.goto(GAME);
    await question(page);
    await page.locator(`${HAND}[data-card="C"] .grip`).first().press("1");
    await page.evaluate(() => {
      const [animate, starts] = [Element.prototype.animate, [] as unknown[]];
      Element.prototype.animate = function (...given) {
        const flight = animate.apply(this, given);
        const { x, width } = this.getBoundingClientRect();
        starts.push({ fly: this.getAttribute("data-fly"), x, width });
        return flight;
      };
      Object.assign(window, { starts });
    });
  });

  test("its replacement flies from its own place in the hand", async ({ page }) => {
    await answer(page, "row");
    expect(await question(page)).toBe("replace");
    const card = page.locator(HAND).first();
    await card.locator(".grip").press("Enter");
    await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
    const [fly, held] = [await card.getAttribute("data-fly"), (await card.boundingBox())!];
    const earlier = (await starts(page)).length;
    await page.keyboard.press("l");
    const start = async () => (await starts(page)).slice(earlier).find((it) => it.fly === fly);
    await expect.poll(start).toBeDefined();
    const { x, width } = (await start())!;
    expect(Math.max(Math.abs(x - held.x), Math.abs(width - held.width))).toBeLessThan(8);
  });

  test("no card in a skipped game starts its flight much larger than a card", async ({ page }) => {
    await playOut(page);
    const widths = (await starts(page)).map(({ width }) => width);
    expect(widths.length).toBeGreaterThan(20);
    expect(Math.max(...widths)).toBeLessThan(200);
  });
});
