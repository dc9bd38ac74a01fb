import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target', 'bench/node_modules', 'fixtures', 'end2end/test-results'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error', 'no-var': 'error' } },
  { files: ['client/**'], languageOptions: { globals: globals.browser } },
  { files: ['client/entry/sw.js'], languageOptions: { globals: globals.serviceworker } },
  { files: ['client/entry/worker.js'], languageOptions: { globals: globals.worker } },
  {
    // These run in Node and pass functions to a browser.
    ignores: ['client/**'],
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    // Playwright's fixtures take an empty pattern to mean "no dependencies".
    rules: { 'no-empty-pattern': ['error', { allowObjectPatternsAsParameters: true }] },
  },
];
