import { execFileSync, spawn } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";

export { expect };

const PUZZLES =
  process.env.PUZZLES ?? resolve(import.meta.dirname, "../../../../target/debug/puzzles");

export const PHONE = { width: 360, height: 740 };

/** Fails any test in which the page throws, or asks another host for anything. */
export const test = base.extend({
  context: async ({ context, baseURL }, use) => {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("request", (request) => {
      const url = request.url();
      if (/^https?:/.test(url) && !url.startsWith(String(baseURL))) faults.push(`fetched ${url}`);
    });
    await use(context);
    expect(faults).toEqual([]);
  },
});

/** Also makes a test several times faster, since Chromium draws 3D in software here. */
export async function withoutWebGL(page: Page) {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, options) {
      return kind.startsWith("webgl") ? null : getContext.call(this, kind, options);
    };
  });
}

/** Checks the page as it stands with axe, light on a desktop and dark on a phone. */
export async function expectAccessible(page: Page) {
  const viewport = page.viewportSize() ?? PHONE;
  for (const [colorScheme, size] of [
    ["dark", PHONE],
    ["light", viewport],
  ] as const) {
    await page.setViewportSize(size);
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect(found, colorScheme).toEqual([]);
    const width = await page.evaluate(() => document.documentElement.scrollWidth);
    expect(width, "the page does not scroll sideways").toBeLessThanOrEqual(size.width);
  }
}

/** Runs the terminal's `puzzles` command, and gives what it prints. */
export function puzzles(args: string[], input = "") {
  return execFileSync(PUZZLES, args, {
    input,
    cwd: test.info().outputPath(),
    encoding: "utf8",
    stdio: "pipe",
    timeout: 30_000,
  });
}

/** Restores a save in the terminal's cube game, presses `keys`, and saves the result there. */
export async function resavedByCubeGame(path: string, keys = "") {
  const command = `stty cols 100 rows 30; exec "$PUZZLES" cube play --restore "$SAVE"`;
  const game = spawn("script", ["--quiet", "--command", command, "/dev/null"], {
    cwd: test.info().outputPath(),
    env: { ...process.env, PUZZLES, SAVE: path, TERM: "xterm-256color" },
  });
  const resaved = test.info().outputPath("resaved.SAV");
  try {
    let screen = "";
    game.stdout.on("data", (text) => (screen += text));
    await expect.poll(() => screen).toContain("Restored");
    game.stdin.write(`${keys}s\x15resaved\r`);
    await expect.poll(() => existsSync(resaved)).toBe(true);
  } finally {
    game.kill();
  }
  return resaved;
}

/** Writes a file in the test's own folder, where `puzzles` runs, and gives its path. */
export function writeFile(name: string, content: string | Uint8Array) {
  const path = test.info().outputPath(name);
  writeFileSync(path, content);
  return path;
}

/** Presses a button that asks for files, and chooses these. */
export async function chooseFiles(button: Locator, paths: string | string[]) {
  const chooser = button.page().waitForEvent("filechooser");
  await button.click();
  await (await chooser).setFiles(paths);
}

export async function openFile(page: Page, path: string) {
  await chooseFiles(page.getByRole("button", { name: "Open a file" }), path);
}

/** Presses a button that saves a file, and keeps the file in the test's own folder. */
export async function download(button: Locator) {
  const started = button.page().waitForEvent("download");
  await button.click();
  const file = await started;
  const path = test.info().outputPath(file.suggestedFilename());
  await file.saveAs(path);
  return { path, text: readFileSync(path, "utf8") };
}

/** The link that the Share button offers. */
export async function sharedLink(page: Page) {
  await page.getByRole("button", { name: "Share a link" }).click();
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.keyboard.press("Escape");
  return link;
}
