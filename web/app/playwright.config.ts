import { defineConfig } from "@playwright/test";

const port = process.env.PORT ?? "5180";
// Each port has its own folders, so that several runs can share a checkout.
const folder = `test-results/${port}`;
// The tests run in a subfolder of the host, since the site must work in any.
const url = `http://127.0.0.1:${port}/app/`;

export default defineConfig({
  testDir: "tests",
  outputDir: `${folder}/output`,
  workers: 1,
  timeout: 60_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    baseURL: url,
    viewport: { width: 1280, height: 800 },
    reducedMotion: "reduce",
    serviceWorkers: "block",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
      args: [
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-quic",
        "--disable-sync",
        "--no-first-run",
        "--use-angle=swiftshader",
        "--enable-unsafe-swiftshader",
      ],
    },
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
