// How soon each kind of click shows, and how soon its outcome does, on a slowed CPU.
import type { Page } from "@playwright/test";
import { HAND, action } from "../player.ts";
import { cpuIndex, percentile, press, slowCpu, withPage, type Rig } from "./rig.ts";

const TOURS = 5;
const CLOSE = `dialog ${action("close")}`;
const HOME = ".home-link";

/** A name and what to click, or an address to open. */
const TOUR: ([string, string] | string)[] = [
  "./",
  ["A setting", "text='Full Moon'"],
  ["Open a dialog", action("options")],
  ["Tick a box", "dialog .switch"],
  ["Close a dialog", CLOSE],
  ["Play", action("play")],
  ["Skip", action("skip")],
  ["Lay a card", HAND],
  ["Open a dialog", action("menu")],
  ["Close a dialog", CLOSE],
  ["Open a dialog", ".wheel-button"],
  ["Close a dialog", CLOSE],
  ["Hint", action("hint")],
  ["Swap", action("swap")],
  ["Lock in", action("lock")],
  ["Skip", action("skip")],
  ["Open a dialog", action("menu")],
  ["Concede", action("concede")],
  ["Concede", action("confirm-concede")],
  ["Rematch", action("rematch")],
  "./?page=draft",
  ["Start a draft", action("start-draft")],
  ["Choose a card", ".pack .card"],
  ["Pick", action("pick")],
  ["Tick a box", ".in-hand .switch"],
  ["Another screen", HOME],
  ["Another screen", "text='History'"],
  ["Another screen", HOME],
  ["Another screen", "text='Rules'"],
  ["Another screen", HOME],
  ["Another screen", "text='Battlefield'"],
];

interface Timing {
  shown: number;
  obeyed: number;
}

/** Keeps the last click's times. A held click is dispatched again, and its outcome is in the paint after that. */
function watch(): void {
  const timing: Timing = { shown: 0, obeyed: 0 };
  let clicked = 0;
  const onClick = (click: Event) => {
    if (click.isTrusted) clicked = click.timeStamp;
    requestAnimationFrame(() => setTimeout(() => (timing.obeyed = performance.now() - clicked)));
  };
  addEventListener("click", onClick, true);
  // Event timing reports nothing quicker than its threshold.
  addEventListener("pointerdown", () => (timing.shown = 16), true);
  const events = { type: "event", durationThreshold: 16 };
  new PerformanceObserver(
    (list) =>
      (timing.shown = Math.max(
        timing.shown,
        ...list.getEntriesByName("click").map((click) => click.duration),
      )),
  ).observe(events);
  Object.assign(window, { timing });
}

async function timeClick(page: Page, selector: string): Promise<Timing> {
  const target = page.locator(selector).first();
  await target.scrollIntoViewIfNeeded();
  const box = await target.boundingBox();
  if (!box) throw new Error(`${selector} is not on the page.`);
  await press(page, box.x + box.width / 2, box.y + box.height / 2);
  await page.waitForTimeout(1500);
  const { shown, obeyed } = await page.evaluate(() => Reflect.get(window, "timing") as Timing);
  return { shown, obeyed: Math.max(shown, obeyed) };
}

async function tour(rig: Rig, timings: Map<string, Timing[]>): Promise<number> {
  await rig.page.addInitScript(watch);
  await slowCpu(rig);
  for (const step of TOUR) {
    if (typeof step === "string") {
      await rig.page.goto(step, { waitUntil: "networkidle" });
      await rig.page.waitForTimeout(1000);
    } else {
      timings.set(step[0], [...(timings.get(step[0]) ?? []), await timeClick(rig.page, step[1])]);
    }
  }
  return cpuIndex(rig);
}

export async function clicks(): Promise<void> {
  const [timings, indexes] = [new Map<string, Timing[]>(), [] as number[]];
  while (indexes.length < TOURS) indexes.push(await withPage((rig) => tour(rig, timings)));
  for (const [name, times] of [...timings, ["All", [...timings.values()].flat()] as const]) {
    const [shown, obeyed] = [times.map((time) => time.shown), times.map((time) => time.obeyed)];
    const late = shown.filter((ms) => ms > 100).length;
    console.log(
      `${name}: shown in ${percentile(shown, 50)} ms, worst ${percentile(shown, 100)} ms, ${late} of ${times.length} over 100 ms. Outcome in ${percentile(obeyed, 50)} ms.`,
    );
  }
  console.log(`CPU index ${indexes.join(", ")}`);
}
