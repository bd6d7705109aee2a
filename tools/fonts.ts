// Cuts each typeface in static/fonts down to the characters that a first game shows.
import { readFileSync, writeFileSync } from "node:fs";
import subsetFont from "subset-font";

// The same characters as the `unicode-range` of the basic faces in styles/base.css.
const BASIC = String.fromCodePoint(...Array.from({ length: 0x7f - 0x20 }, (_, at) => 0x20 + at)) + "\u00a0·×–—‘’“”…›";
// The `name` table's entries for the licence and its address.
const LICENCE = [13, 14];

for (const name of ["alegreya", "cinzel"]) {
  const options = { targetFormat: "woff2" as const, keepFeatures: ["kern", "liga", "lnum"], preserveNameIds: LICENCE };
  writeFileSync(`static/fonts/${name}-basic.woff2`, await subsetFont(readFileSync(`static/fonts/${name}.woff2`), BASIC, options));
}
