import { defineConfig } from "@playwright/test";
import { launchOptions } from "../chromium.js";

const port = process.env.PORT ?? "5180";
const folder = `test-results/${port}`;
// The tests run in a subfolder of the host, since the site must work in any.
const url = `http://127.0.0.1:${port}/app/`;

export default defineConfig({
  testDir: "tests",
  outputDir: `${folder}/output`,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions,
  },
  webServer: {
    command: [
      `vite build --outDir ${folder}/site --emptyOutDir --logLevel warn`,
      `vite preview --outDir ${folder}/site --base /app/ --host 127.0.0.1 --port ${port} --strictPort`,
    ].join(" && "),
    url,
    timeout: 180_000,
  },
});
