import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { files: ["**/{page,site,package}/**"], languageOptions: { globals: globals.browser } },
  { files: ["**/service-worker.js"], languageOptions: { globals: globals.serviceworker } },
  // Tests run in Node.js, and send some functions to the page.
  { files: ["**/{tests,bench}/**", "**/site/build.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
