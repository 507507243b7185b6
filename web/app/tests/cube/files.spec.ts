import {
  download,
  expect,
  openFile,
  puzzles,
  resavedByCubeGame,
  test,
  withoutWebGL,
  writeFile,
} from "../support";
import { after, button, expectStickers, HARD, openPlay, pressAll, SOLVED_POCKET } from "./helpers";

test.beforeEach(({ page }) => withoutWebGL(page));

test("a .SAV goes to the terminal and back, with its colours and the moves to redo", async ({
  page,
}) => {
  const start = after("y", HARD);
  await openPlay(page, `stickers=${start}`);
  await pressAll(page, "rmufz");
  const { path, text } = await download(button(page, "Save the game"));
  // A file has face turns, for the cube as it was first held.
  expect(JSON.parse(text)).toMatchObject({ scheme: "WBRYGO", moves: "R R L' B", undone: "U" });

  await openFile(page, await resavedByCubeGame(path, "py"));
  await button(page, "Open the file").click();
  await expectStickers(page, after("R R L' B U", start));
  await pressAll(page, "zzzzz");
  await expectStickers(page, start);
});

test("a 2x2x2 keeps its real colours through the terminal", async ({ page }) => {
  await openPlay(page);
  await pressAll(page, "2ldb");
  const { path } = await download(button(page, "Save the game"));
  await pressAll(page, "zzz3");
  await openFile(page, await resavedByCubeGame(path));
  await expectStickers(page, after("L D B", SOLVED_POCKET));
});

test("the terminal's .SOL is followed with Redo, and the terminal reads the one written", async ({
  page,
}) => {
  const moves = puzzles(["cube", "solve", HARD, "--sol", "hard"]).trim().split(" ");
  await openPlay(page, `stickers=${HARD}`);
  await openFile(page, test.info().outputPath("hard.SOL"));
  await expect(page.getByRole("status").last()).toContainText("The file solves your cube");
  await pressAll(page, "y".repeat(moves.length));
  await expect(page.getByText(`Solved in ${moves.length} moves`)).toBeVisible();

  const { path } = await download(button(page, "Write the moves to a .SOL file"));
  expect(JSON.parse(puzzles(["cube", "apply", "--sol", path, "--on", HARD, "--json"])).solved).toBe(
    true,
  );
});

test("a .SOL for another cube sets that cube up", async ({ page }) => {
  puzzles(["cube", "solve", "R U F", "--size", "2", "--sol", "pocket"]);
  await openPlay(page);
  await openFile(page, test.info().outputPath("pocket.SOL"));
  await expectStickers(page, after("R U F", SOLVED_POCKET));
  await page.keyboard.press("n");
  await button(page, "Cancel").click();
  await expectStickers(page, after("R U F", SOLVED_POCKET));
});

test("a bad file gets a message and leaves the game as it was", async ({ page }) => {
  await openPlay(page);
  await pressAll(page, "ru");
  const { text } = await download(button(page, "Save the game"));
  for (const [name, content, fault] of [
    ["short.SAV", text.slice(0, -20), "short.SAV cannot be opened"],
    ["wrong.SAV", text.replace("R U", "R Q"), "move 2 is not a face turn"],
    ["wrong.SOL", "Turn top face half\nTurn it over\n", /line 2/i],
  ] as const) {
    await openFile(page, writeFile(name, content));
    await expect(page.getByRole("alert")).toContainText(fault);
    await expectStickers(page, after("R U"));
  }
});
