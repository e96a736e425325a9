import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/", "build-*/"] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: "error" },
    rules: {
      eqeqeq: "error",
      "no-eval": "error",
      "no-implied-eval": "error",
      "no-new-func": "error",
      "no-var": "error",
      "prefer-const": "error",
      // Users' text stays text.
      "no-restricted-properties": ["error", ...["innerHTML", "insertAdjacentHTML"].map((property) => ({ property }))],
    },
  },
  { files: ["frontend/**"], languageOptions: { globals: { ...globals.browser, ...globals.serviceworker } } },
  // Tests run some of their functions in the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.nodeBuiltin, ...globals.browser } } },
];
