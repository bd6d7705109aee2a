// Measures this build beside the baseline, and prints the two as a table.
import { withPage, type Rig } from "./rig.ts";

const SLOWDOWNS = [1, 4];

/** Each run's result for the two builds, at one speed of the CPU. */
export interface Comparison<T> {
  slowdown: number;
  baseline: T[];
  current: T[];
}

/** A line of the table: its name, and how one build's runs become a figure. */
export type Row<T> = [name: string, figure: (runs: T[]) => number];

export async function compare<T>(
  usualRuns: number,
  measure: (rig: Rig) => Promise<T>,
): Promise<Comparison<T>[]> {
  const roots = { baseline: process.env.DVN_BASELINE, current: process.env.DVN_DIST ?? "dist" };
  if (!roots.baseline) throw new Error("DVN_BASELINE names no build. ./dev bench makes one.");
  const runs = Number(process.env.DVN_BENCH_RUNS ?? usualRuns);
  if (!(runs >= 1)) throw new Error("DVN_BENCH_RUNS must be a number from 1 up.");

  const comparisons: Comparison<T>[] = [];
  for (const slowdown of SLOWDOWNS) {
    const slowed = async (rig: Rig): Promise<T> => {
      await rig.cdp.send("Emulation.setCPUThrottlingRate", { rate: slowdown });
      return measure(rig);
    };
    const comparison: Comparison<T> = { slowdown, baseline: [], current: [] };
    // The builds take turns to go first, so that a machine whose speed drifts favours neither.
    const order: (keyof typeof roots)[] = ["baseline", "current"];
    for (let run = 0; run < runs; run++) {
      for (const build of order) comparison[build].push(await withPage(slowed, roots[build]));
      order.reverse();
    }
    comparisons.push(comparison);
  }
  return comparisons;
}

/** Prints Markdown, as docs/performance.md has it. */
export function printTable<T>(title: string, comparisons: Comparison<T>[], rows: Row<T>[]): void {
  const print = (cells: string[]): void => console.log(`| ${cells.join(" | ")} |`);
  const format = (value: number): string => value.toFixed(value < 100 ? 1 : 0);
  const headings = comparisons.flatMap(({ slowdown }) => [
    `${slowdown}×: baseline`,
    "this build",
    "ratio",
  ]);
  console.log();
  print([title, ...headings]);
  print([title, ...headings].map(() => "---"));
  for (const [name, figure] of rows) {
    const cells = comparisons.flatMap((comparison) => {
      const baseline = figure(comparison.baseline);
      const current = figure(comparison.current);
      const ratio = baseline > 0 ? (current / baseline).toFixed(2) : "–";
      return [format(baseline), format(current), ratio];
    });
    print([name, ...cells]);
  }
}
