import { readFileSync } from "node:fs";
import {
  download,
  expect,
  expectAccessible,
  openFile,
  puzzles,
  resavedByCubeGame,
  sharedLink,
  test,
  writeFile,
  withoutWebGL,
} from "./support";
import { button, expectLinkedCube, expectMovesSolve, SCRAMBLE, scrambled } from "./support/cubes";

test.beforeEach(({ page }) => withoutWebGL(page));

async function solve(page, stickers, method?) {
  await page.goto(`./#/?stickers=${stickers}`);
  if (method) await page.getByRole("radio", { name: method }).check();
  await button(page, "Solve it").click();
}

async function expectStepsSolve(page, stickers) {
  const { path, text } = await download(button(page, "Save the steps"));
  const after = JSON.parse(puzzles(["cube", "apply", "--sol", path, "--on", stickers, "--json"]));
  expect(after.solved).toBe(true);
  return text;
}

test("the beginner's method has stages, and goes on after a reload or by link", async ({
  page,
}) => {
  const stickers = scrambled(3);
  await solve(page, stickers, "Beginner's");
  await button(page, "Stage 3: middle edges").click();
  await button(page, "Next move").click();
  await expect(page.getByText("Hold it with yellow on top")).toBeVisible();
  const counter = await page.getByText(/^Move \d+ of/).innerText();
  const link = await sharedLink(page);

  await page.reload();
  await expect(page.getByText(counter)).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await page.goto(link);
  await expect(page.getByText(counter)).toBeVisible();
  await expect(page.getByRole("heading", { name: "middle edges" })).toBeVisible();
  await expectAccessible(page);
  expect(await expectStepsSolve(page, stickers)).toContain("## Stage 7: corner twists");
});

test("CFOP takes over from the moves already made", async ({ page }) => {
  const stickers = scrambled(3);
  await solve(page, stickers);
  const first = await page
    .getByRole("group", { name: "Moves" })
    .getByRole("button")
    .first()
    .innerText();
  await button(page, "Next move").click();
  await page.getByRole("radio", { name: "CFOP" }).click();
  await button(page, "From here").click();
  await expect(button(page, "Stage 4: PLL")).toBeVisible();
  await expectMovesSolve(page, scrambled(3, `${SCRAMBLE} ${first}`));
});

