import { readFileSync } from "node:fs";
import { action, expect, playOut, question, test, tokens } from "./fixtures.ts";

const GAME = "./?play=computer&level=expert&rules=full-moon&side=day&seed=9";

test("Expert thinks in a worker, and a seeded game repeats", async ({ page }) => {
  const endings = [];
  for (let run = 0; run < 2; run++) {
    await page.goto(GAME);
    await playOut(page);
    endings.push(await page.textContent(".ending"));
    expect([page.workers().length, await page.locator(".notice").count()]).toEqual([1, 0]);
  }
  expect(endings[0]).toBe(endings[1]);
});

test.describe("without its own worker", () => {
  test.use({ expected: /Failed to load resource/ });
  for (const [cause, reply] of [
    ["could not start", { status: 404 }],
    ["has been updated", { body: 'postMessage("another build")', contentType: "text/javascript" }],
  ] as const) {
    test(`the game goes on when it ${cause}`, async ({ page, context }) => {
      await context.route("**/worker_loader.js", (route) => route.fulfill(reply));
      await page.goto(GAME);
      await expect(page.locator(".notice")).toContainText(cause);
      expect(await playOut(page)).toContain("row");
    });
  }
});

test("a hint lays out a row, and says why", async ({ page }) => {
  await page.goto(GAME);
  await question(page);
  await page.click(action("hint"));
  await expect(page.locator(".hinted .detail")).toContainText(/white|colour/);
  expect(await tokens(page, "my-row")).toHaveLength(3);
  await expect(page.locator(action("lock"))).toBeEnabled();
});

test("a review opens both hands, and its link replays on another device", async ({
  page,
  browser,
}) => {
  await page.goto(GAME);
  await playOut(page);
  await page.getByText("Review", { exact: true }).click();
  await expect(page.locator(".open-seat [data-card]")).toHaveCount(30);
  await expect(page.locator(".luck")).toContainText("the packs were worth");
  await expect(page.locator(".decision").first()).toContainText("Better");
  const chart = await page.getAttribute(".chart", "aria-label");

  const other = await browser.newPage();
  await other.goto((await page.getAttribute("[data-copy]", "data-copy"))!);
  await expect(other.locator(".chart")).toHaveAttribute("aria-label", chart!);
  await other.close();
});

test("a record made natively replays to the same result in wasm", async ({ page }) => {
  await page.goto(`./#replay=${readFileSync("tests/formats/record-v1.txt", "utf8").trim()}`);
  while (await page.locator(action("forward")).isEnabled()) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".open-seat h2")).toHaveText([
    "Night: 5 pairs won",
    "Day: 4 pairs won",
  ]);
});

test("a damaged link, an oversized one and an unfinished game are refused", async ({ page }) => {
  const record = readFileSync("tests/formats/record-v1.txt", "utf8");
  for (const [link, cause] of [
    [record.slice(0, 900), "damaged or cut short"],
    ["A".repeat(200_000), "far larger"],
  ]) {
    await page.goto(`./#replay=${link}`);
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  await page.goto(GAME);
  await question(page);
  await page.goto(`${page.url()}&page=review`);
  await expect(page.getByRole("alert")).toContainText("not finished");
});
