import js from "@eslint/js";
import ts from "typescript-eslint";

export default ts.config(
  { ignores: ["dist", "target", "test-results"] },
  js.configs.recommended,
  ts.configs.recommended,
  {
    // `tsc` knows these files' globals.
    files: ["static/*.js"],
    rules: { "no-undef": "off" },
  },
);
