import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './support/chromium.js';

export default defineConfig({
  testDir: '.',
  outputDir: 'test-results',
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  use: { actionTimeout: 20_000 },
  reporter: 'list',
  projects: [
    {
      name: 'chromium',
      testMatch: /end2end\/[^/]+\.spec\.js$/,
      // Making the offline copy takes longer than most tests, so only the files that are about it allow it.
      use: {
        launchOptions: chromiumOptions,
        viewport: { width: 360, height: 640 },
        hasTouch: true,
        serviceWorkers: 'block',
      },
    },
    {
      name: 'engines',
      testDir: 'all',
      testMatch: 'engines*.spec.js',
      workers: 1,
      use: { launchOptions: chromiumOptions, hasTouch: true },
    },
    {
      name: 'install',
      testDir: 'all',
      testMatch: 'install.spec.js',
      timeout: 900_000,
      use: { launchOptions: chromiumOptions },
    },
    // Orca allows one instance for each user.
    {
      name: 'orca',
      testDir: 'all',
      testMatch: 'orca*.spec.js',
      workers: 1,
      timeout: 180_000,
      use: { launchOptions: chromiumOptions },
    },
  ],
});
