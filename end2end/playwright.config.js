import { defineConfig } from '@playwright/test';
import { chromiumOptions, shellOptions } from './support/chromium.js';

// Making the offline copy takes longer than most tests, so only those that are about it allow it.
const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, serviceWorkers: 'block' };

export default defineConfig({
  testDir: '.',
  outputDir: 'test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  // One more than a small machine has cores, as many tests wait for a clock or a slow link.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { actionTimeout: 20_000, launchOptions: shellOptions },
  reporter: 'list',
  projects: [
    { name: 'chromium', testMatch: /end2end\/[^/]+\.spec\.js$/, use: phone },
    // Some faults show only with a wait between page and server, and some only with none.
    {
      name: 'fast-link',
      testMatch: /end2end\/(online|online-slips|online-keys|people|tournament)\.spec\.js$/,
      use: { ...phone, roundTripMs: 0 },
    },
    // Only the whole browser downloads all that a player's would, such as the icon.
    {
      name: 'release',
      testDir: 'release',
      use: { ...phone, launchOptions: { ...chromiumOptions, args: shellOptions.args } },
    },
    { name: 'downloads', testDir: 'all', testMatch: 'downloads.spec.js', use: phone },
    { name: 'engines', testDir: 'all', testMatch: 'engines*.spec.js', workers: 1, use: { hasTouch: true } },
    // Orca allows one instance for each user.
    { name: 'orca', testDir: 'all', testMatch: 'orca*.spec.js', workers: 1, timeout: 180_000 },
  ],
});
