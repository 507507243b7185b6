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

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
const cell = (page: Page, number: number) => page.getByRole("button", { name: `Cell ${number},` });
const cells = (page: Page, name: RegExp) => page.getByRole("button", { name });
const players = (page: Page) => page.getByRole("list", { name: "Players" }).getByRole("listitem");

async function expectOwner(page: Page, number: number, owner: string) {
  await expect(cell(page, number)).toHaveAccessibleName(new RegExp(`, ${owner}`));
}

test("classic opens and replies, and undo and a reload keep the rounds", async ({ page }) => {
  const fetched: string[] = [];
  page.on("request", (request) => fetched.push(request.url()));
  await page.goto("./#/play/bridgit");
  await expect(page.getByText("Classic took 1.")).toBeVisible();
  await expect(button(page, "Undo")).toBeDisabled();
  await cell(page, 13).click();
  await expectOwner(page, 17, "down");
  await page.keyboard.type("17\n");
  await expect(page.getByRole("alert")).toContainText("17");
  await button(page, "Undo").click();
  await expectOwner(page, 13, "empty");
  await page.reload();
  await button(page, "Redo").click();
  await expectOwner(page, 17, "down");
  expect(fetched.filter((url) => /cube.*\.(wasm|bin)/.test(url))).toEqual([]);
});

test("the hints beat perfect by keyboard alone, and the win counts once", async ({ page }) => {
  await page.goto("./#/play/bridgit");
  await expect(page.getByText("Classic took 1.")).toBeVisible();
  await page.keyboard.press("n");
  await page.getByRole("radio", { name: "Opponent" }).press("ArrowLeft");
  await expect(page.getByText("Perfect can be beaten")).toBeVisible();
  await expect(page.getByRole("option", { name: "Classic" })).toBeDisabled();
  await page.getByLabel("Size", { exact: true }).fill("101");
  await page.keyboard.press("Enter");
  await expect(page.getByText("must be a whole number from 2 to 100")).toBeVisible();
  await expectAccessible(page);
  await page.getByLabel("Size", { exact: true }).fill("3");
  await page.keyboard.press("Enter");

  await page.keyboard.press("w");
  await expect(cells(page, /wins$/)).toHaveCount(13);
  await page.keyboard.press("ArrowLeft");
  await expect(cell(page, 6)).toBeFocused();
  await expectAccessible(page);
  const won = page.getByText("You win!");
  while (!(await won.isVisible())) {
    await page.keyboard.press("h");
    await expect(cells(page, /the best cell$/)).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(won.or(page.getByText("Perfect took"))).toBeVisible();
  }
  await expect(button(page, "Play again")).toBeFocused();
  await page.keyboard.type("zy");
  await page.reload();
  await expect(players(page)).toHaveText(["You 1 win", "Perfect 0 wins"]);
  await button(page, "Clear the tally").click();
  await button(page, "Clear").click();
  await expect(players(page).first()).toHaveText("You 0 wins");
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("two people play by touch, and the review shows where it was lost", async ({ page }) => {
    await page.goto("./#/play/bridgit?size=2&opponent=person");
    await expect(cells(page, /^Cell \d/)).toHaveCount(5);
    for (const number of [1, 4, 2, 5]) await cell(page, number).tap();
    await expect(players(page)).toHaveText(["Across 1 win", "Down 0 wins"]);
    await button(page, "Review").tap();
    await expect(page.getByText("Move 3: down threw the win away with 2")).toBeVisible();
    await expectOwner(page, 2, "empty, the mistake");
    await expect(cells(page, /the best cell$/)).toBeInViewport();
    await expectAccessible(page);
    await button(page, "Back to the game").tap();
    await expectOwner(page, 2, "down");
  });
});

test("a link shares the match, and never replaces one unasked", async ({ page }) => {
  for (const opponent of ["shannon", "easy"]) {
    await page.goto(`./#/play/bridgit?size=4&first=across&opponent=${opponent}&side=down`);
    await expect(page.getByText(`${opponent} took`)).toBeVisible();
  }
  const query = "size=4&first=down&down=2&moves=7,9&opponent=easy&side=down";
  await page.goto(`./#/play/bridgit?${query}`);
  await expectOwner(page, 9, "across");
  expect((await sharedLink(page)).split("?")[1]).toBe(query);
  for (const bad of ["size=1", "size=", "moves=1,1", "opponent=hard", "first=up", "side=left"]) {
    await page.goto(`./#/play/bridgit?${bad}`);
    await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
    await button(page, "Dismiss").click();
  }
  await page.goto("./#/play/bridgit?moves=7,9");
  await button(page, "Cancel").click();
  await expectOwner(page, 2, "down");

  await page.goto("./#/play/bridgit?moves=7,8");
  await button(page, "Open the link").click();
  await expect(page.getByText("Perfect took")).toBeVisible();
});

test("a save passes both ways between the page and the terminal", async ({ page }) => {
  await page.goto("./#/play/bridgit");
  puzzles(["bridgit", "play"], "13\n22\nundo\nsave match\n");
  await openFile(page, test.info().outputPath("match.SAV"));
  await expectOwner(page, 13, "across");
  await openFile(page, writeFile("other.SAV", "{}"));
  await expect(page.getByRole("alert")).toContainText("not a game saved by puzzles");
  await button(page, "Redo").click();
  const { path, text } = await download(button(page, "Save the game"));
  expect(JSON.parse(text)).toMatchObject({ moves: [1, 13, 17, 22, 26], opponent: "classic" });
  expect(puzzles(["bridgit", "play", "--restore", path], "undo\n")).toContain("cell 22");
});

test("the largest board is played close up, and seen whole", async ({ page }) => {
  await page.goto("./#/play/bridgit");
  const moves = Array.from({ length: 2000 }, (_, index) => 3 + 7 * index);
  const start = "size=100 down=- across=- to_move=down";
  const fields = { start, moves, undone: [], opponent: null };
  const text = JSON.stringify({ format: "puzzles-save", version: 1, kind: "bridgit", ...fields });
  await openFile(page, writeFile("large.SAV", text));
  await expect(cell(page, 9901)).toBeInViewport();
  await page.keyboard.type("19801\n");
  await expectOwner(page, 19801, "down");
  await expect(cell(page, 19801)).toBeInViewport();
  await button(page, "Show the whole board").click();
  await expect(cell(page, 19801)).toBeHidden();
  await page.getByRole("group", { name: "The board" }).click({ position: { x: 3, y: 3 } });
  await expect(cell(page, 1)).toBeInViewport();
});

test("a phone opens a board whole, and keeps the computer's move in sight", async ({ page }) => {
  await page.setViewportSize(PHONE);
  await page.goto("./#/play/bridgit?size=12&opponent=classic");
  await expect(page.getByText("Classic took 1.")).toBeVisible();
  const board = page.getByRole("group", { name: "The board" });
  await expect(board).toBeInViewport({ ratio: 1 });
  await board.click();
  await expect(button(page, "Show the whole board")).toBeVisible();

  await page.goto("./#/play/bridgit?size=40&opponent=classic");
  await expect(cell(page, 1)).toBeInViewport();
});