test("the place in a solution outlasts the editor and its own file", async ({ page }) => {
  const stickers = scrambled(3);
  await solve(page, stickers, "Beginner's");
  await button(page, "Stage 3: middle edges").click();
  const counter = page.getByText(await page.getByText(/^Move \d+ of/).innerText());
  const repaint = async () => {
    const sticker = await button(page, "front sticker 1:").getAttribute("aria-label");
    await button(page, `Paint ${sticker.split(": ")[1]}`).click();
  };

  await button(page, "Edit the colours").click();
  await expect(page.getByRole("radio", { name: /^Now, after \d+ moves/ })).toBeChecked();
  await expect(page.getByText("with yellow above it")).toBeVisible();
  await repaint();
  await button(page, "Clear the sticker").click();
  await expect(page.getByText("The blank stickers follow")).toBeVisible();
  await expect(page.getByRole("radio", { name: "At the start" })).toBeDisabled();
  await button(page, "Undo").click();
  await page.getByRole("radio", { name: "At the start" }).check();
  await repaint();
  await button(page, "Clear the sticker").click();
  await button(page, "Cancel").click();
  await button(page, "Solve it").click();
  await expect(counter).toBeVisible();

  await openFile(page, (await download(button(page, "Save the steps"))).path);
  puzzles(["cube", "solve", stickers, "--sol", "short"]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await openFile(page, test.info().outputPath("short.SOL"));
  await button(page, "Cancel").click();
  await expect(counter).toBeVisible();

  await button(page, "Edit the colours").click();
  await page.getByRole("radio", { name: "CFOP" }).check();
  await button(page, "Solve it").click();
  await button(page, "From the start").click();
  await expect(page.getByText("Move 1 of")).toBeVisible();
  await expectLinkedCube(page, stickers);
});

test("a clicked control leaves the keys to the player, unlike one reached by Tab", async ({
  page,
}) => {
  await solve(page, scrambled(3));
  await expect(page.getByText("as if you looked straight at that face")).toBeVisible();
  const beginner = page.getByRole("radio", { name: "Beginner's" });
  await beginner.click();
  await expect(button(page, "Stage 3: middle edges")).toBeVisible();
  await page.keyboard.press("ArrowRight");
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await expect(beginner).toBeChecked();

  await button(page, "Next move").click();
  await page.keyboard.press("Space");
  await expect(button(page, "Pause")).toBeVisible();
  for (const key of ["Home", "Shift+Tab", "Tab", "Space"]) await page.keyboard.press(key);
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await expect(button(page, /^Play$/)).toBeVisible();
});

test("a solution plays by itself on the 3D cube, and pauses", async ({ context }) => {
  const page = await context.newPage();
  await page.clock.install();
  await page.goto(`./#/?stickers=${scrambled(3, "R U F")}&moves=F' U' R'`);
  await expect(button(page, "Look from behind")).toBeVisible();
  await page.getByRole("radio", { name: "Slow" }).check();
  await button(page, /^Play$/).click();
  await page.clock.runFor(4500);
  await button(page, "Pause").click();
  await page.clock.runFor(9000);
  await expect(page.getByRole("heading", { name: "Turn top face counterclockwise" })).toBeVisible();
  await page.getByRole("radio", { name: "Fast" }).check();
  await button(page, /^Play$/).click();
  await expect(page.getByRole("heading", { name: "Your cube is solved" })).toBeVisible();
});

for (const size of [3, 2]) {
  test(`a .SOL file of size ${size} passes both ways, in its own colours`, async ({ page }) => {
    const stickers = scrambled(size, "R U2 F' R U' F2", "YRBWOG");
    const path = test.info().outputPath("terminal.SOL");
    puzzles(["cube", "solve", stickers, "--sol", path]);
    await page.goto("./");
    await openFile(page, path);
    await expectLinkedCube(page, stickers);
    expect(await expectStepsSolve(page, stickers)).toBe(readFileSync(path, "utf8"));
  });
}

test(".SAV files pass both ways, as an entry and as a game", async ({ page }) => {
  const unfinished = scrambled(3).replace(/.{4}$/, "????").replace(/^.{4}/, "????");
  await page.goto(`./#/?stickers=${unfinished}`);
  await expect(button(page, "Change centres")).toBeVisible();
  const { path } = await download(button(page, "Save the cube"));
  const entry = await resavedByCubeGame(path);
  expect(JSON.parse(readFileSync(entry, "utf8"))).toMatchObject({ stickers: unfinished });

  const start = scrambled(3, "R", "URFDLB");
  const game = {
    format: "puzzles-save",
    version: 1,
    kind: "cube",
    scheme: "WRGYOB",
    start,
    moves: "U",
    undone: "",
  };
  await openFile(page, writeFile("game.SAV", JSON.stringify(game)));
  await button(page, "Replace").click();
  await expectLinkedCube(page, scrambled(3, "R U"));
  await openFile(page, entry);
  await button(page, "Replace").click();
  await expectLinkedCube(page, unfinished);
});

test("bad links and files, and a declined link, leave the cube alone", async ({ page }) => {
  const stickers = scrambled(3);
  await page.goto(`./#/?stickers=${stickers}`);
  await expect(button(page, "Solve it")).toBeVisible();
  for (const [query, message] of [
    ["stickers=WRG", "Found 3 stickers"],
    ["stickers=W<b>", "Sticker 2 is “<”"],
    ["cube=1", "no field “cube”"],
    [`stickers=${stickers}&moves=R`, "do not solve its cube"],
    [`stickers=${stickers}&method=magic`, "The method must be one of"],
    [`stickers=${scrambled(3, "R")}&moves=R'&done=2`, "from 0 to 1"],
  ]) {
    await page.goto(`./#/?${query}`);
    await expect(page.getByRole("alert")).toContainText(message);
  }
  for (const [name, content, message] of [
    ["notes.SAV", "Hello", "notes.SAV cannot be opened"],
    ["steps.SOL", "Turn top face half\nJump", /line 2/i],
    ["huge.SAV", " ".repeat(5 << 20), "too large"],
  ]) {
    await openFile(page, writeFile(name, content));
    await expect(page.getByRole("alert")).toContainText(message);
  }
  await openFile(page, writeFile("other.SOL", "Turn top face half\n"));
  await button(page, "Cancel").click();
  await page.goto(`./#/?stickers=${scrambled(3, "R")}`);
  await button(page, "Cancel").click();
  await expectLinkedCube(page, stickers);
});
