import {
  HAND,
  action,
  answer,
  concede,
  expect,
  playOut,
  question,
  test,
  tokens,
  watch,
} from "./fixtures.ts";

test("the lesson takes only its own cards, and teaches each rule", async ({ page }) => {
  await page.goto("./");
  await page.getByText("Learn in a minute").click();
  await question(page);
  await page.locator(`${HAND}:not(.beckons)`).first().click();
  const beckoning = page.locator(`${HAND}.beckons`);
  const token = await beckoning.getAttribute("data-card");
  await beckoning.click();
  await expect.poll(() => tokens(page, "my-row")).toEqual([token]);
  const asked = [];
  for (let ask = "row"; ask !== "over"; ask = await question(page)) {
    asked.push(ask);
    if (ask === "declare") await page.click(action("declare-G"));
    else await answer(page, ask, ".beckons");
  }
  expect(asked.slice(0, 5)).toEqual(["row", "row", "replace", "declare", "row"]);
  await expect(page.locator(".rounds .turned")).toHaveCount(1);
});

test("the daily deal is the same for everybody, is played once, and keeps a streak", async ({
  page,
  browser,
  site,
  problems,
}) => {
  const other = await browser.newPage({ timezoneId: "Asia/Tokyo", serviceWorkers: "block" });
  watch(other, problems);
  for (const [player, time] of [
    [page, "2031-10-30T12:00Z"],
    [other, "2031-10-29T16:00Z"],
  ] as const) {
    await player.clock.setFixedTime(time);
    await player.goto(`${site.url}?play=daily`);
    await question(player);
  }
  expect(await other.textContent('[data-zone="hand"]')).toBe(
    await page.textContent('[data-zone="hand"]'),
  );
  await other.close();
  await playOut(page);
  await page.goto("./?play=daily");
  expect(await question(page)).toBe("over");
  await page.clock.setFixedTime("2031-10-31T12:00Z");
  await page.goto("./?play=daily");
  await playOut(page);
  await expect(page.locator(".occasion")).toContainText("Your streak is 2 days");
  expect(await page.getAttribute("[data-copy]", "data-copy")).toMatch(
    /^Day vs\. Night, 2031-10-31: \w+ \d+–\d+\n[🟨⬛⬜\n]+http\S+play=daily$/u,
  );
});

test("a best of three swaps sides, and ends at two wins", async ({ page }) => {
  await page.goto("./?play=computer&games=3&side=day");
  for (const side of ["day", "night"]) {
    if (side === "night") await page.click(action("rematch"));
    await expect(page.locator(".table")).toHaveAttribute("data-side", side);
    await concede(page);
    await page.waitForSelector("[data-winner]");
  }
  await expect(page.locator(".occasion")).toHaveText("Normal bot wins the best of three, 2–0.");
});

test("two tabs keep their own games, and one file takes everything to another device", async ({
  page,
  context,
  browser,
  site,
  problems,
}) => {
  const tab = await context.newPage();
  watch(tab, problems);
  await page.goto("./?play=computer&level=easy&side=night");
  await question(page);
  await tab.goto("./?play=computer");
  await answer(tab, await question(tab));
  await page.click(action("speed"));
  await concede(page);
  await page.goto("./?page=history");
  await expect(page.locator(".shelf li")).toHaveText([/round \d/, /Conceded to Easy/]);
  await expect(page.getByRole("row", { name: "Easy" })).toContainText("0 – 0 – 1");
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.click(action("export")),
  ]);

  const other = await browser.newPage({ serviceWorkers: "block" });
  watch(other, problems);
  await other.goto(`${site.url}?page=history`);
  await other.setInputFiles("input[type=file]", "Cargo.toml");
  await expect(other.locator(".status")).toContainText("not a backup");
  await other.setInputFiles("input[type=file]", await download.path());
  await expect(other.locator(".status")).toHaveText("Imported 3 items.");
  await other.click(action("continue"));
  await expect(other.locator(action("speed"))).toHaveText("2×");
  await other.close();
});

test("sound plays, and a mute is remembered", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => document.documentElement.setAttribute("data-heard", "");
    OscillatorNode.prototype.stop = () => undefined;
    window.AudioContext = class extends AudioContext {
      constructor() {
        super();
        document.documentElement.setAttribute("data-device-open", "");
      }
    };
  });
  await page.goto("./?play=computer");
  await question(page);
  await page.locator(HAND).first().click();
  await expect(page.locator("[data-heard][data-device-open]")).toHaveCount(1);
  await page.click(action("menu"));
  await page.getByLabel("Sound").uncheck();
  await page.reload();
  await answer(page, await question(page));
  await expect(page.locator("[data-heard], [data-device-open]")).toHaveCount(0);
});
