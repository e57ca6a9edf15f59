import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  outputDir: "build/test-results",
  fullyParallel: true,
  workers: 2,
  // Real browsers on a busy machine. A test that needs its second try is reported as flaky.
  retries: 1,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  forbidOnly: true,
  reporter: "list",
});
