import {
  expect,
  expectAccessible,
  openFile,
  sharedLink,
  test,
  writeFile,
  withoutWebGL,
} from "./support";
import { button, expectMovesSolve, scrambled } from "./support/cubes";

test.beforeEach(({ page }) => withoutWebGL(page));

test.describe("with its service worker", () => {
  test.use({ serviceWorkers: "allow" });

  test("every page and the solver work offline after one visit", async ({ page, context }) => {
    await page.goto("./#/play/reverse");
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    await context.setOffline(true);
    await page.reload();
    for (const link of await page.getByRole("navigation").getByRole("link").all()) {
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
      await expect(button(page, "Share a link")).toBeVisible();
    }
    const stickers = scrambled(3);
    await page.goto(`./#/?stickers=${stickers}`);
    await button(page, "Solve it").click();
    await expectMovesSolve(page, stickers);
  });
});

test("settings are obeyed and kept", async ({ page }) => {
  await page.goto(`./#/?stickers=${scrambled(3, "U")}`);
  const sticker = button(page, "front sticker 1: red");
  await expect(sticker).toHaveText("");
  await expect(page.locator("html")).toHaveAttribute("data-motion", "reduced");
  await button(page, "Settings").click();
  await expectAccessible(page);
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("switch", { name: "Letters on the colours" }).check();
  await page.keyboard.press("Escape");
  await expect(button(page, "Settings")).toBeFocused();
  await page.reload();
  await expect(sticker).toHaveText("R");
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(18, 17, 24)");
});

test("a damaged store gets a message, and so does one that refuses", async ({ page }) => {
  await page.addInitScript(() => {
    localStorage.setItem("puzzles.solve", "stickers=WW");
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await page.goto("./");
  await expect(page.getByRole("alert")).toContainText("is damaged");
  await button(page, "Tap the colours in").click();
  await expect(page.getByRole("alert")).toContainText("This browser is keeping nothing");
  await expect(page.getByText("48 stickers to go")).toBeVisible();
});

test("another puzzle's save goes to its own page", async ({ page }) => {
  const save = {
    format: "puzzles-save",
    version: 1,
    kind: "reverse",
    start: [3, 1, 2],
    moves: [],
    undone: [],
  };
  await page.goto("./");
  await openFile(page, writeFile("reverse.SAV", JSON.stringify(save)));
  await expect(page).toHaveTitle(/REVERSE/);
  expect(await sharedLink(page)).toContain("stack=3,1,2");
});

test("an unknown page, and one that fails to load, get a message", async ({ page }) => {
  await page.goto("./#/nowhere");
  await expect(page.getByRole("alert")).toContainText("not a page here");
  await page.route("**/*.js", (route) => route.abort());
  await page.getByRole("link", { name: "Explore" }).click();
  await expect(page.getByRole("alert")).toContainText("This page cannot be shown");
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(button(page, "Share a link")).toBeVisible();
});
