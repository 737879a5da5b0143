import { defineConfig } from '@playwright/test';
import { launchOptions } from './test/support/chromium.ts';

export default defineConfig({
  testDir: 'test',
  testIgnore: 'in-process/**',
  outputDir: 'test-results/tests',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'list',
  // Only there to end a hang: speed belongs in the benchmark.
  timeout: 300_000,
  expect: { timeout: 60_000 },
  use: {
    launchOptions: launchOptions(),
    actionTimeout: 60_000,
    viewport: { width: 1280, height: 800 },
    locale: 'en-GB',
    // Only the offline tests need one, and filling its cache would slow all the others.
    serviceWorkers: 'block',
    contextOptions: { reducedMotion: 'reduce' },
  },
});
