// How quickly the table answers clicks and plays reveals, on a slowed CPU.
import { HAND, action, question } from "../player.ts";
import { GAME, cpuIndex, percentile, press, slowCpu, withPage, type Rig } from "./rig.ts";

const GAMES = 5;

interface Timings {
  clicks: number[];
  longTasks: number[];
}

interface TraceEvent {
  name: string;
  pid: number;
  tid: number;
  ts: number;
  dur?: number;
}

/** Marks each change of `data-ask`, and notes each click's time to paint and each long task in a reveal. */
function watch(): void {
  const [table, clicks, longTasks] = [
    document.querySelector<HTMLElement>("[data-ask]"),
    [] as number[],
    [] as number[],
  ];
  if (table)
    new MutationObserver(() => performance.mark(`ask:${String(table.dataset.ask)}`)).observe(
      table,
      { attributeFilter: ["data-ask"] },
    );
  const events = { type: "event", durationThreshold: 16 };
  new PerformanceObserver((list) =>
    clicks.push(...list.getEntriesByName("click").map((click) => click.duration)),
  ).observe(events);
  const inReveal = (task: PerformanceEntry) =>
    performance.getEntriesByType("mark").findLast((mark) => mark.startTime < task.startTime)
      ?.name === "ask:wait";
  new PerformanceObserver((list) =>
    longTasks.push(
      ...list
        .getEntries()
        .filter(inReveal)
        .map((task) => task.duration),
    ),
  ).observe({ type: "longtask" });
  Object.assign(window, { timings: { clicks, longTasks } });
}

/** Where to click next, or nothing at the end. Playwright's own waits would run in the page and be timed too. */
async function nextClick(hand: string): Promise<[number, number] | undefined> {
  const ask = () => document.querySelector<HTMLElement>("[data-ask]")?.dataset.ask;
  const pause = () => new Promise((resume) => setTimeout(resume, 500));
  do await pause();
  while (ask() === "wait");
  await pause();
  if (ask() === "over") return undefined;
  const ready =
    ask() === "row" || document.querySelector(".picked") ? ['[data-action="lock"]:enabled'] : [];
  // Double-faced cards first, for the most transformations.
  const target = [...ready, '[data-action^="declare"]', `${hand}[data-card*=":"]`, hand]
    .map((selector) => document.querySelector(selector))
    .find(Boolean);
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
  return trace
    .filter((event) => event.name === "RunTask" && inReveal(event))
    .map(({ dur }) => (dur ?? 0) / 1000);
}

/** A trace also sees tasks that the Long Tasks API does not report. */
async function traceTasks({ cdp }: Rig): Promise<() => Promise<number[]>> {
  const trace: TraceEvent[] = [];
  cdp.on("Tracing.dataCollected", ({ value }) => trace.push(...(value as unknown as TraceEvent[])));
  await cdp.send("Tracing.start", {
    traceConfig: {
      includedCategories: ["disabled-by-default-devtools.timeline", "blink.user_timing"],
      excludedCategories: ["*"],
    },
  });
  return async () => {
    await Promise.all([
      new Promise((done) => cdp.once("Tracing.tracingComplete", done)),
      cdp.send("Tracing.end"),
    ]);
    return revealTasks(trace);
  };
}

const over = (times: number[], budget: number): string =>
  `${times.filter((ms) => ms > budget).length} of ${times.length} over ${budget} ms, worst ${percentile(times, 100)} ms`;

async function playTimed(rig: Rig, traced: boolean): Promise<string> {
  const { page } = rig;
  await page.goto(GAME);
  await question(page);
  await page.click(action("speed"));
  await page.evaluate(watch);
  const endTrace = traced ? await traceTasks(rig) : undefined;
  await slowCpu(rig);
  for (let at = await page.evaluate(nextClick, HAND); at; at = await page.evaluate(nextClick, HAND))
    await press(page, ...at);
  const tasks = endTrace ? ` Traced tasks in reveals: ${over(await endTrace(), 50)}.` : "";
  const { clicks, longTasks } = await page.evaluate(
    () => Reflect.get(window, "timings") as Timings,
  );
  return `Long tasks in reveals: ${longTasks.join(", ") || "none"}.${tasks} Click to paint: ${over(clicks, 100)}, median ${percentile(clicks, 50)} ms. CPU index ${await cpuIndex(rig)}`;
}

export async function reveal(): Promise<void> {
  for (let game = 1; game <= GAMES; game++) {
    for (const traced of [false, true])
      console.log(
        `Game ${game}${traced ? ", traced" : ""}. ${await withPage((rig) => playTimed(rig, traced))}`,
      );
  }
}
