import js from "@eslint/js";
import globals from "globals";

/** The painter is served as it is written, and is written to be read. */
const readable = {
  complexity: ["error", 20],
  "id-length": ["error", { exceptions: ["x", "y", "X", "Y"] }],
  "max-depth": ["error", 3],
  "max-len": ["error", 120],
  "max-lines": ["error", { max: 200, skipBlankLines: true, skipComments: true }],
  "max-lines-per-function": ["error", { max: 25, skipBlankLines: true, skipComments: true }],
  "max-params": ["error", 6],
  "no-multi-assign": "error",
  "no-nested-ternary": "error",
  "no-param-reassign": "error",
  "no-restricted-syntax": [
    "error",
    {
      selector: ":matches(:function, ClassBody) Literal[raw=/^(?![012]$)[0-9.]/]",
      message: "Give this number a name at the top of the file.",
    },
    {
      selector: ":matches([id.type=ArrayPattern][init.type=ArrayExpression], [left.type=ArrayPattern][right.type=ArrayExpression])",
      message: "Assign one thing at a time.",
    },
    {
      selector: ":not(ExpressionStatement, ForStatement) > AssignmentExpression",
      message: "Make this assignment a statement of its own.",
    },
  ],
  "no-sequences": ["error", { allowInParentheses: false }],
  "no-shadow": "error",
  "no-unused-expressions": "error",
  "no-void": "error",
  "one-var": ["error", "never"],
};

export default [
  { ignores: ["target/", "src/games/club/static/code/libraries.js"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // Chrome 93 is the oldest browser that the painter runs in.
  {
    files: ["static/**/*.js", "src/games/*/static/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
  },
  { files: ["static/painter/**", "static/page/**", "src/games/*/static/**/*.js"], rules: readable },
  // p5.js's functions have up to eight parameters, and its colours and curves are arithmetic.
  {
    files: ["src/games/sketch/runtime/**/*.js"],
    rules: { ...readable, "id-length": "off", "max-params": ["error", 8], "no-restricted-syntax": "off" },
  },
  // The sandbox gives them their names, and calls their functions. They have `let` for pupils to change things by.
  {
    files: ["examples/sketches/**", "tests/sketches/**", "benches/sketches/games/**"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off", "no-unused-vars": "off", "no-var": "off", "prefer-const": "off" },
  },
  // These are joined into one script, for a worker that can import nothing.
  { files: ["src/games/club/static/code/worker/**"], languageOptions: { sourceType: "script" } },
  // The editor calls their `act`.
  { files: ["examples/missions/**"], languageOptions: { sourceType: "script" }, rules: { "no-unused-vars": "off" } },
  { files: ["examples/*.mjs"], languageOptions: { globals: globals.node } },
  { files: ["art/**"], languageOptions: { globals: globals.node } },
  { files: ["tests/**", "benches/**", "scripts/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
