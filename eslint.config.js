import js from "@eslint/js";

export default [
  { ignores: ["build*/", "output/"] },
  js.configs.recommended,
  // tsc finds undefined names, and knows the browser's and Node's.
  { rules: { "no-undef": "off", eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  // The player's files are joined into one script.
  { files: ["src/views/**/*.js"], languageOptions: { sourceType: "script" } },
];
