import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["target/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Chrome 93 is the oldest browser that the painter runs in.
  { files: ["static/**"], languageOptions: { ecmaVersion: 2022, globals: globals.browser } },
  { files: ["art/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "benches/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
