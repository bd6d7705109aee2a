// How quickly the table answers clicks and plays reveals, on a slowed CPU.
import { HAND, action, question } from "../player.ts";
import { GAME, cpuIndex, percentile, slowCpu, withPage, type Rig } from "./rig.ts";

const GAMES = 5;

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Marks each change of `data-ask` in the trace, and notes each click's time to paint. */
function watch(): void {
  const [table, clicks] = [document.querySelector<HTMLElement>("[data-ask]"), [] as number[]];
  if (table) new MutationObserver(() => performance.mark(`ask:${String(table.dataset.ask)}`)).observe(table, { attributeFilter: ["data-ask"] });
  const events = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) => clicks.push(...list.getEntriesByName("click").map((click) => click.duration))).observe(events);
  Object.assign(window, { clicks });
}

/** Where to click next, or nothing at the end. Playwright's own waits would run in the page and be timed too. */
async function nextClick(hand: string): Promise<[number, number] | undefined> {
  const ask = () => document.querySelector<HTMLElement>("[data-ask]")?.dataset.ask;
  const pause = () => new Promise((resume) => setTimeout(resume, 500));
  do await pause();
  while (ask() === "wait");
  await pause();
  if (ask() === "over") return undefined;
  const ready = ask() === "row" || document.querySelector(".picked") ? ['[data-action="lock"]:enabled'] : [];
  // Double-faced cards first, for the most transformations.
  const target = [...ready, '[data-action^="declare"]', `${hand}[data-card*=":"]`, hand].map((selector) => document.querySelector(selector)).find(Boolean);
  const box = target?.getBoundingClientRect();
  return box && [box.x + box.width / 2, box.y + box.height / 2];
}

/** The lengths of the page's tasks that start while the table is playing back. */
function revealTasks(trace: TraceEvent[]): number[] {
  const marks = trace.filter(({ name }) => name.startsWith("ask:")).sort((a, b) => a.ts - b.ts);
  const inReveal = ({ pid, tid, ts }: TraceEvent) => {
    const mark = marks.findLast((mark) => mark.ts < ts);
    return mark?.name === "ask:wait" && mark.pid === pid && mark.tid === tid;
  };
  return trace.filter((event) => event.name === "RunTask" && inReveal(event)).map(({ dur }) => (dur ?? 0) / 1000);
}

async function playTraced(rig: Rig): Promise<{ tasks: number[]; clicks: number[]; cpu: number }> {
  const { page, cdp } = rig;
  await page.goto(GAME);
  await question(page);
  await page.click(action("speed"));
  await page.evaluate(watch);
  const trace: TraceEvent[] = [];
  cdp.on("Tracing.dataCollected", ({ value }) => trace.push(...(value as unknown as TraceEvent[])));
  await cdp.send("Tracing.start", { traceConfig: { includedCategories: ["disabled-by-default-devtools.timeline", "blink.user_timing"], excludedCategories: ["*"] } });
  await slowCpu(rig);
  for (let at = await page.evaluate(nextClick, HAND); at; at = await page.evaluate(nextClick, HAND)) {
    await page.mouse.move(...at);
    await page.waitForTimeout(150);
    await page.mouse.down();
    await page.waitForTimeout(80);
    await page.mouse.up();
  }
  await Promise.all([new Promise((done) => cdp.once("Tracing.tracingComplete", done)), cdp.send("Tracing.end")]);
  return { tasks: revealTasks(trace), clicks: await page.evaluate(() => Reflect.get(window, "clicks") as number[]), cpu: await cpuIndex(rig) };
}

export async function reveal(): Promise<void> {
  for (let game = 1; game <= GAMES; game++) {
    const { tasks, clicks, cpu } = await withPage(playTraced);
    const over = (times: number[], budget: number) => `${times.filter((ms) => ms > budget).length} of ${times.length} over ${budget} ms, worst ${percentile(times, 100)} ms`;
    console.log(`Game ${game}. Tasks in reveals: ${over(tasks, 50)}. Click to paint: ${over(clicks, 100)}, median ${percentile(clicks, 50)} ms. CPU index ${cpu}`);
  }
}
