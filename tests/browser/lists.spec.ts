import { action, expect, test } from "./fixtures.ts";
import { SETS } from "./stand-ins.ts";

const file = (name: string, contents: object) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(contents)),
});

test.use({ viewport: { width: 390, height: 664 } });

test("a table's columns are shown, can be changed, and stay so after a reload", async ({
  page,
}) => {
  await page.goto("./?page=cards");
  await page.locator("textarea").first().fill("Granary Rat;2;5\nChimney Imp;3;1");
  await expect(page.getByRole("alert")).toContainText("Several columns");
  await expect(page.locator(action("play-computer"))).toBeDisabled();
  await page.getByLabel("Counts from").selectOption("column 3");
  await expect(page.locator(".tally")).toHaveText("Read 6 cards.");
  await page.reload();
  await expect(page.locator(".tally")).toHaveText("Read 6 cards.");
});

for (const list of ["Qty,Name\n2,Granary Rat", '[{"name":"Granary Rat","count":2}]']) {
  test(`a name can be added to ${list}`, async ({ page }) => {
    await page.goto("./?page=cards");
    await page.locator("textarea").first().fill(list);
    await page.locator(".own-list input[list]").first().fill("Chimney Imp");
    await expect(page.locator(".tally")).toHaveText("Read 3 cards.");
    await page.keyboard.press("Enter");
    await page.reload();
    await expect(page.locator("textarea").first()).toHaveValue(/Chimney Imp/);
    await expect(page.locator(".tally")).toHaveText("Read 3 cards.");
  });
}

test("a set file that is opened as a list is offered as a set", async ({ page }) => {
  await page.goto("./?page=cards");
  await page.locator("textarea").first().fill("Invented 1");
  await expect(page.locator(".own-list").getByRole("link")).toHaveAttribute("href", /sets$/);
  await page.locator("input[type=file]").first().setInputFiles(file("CON.json", SETS.CON_));
  await page.click(action("add-as-set"));
  await expect(page.locator(".tally")).toHaveText("Read 1 card.");
  await expect(page.locator("textarea").first()).toHaveValue("Invented 1");
  await expect(page.locator(".own-list .fault")).toHaveCount(0);
});

test("a list that a file took the place of can be put back", async ({ page }) => {
  await page.goto("./?page=cards");
  await page.locator("textarea").first().fill("3 Granary Rat");
  const list = file("deck.json", [{ name: "Chimney Imp" }]);
  await page.locator("input[type=file]").first().setInputFiles(list);
  await expect(page.locator(".tally")).toHaveText("Read 1 card.");
  await page.click(action("put-back"));
  await expect(page.locator(".tally")).toHaveText("Read 3 cards.");
});

test("a set can be played without the cards that it borrows", async ({ page }) => {
  await page.goto("./?page=sets");
  await page.setInputFiles("input[type=file]", file("TWO.json", SETS.TWO));
  await expect(page.locator(".add-set")).toContainText("in most packs");
  const row = await page.locator(".shelf li", { hasText: "Second" }).boundingBox();
  expect(row!.height).toBeLessThan(200);
  await page.click(action("without-missing"));
  await expect(page.locator(".add-set")).toContainText("Second Invention is ready to play.");
});

test("a cube can be renamed, and a long name does not widen Home", async ({ page }) => {
  await page.goto("./?page=cards");
  await page.locator("textarea").first().fill("40 Granary Rat");
  await page.click(action("play-computer"));
  await page.waitForSelector(".table");
  await page.goto("./?page=cards");
  await page.locator("textarea").first().fill("30 Chimney Imp");
  await expect(page.locator(".tally")).toHaveText("Read 30 cards.");
  await page.click(action("play-computer"));
  await page.waitForSelector(".table");
  await page.goto("./?page=sets");
  await page.locator("li", { hasText: "My cube 2" }).locator(action("rename")).click();
  await page.locator("dialog input").fill("W".repeat(150));
  await page.keyboard.press("Enter");
  await expect(page.locator(".shelf")).toContainText("WWWW");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  await page.locator(".home-link").click();
  await expect(page.locator(action("options"))).toContainText("WWWW");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});
