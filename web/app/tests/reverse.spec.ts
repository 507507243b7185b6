import type { Page } from "@playwright/test";
import {
  download,
  expect,
  expectAccessible,
  openFile,
  PHONE,
  puzzles,
  sharedLink,
  test,
  writeFile,
} from "./support";

const EXAMPLE = "./#/play/reverse?stack=2,3,4,5,1,6,7,8,9";

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const bars = (page: Page) => page.getByRole("group", { name: "The numbers" }).getByRole("button");
const expectOrder = (page: Page, order: string) => expect(bars(page)).toHaveText(order.split(" "));

function saveOf(start: number[], moves: number[]) {
  const fields = { kind: "reverse", start, moves, undone: [] };
  return JSON.stringify({ format: "puzzles-save", version: 1, ...fields });
}

test("a round is won by keyboard alone, and scored", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto(EXAMPLE);
  await expectOrder(page, "2 3 4 5 1 6 7 8 9");
  await page.keyboard.type("12\n");
  await expect(page.getByText("That costs no move.")).toBeVisible();
  await page.keyboard.press("h");
  await expect(page.getByText("Hint: reverse 4 to")).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expectOrder(page, "5 4 3 2 1 6 7 8 9");
  await page.keyboard.press("ArrowRight");
  await expect(button(page, "Reverse 5, up to number 1")).toBeFocused();
  await page.keyboard.press("Enter");

  await expect(page.getByText("You won in 2 moves!")).toBeVisible();
  await expect(page.getByLabel("Scores")).toHaveText("You2Algorithm2Heuristic2Optimum2");
  await expect(page.getByText("Nobody could do better.")).toBeVisible();
  await expect(button(page, "Play again")).toBeFocused();
  await expectAccessible(page);
  await page.keyboard.press("a");
  await expectOrder(page, "2 3 4 5 1 6 7 8 9");
  expect(fetched.filter((url) => /cube.*\.(wasm|bin)/.test(url))).toEqual([]);
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true, reducedMotion: "no-preference" });

  test("a touch flips, and a reload keeps the round with its redo", async ({ page }) => {
    await page.goto("./#/play/reverse");
    await expect(bars(page)).toHaveCount(9);
    const dealt = await bars(page).allTextContents();
    await page.reload();
    await expect(bars(page)).toHaveText(dealt);
    await bars(page).last().tap();
    await expect(bars(page)).toHaveText(dealt.toReversed());
    await button(page, "Undo").tap();
    await page.reload();
    await button(page, "Redo").tap();
    await expect(bars(page)).toHaveText(dealt.toReversed());
  });
});

test("giving up shows the optimum, and another size can be dealt", async ({ page }) => {
  await page.goto(EXAMPLE);
  await expectOrder(page, "2 3 4 5 1 6 7 8 9");
  await button(page, "Give up").click();
  await expect(page.getByText("The optimum: 4, 5.")).toBeVisible();
  await button(page, "Change the size").click();
  await page.getByLabel("How many numbers").fill("10001");
  await button(page, "Deal").click();
  await expect(page.getByLabel("How many numbers")).toHaveAccessibleDescription(/10000/);
  await page.getByLabel("How many numbers").fill("4");
  await button(page, "Deal").click();
  await expect(bars(page)).toHaveCount(4);
});

test("a link shares the round, and never replaces one unasked", async ({ page }) => {
  await page.goto("./#/play/reverse?stack=3,1,2&moves=2");
  await expectOrder(page, "1 3 2");
  expect(await sharedLink(page)).toMatch(/#\/play\/reverse\?stack=3,1,2&moves=2$/);
  for (const query of ["stack=1,1", "stack=2,1&moves=3", "stack=2,1&moves=1e0", "moves=2"]) {
    await page.goto(`./#/play/reverse?${query}`);
    await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
    await button(page, "Dismiss").click();
  }
  await page.goto(EXAMPLE);
  await button(page, "Cancel").click();
  await expectOrder(page, "1 3 2");
});

test("a save passes both ways between the page and the terminal", async ({ page }) => {
  await page.goto("./#/play/reverse");
  writeFile("damaged.SAV", saveOf([2, 1], [3]));
  puzzles(["reverse", "play", "234516789"], "3\n4\nundo\nsave round\n");
  await openFile(page, test.info().outputPath("round.SAV"));
  await expectOrder(page, "4 3 2 5 1 6 7 8 9");
  await openFile(page, test.info().outputPath("damaged.SAV"));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await button(page, "Redo").click();
  const { path } = await download(button(page, "Save the game"));
  expect(puzzles(["reverse", "play", "--restore", path])).toContain("5 2 3 4 1 6 7 8 9");
});

test("the largest stack is played, and a round that is too long is refused", async ({ page }) => {
  const descending = Array.from({ length: 10_000 }, (_, place) => 10_000 - place);
  await page.goto("./#/play/reverse");
  await openFile(page, writeFile("long.SAV", saveOf([3, 1, 2], Array(50_001).fill(2))));
  await expect(page.getByRole("alert")).toContainText("50,001 flips");
  await openFile(page, writeFile("large.SAV", saveOf(descending, [])));
  await expect(bars(page).first()).toHaveText("10000");
  expect(await bars(page).count()).toBeLessThan(100);
  await button(page, "Hint").click();
  await expect(bars(page).last()).toBeInViewport();
  await bars(page).last().click();
  await expect(page.getByText("You won in 1 move!")).toBeVisible();
});

test("the bars leave no band of the page unpainted", async ({ page }) => {
  await page.goto("./#/play/reverse?stack=8,3,9,2,1,7,4,6,5");
  await expectOrder(page, "8 3 9 2 1 7 4 6 5");
  const marginColours = await page.evaluate(
    async (png) => {
      const picture = await createImageBitmap(
        await (await fetch(`data:image/png;base64,${png}`)).blob(),
      );
      const context = new OffscreenCanvas(1, picture.height).getContext("2d");
      context.drawImage(picture, 0, 0);
      return new Set(new Uint32Array(context.getImageData(0, 0, 1, picture.height).data.buffer))
        .size;
    },
    (await page.screenshot()).toString("base64"),
  );
  expect(marginColours).toBe(1);
});
