import type { Page } from "@playwright/test";
import {
  FULL_MOON_GAME,
  HAND,
  NEXT_CLICKS,
  answer,
  expect,
  holdBeats,
  playOut,
  question,
  test,
} from "./fixtures.ts";

const PHONE = { width: 390, height: 844 };
const LAID = '[data-zone="my-row"] [data-card]';

/** A flight as it starts. */
interface Flight {
  fly: string | null;
  x: number;
  y: number;
  width: number;
  hasFlownBefore: boolean;
  otherAnimations: number;
}

/** Returns a reader of the flights from now on. With `freeze`, each stays at its start. */
async function recordFlights(page: Page, { freeze = false } = {}) {
  const flights = await page.evaluateHandle((freeze) => {
    const flights: Flight[] = [];
    const flown = new WeakSet<Element>();
    const animate = Element.prototype.animate;
    Element.prototype.animate = function (keyframes, options) {
      const otherAnimations = this.getAnimations().length;
      const animation = animate.call(this, keyframes, options);
      if (freeze) animation.pause();
      const { x, y, width } = this.getBoundingClientRect();
      const fly = this.getAttribute("data-fly");
      flights.push({ fly, x, y, width, hasFlownBefore: flown.has(this), otherAnimations });
      flown.add(this);
      return animation;
    };
    return flights;
  }, freeze);
  return () => flights.jsonValue();
}

async function landEverything(page: Page) {
  await page.evaluate(() => document.getAnimations().forEach((animation) => animation.finish()));
}

async function openGame(page: Page) {
  await page.goto(FULL_MOON_GAME);
  await question(page);
  await landEverything(page);
}

async function flightOf(flights: () => Promise<Flight[]>, fly: string | null) {
  const find = async () => (await flights()).find((flight) => flight.fly === fly);
  await expect.poll(find, `the flight of ${fly}`).toBeDefined();
  return (await find())!;
}

test.beforeEach(({ page }) => page.emulateMedia({ reducedMotion: "no-preference" }));

test("a card that is moved in mid-flight flies on from where it is", async ({ page }) => {
  await openGame(page);
  const flights = await recordFlights(page, { freeze: true });
  for (let clicks = 0; clicks < 12; clicks++) {
    await question(page);
    // Frozen cards cover one another, so the mouse cannot reach them.
    await page.evaluate(async (selectors) => {
      const targets = selectors.map((selector) => document.querySelector<HTMLElement>(selector));
      targets.find(Boolean)?.click();
      await new Promise(requestAnimationFrame);
    }, NEXT_CLICKS);
  }
  const all = await flights();
  expect(all.filter((flight) => flight.hasFlownBefore)).not.toEqual([]);
  expect(all.filter((flight) => flight.otherAnimations > 0)).toEqual([]);
});

test("a flight between places of different sizes starts where the card was", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page);
  const flights = await recordFlights(page);
  const card = page.locator(HAND).first();
  const fly = await card.getAttribute("data-fly");
  const held = (await card.boundingBox())!;
  // The mouse would lift the card before it clicked.
  await card.dispatchEvent("click");
  const start = await flightOf(flights, fly);
  await landEverything(page);
  const landed = (await page.locator(LAID).boundingBox())!;
  expect(Math.abs(landed.width - held.width)).toBeGreaterThan(8);
  for (const measure of ["x", "y", "width"] as const) {
    expect(Math.abs(start[measure] - held[measure]), measure).toBeLessThan(2);
  }
});

test("on a phone a card flies to its lane over the hand and the seat", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await openGame(page);
  const flights = await recordFlights(page, { freeze: true });
  const card = page.locator(HAND).nth(6);
  const fly = await card.getAttribute("data-fly");
  await card.click();
  await flightOf(flights, fly);
  await expect(page.locator(".tap-shield")).toHaveCount(0);
  for (const time of [0, 10, 20, 40, 60, 90]) {
    const isOnTop = await page.locator(LAID).evaluate((card, time) => {
      card.getAnimations()[0].currentTime = time;
      const { x, y, width, height } = card.getBoundingClientRect();
      return card.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    }, time);
    expect(isOnTop, `${time} ms into its flight`).toBe(true);
  }
});

test.describe("with a colourless card in the first lane", () => {
  test.beforeEach(async ({ page }) => {
    await openGame(page);
    await page.locator(`${HAND}[data-card="C"] .grip`).first().press("1");
  });

  test("its replacement flies from its own place in the hand", async ({ page }) => {
    await answer(page, "row");
    expect(await question(page)).toBe("replace");
    const card = page.locator(HAND).first();
    await card.locator(".grip").press("Enter");
    await landEverything(page);
    const fly = await card.getAttribute("data-fly");
    const held = (await card.boundingBox())!;
    const flights = await recordFlights(page);
    await page.keyboard.press("l");
    const start = await flightOf(flights, fly);
    expect(Math.abs(start.x - held.x)).toBeLessThan(8);
    expect(Math.abs(start.width - held.width)).toBeLessThan(8);
  });

  test("no card in a skipped game starts its flight much larger than a card", async ({ page }) => {
    const flights = await recordFlights(page);
    await playOut(page);
    const widths = (await flights()).map((flight) => flight.width);
    expect(widths.length).toBeGreaterThan(20);
    expect(Math.max(...widths)).toBeLessThan(200);
  });
});

for (const reducedMotion of ["reduce", "no-preference"] as const) {
  test(`cards move or keep still by the wish for motion: ${reducedMotion}`, async ({ page }) => {
    await page.emulateMedia({ reducedMotion });
    await openGame(page);
    const flights = await recordFlights(page);
    const cssAnimations = await page.evaluateHandle(() => {
      const names: string[] = [];
      addEventListener("animationstart", (event) => names.push(event.animationName));
      return names;
    });
    const until = await holdBeats(page);
    await answer(page, "row");
    await until('[data-beat="verdict"]');
    const moves = reducedMotion === "no-preference";
    expect((await flights()).length > 0, "flights").toBe(moves);
    expect((await cssAnimations.jsonValue()).length > 0, "CSS animations").toBe(moves);
  });
}
