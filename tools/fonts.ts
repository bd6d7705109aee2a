// Builds styles/fonts.css from static/fonts. The characters that a first game shows go inside the page,
// where they arrive while the line waits for the wasm. A whole typeface is fetched only for other characters.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

/** Pairs of characters: the first and the last of each range. */
type Ranges = string[];

const BASIC: Ranges = [" ~", "\u00a0\u00a0", "··", "××", "–—", "‘’", "“”", "……", "››"];
const OTHERS: Ranges = ["¡¶", "¸Ö", "Øÿ", "Œœ", "••", "€€", "™™", "−−"];
// The `name` table's entries for the licence and its address.
const LICENCE = [13, 14];

const ends = (range: string): [number, number] => [range.charCodeAt(0), range.charCodeAt(1)];

async function cut(file: string, ranges: Ranges): Promise<string> {
  const codes = ranges.map(ends).flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, at) => first + at));
  const options = { targetFormat: "woff2" as const, keepFeatures: ["kern", "liga", "lnum"], preserveNameIds: LICENCE };
  const font = await subsetFont(readFileSync(`static/fonts/${file}.woff2`), String.fromCharCode(...codes), options);
  return `data:font/woff2;base64,${font.toString("base64")}`;
}

function face(description: string, ranges: Ranges, url: string): string {
  const covered = ranges.map((range) => `U+${ends(range).map((code) => code.toString(16)).join("-")}`);
  return `@font-face { ${description}; font-display: swap; unicode-range: ${covered.join(", ")}; src: url("${url}") format("woff2"); }`;
}

const [CINZEL, ALEGREYA] = ["font-family: Cinzel; font-weight: 700", "font-family: Alegreya; font-weight: 500"];
const rules = [
  "/* Made by tools/fonts.ts. Cinzel and Alegreya are under the SIL Open Font License: see static/fonts. */",
  face(ALEGREYA, OTHERS, "fonts/alegreya.woff2"),
  face(ALEGREYA, BASIC, await cut("alegreya", BASIC)),
  face(CINZEL, OTHERS, "fonts/cinzel.woff2"),
  face(CINZEL, BASIC, await cut("cinzel", BASIC)),
  // Cinzel's 1 is a Roman I, so its digits are borrowed.
  face(`${CINZEL}; size-adjust: 112%`, ["09"], await cut("alegreya", ["09"])),
];
writeFileSync("styles/fonts.css", `${rules.join("\n")}\n`);
