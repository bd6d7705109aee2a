import { readFileSync } from "node:fs";
import { action, expect, playOut, question, test, tokens, watch } from "./fixtures.ts";

const GAME = "./?play=computer&level=expert&rules=full-moon&side=day&seed=9";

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
  problems,
}) => {
  await page.goto(GAME);
  await playOut(page);
  await page.getByText("Review", { exact: true }).click();
  await expect(page.locator(".replay [data-card]")).toHaveCount(30);
  await expect(page.locator(".luck")).toContainText(/Day would score about \d+%/);
  await expect(page.locator(".decision").first()).toContainText("Better");
  const chart = await page.getAttribute(".chart", "aria-label");

  const other = await browser.newPage();
  watch(other, problems);
  await other.goto((await page.getAttribute("[data-copy]", "data-copy"))!);
  await expect(other.locator(".chart")).toHaveAttribute("aria-label", chart!);
  await other.close();
});

test("a record made natively replays to the same result in wasm", async ({ page }) => {
  await page.goto(`./#replay=${readFileSync("tests/formats/record-v1.txt", "utf8").trim()}`);
  while (await page.locator(action("forward")).isEnabled()) await page.keyboard.press("ArrowRight");
  await expect(page.locator("[data-score=night]")).toHaveText("5");
  await expect(page.locator("[data-score=day]")).toHaveText("4");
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
