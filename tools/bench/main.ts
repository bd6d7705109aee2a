// ./dev bench [PART...]. docs/performance.md has the method and the figures.
import { clicks } from "./clicks.ts";
import { readers, search } from "./engine.ts";
import { audit, load, memory } from "./page.ts";
import { reveal } from "./reveal.ts";

const PARTS: Record<string, () => Promise<void>> = {
  load,
  audit,
  reveal,
  clicks,
  memory,
  search,
  readers,
};
const asked = process.argv.slice(2);

for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) {
  const part = PARTS[name];
  if (!part)
    throw new Error(`There is no part "${name}". The parts are ${Object.keys(PARTS).join(", ")}.`);
  await part();
}
