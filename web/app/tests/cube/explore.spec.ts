import type { Page } from "@playwright/test";
import {
  download,
  expect,
  expectAccessible,
  openFile,
  puzzles,
  sharedLink,
  test,
  withoutWebGL,
  writeFile,
} from "../support";
import {
  after,
  button,
  description,
  expectStickers,
  HARD,
  pressAll,
  SOLVED,
  SOLVED_POCKET,
} from "./helpers";

test.beforeEach(({ page }) => withoutWebGL(page));

const SCRAMBLE = "R U2 F' L D B2 R'";

const field = (page: Page) => page.getByRole("textbox", { name: "Scramble or stickers" });
const listed = (page: Page) =>
  page.getByRole("region", { name: "Solutions" }).getByRole("listitem");
const listedMoves = async (page: Page) =>
  (await listed(page).allInnerTexts()).map((text) => text.trim().split("\n").at(-1));

async function open(page: Page, fields: Record<string, string> = {}) {
  await page.goto(`./#/explore?${new URLSearchParams(fields)}`);
  await expect(field(page)).toHaveValue(fields.cube ?? "");
}

async function search(page: Page) {
  await button(page, "Search").press("Enter");
  await expect(listed(page).first()).toBeVisible();
  await expect(button(page, "Stop")).toBeHidden();
}

test("a goal gets the terminal's solutions, which can be stepped through, copied and reloaded", async ({
  page,
  context,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page);
  await field(page).fill(SCRAMBLE);
  await expectStickers(page, after(SCRAMBLE));
  await page.getByLabel("Goal", { exact: true }).selectOption("Cross");
  await page.getByLabel("On the face").selectOption("Red");
  await page.getByLabel("Solutions", { exact: true }).last().selectOption("5");
  await expectAccessible(page);
  await search(page);

  const expected = puzzles(["cube", "solve", SCRAMBLE, "--goal", "cross:red", "--count", "5"])
    .trim()
    .split("\n");
  expect(await listedMoves(page)).toEqual(expected);
  await expect(listed(page).first()).toContainText(
    `${expected[0].split(" ").length} moves Proved shortest red`,
  );

  await listed(page).nth(1).getByRole("button").press("Enter");
  await pressAll(page, ["ArrowRight", "ArrowRight", "ArrowRight", "ArrowLeft"]);
  const shown = after(`${SCRAMBLE} ${expected[1].split(" ").slice(0, 2).join(" ")}`);
  await expectStickers(page, shown);
  await expectAccessible(page);
  await page.reload();
  await expectStickers(page, shown);
  await button(page, "Copy").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(expected[1]);
});

test("the moves and the metric are obeyed, and the terminal reads the .SOL", async ({ page }) => {
  const scramble = "R2 U R U R' U' R' U' R' U R'";
  await open(page, { cube: scramble, count: "1" });
  await page.getByRole("radio", { name: "M U" }).check();
  await page.getByLabel("Count length in").selectOption("Slice turns");
  await page.getByRole("switch", { name: "Prove them shortest" }).check();
  await search(page);
  await expect(listed(page)).toHaveText(["7 moves Proved shortest M2 U M U2 M' U M2"]);
  await page.keyboard.press("End");
  await expectStickers(page, SOLVED);

  const { path } = await download(button(page, "Save as .SOL"));
  expect(
    JSON.parse(puzzles(["cube", "apply", "--sol", path, "--on", scramble, "--json"])).solved,
  ).toBe(true);
});

test("Tab, letters, Enter and the arrows are enough to search and to step", async ({ page }) => {
  await open(page);
  for (const [control, keys] of [
    [field(page), "R U"],
    [button(page, "Search"), ["Enter"]],
  ] as const) {
    while (!(await control.evaluate((it) => it === document.activeElement))) {
      await page.keyboard.press("Tab");
    }
    await pressAll(page, keys);
  }
  await expect(listed(page).first()).toHaveText("2 moves Proved shortest U' R'");
  await page.keyboard.press("ArrowRight");
  await expectStickers(page, after("R"));
});

test("a 2x2x2 is read from a scramble, from stickers and from a save", async ({ page }) => {
  await open(page, { cube: "L U F" });
  await page.getByRole("radio", { name: "2×2×2" }).check();
  await expectStickers(page, after("L U F", SOLVED_POCKET));
  await search(page);
  await expect(listed(page).first()).toContainText("3 moves Proved shortest");

  const stickers = after("R", SOLVED_POCKET);
  const save = { format: "puzzles-save", version: 1, kind: "cube_entry", stickers };
  await openFile(page, writeFile("entry.SAV", JSON.stringify(save)));
  await button(page, "Open the file").click();
  await expect(field(page)).toHaveValue(stickers);
  await expect(page.getByRole("radio", { name: "3×3×3" })).toBeDisabled();
});

test("faults are shown at their place, and an impossible cube has its repairs", async ({
  page,
}) => {
  await open(page);
  await field(page).fill("R U <b> F");
  await expect(page.locator("mark")).toHaveText("<");
  await expect(field(page)).toHaveAccessibleDescription(/character 5/);
  await expect(button(page, "Search")).toBeDisabled();

  const misread = `WW${HARD.slice(2)}`;
  await field(page).fill(misread);
  await expectStickers(page, misread);
  await expect(field(page)).toHaveAccessibleDescription(/too many are 'W'/);
  expect(await description(page)).toContain("Top: white, marked white");
  await expectAccessible(page);
  await page.getByRole("group", { name: "Repairs" }).getByRole("button").first().click();
  await expect(field(page)).toHaveValue(HARD);

  for (const [moves, fault] of [
    ["R U", "cannot solve this cube"],
    ["R Q", '"Q" is not a move'],
  ]) {
    await page.getByRole("radio", { name: "Cube and goal" }).check();
    await page.getByLabel("Moves allowed").fill(moves);
    await button(page, "Search").click();
    await expect(page.getByRole("alert")).toContainText(fault);
  }
});

test("a long search leaves the page responsive, and a stop keeps what was found", async ({
  page,
}) => {
  await open(page, { cube: HARD, optimal: "yes" });
  await button(page, "Search").click();
  await expect(page.getByRole("heading", { name: "3 solutions so far" })).toBeVisible();
  await expect(page.getByRole("progressbar")).toHaveAccessibleName(/Searched \d|table/);

  const longestPause = await page.evaluate(async () => {
    let longest = 0;
    for (let tick = 0; tick < 50; tick++) {
      const start = performance.now();
      await new Promise((resolve) => setTimeout(resolve, 20));
      longest = Math.max(longest, performance.now() - start);
    }
    return longest;
  });
  expect(longestPause).toBeLessThan(500);
  const [best] = await listedMoves(page);
  await button(page, "Next move").click();
  await expectStickers(page, after(best.split(" ")[0], HARD));

  await button(page, "Stop").press("Enter");
  await expect(page.getByRole("region", { name: "Solutions" })).toBeFocused();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.reload();
  await expect(page.getByText("Stopped.")).toBeVisible();
  await expect(listed(page).first()).toContainText("Not proved shortest");
  expect(after((await listedMoves(page))[0], HARD)).toBe(SOLVED);
});

test("a link has the whole question, and a bad one changes nothing", async ({ page }) => {
  const fields = {
    cube: SCRAMBLE,
    goal: "eo",
    face: "any",
    moves: "R U F",
    metric: "qtm",
    count: "10",
    optimal: "yes",
  };
  await open(page, fields);
  await expect(page.getByLabel("Count length in")).toHaveValue("Quarter turns");
  const link = await sharedLink(page);
  expect(Object.fromEntries(new URLSearchParams(link.split("?")[1]))).toEqual(fields);

  await field(page).fill("F");
  for (const [query, fault] of [
    ["cube=R+Q", "'Q' at character 3"],
    ["cube=R&metric=fast", "metric is “fast”"],
    ["cube=R&face=red", "no goal"],
    ["goal=cross", "no cube"],
    ["cube=R+U&moves=Q", '"Q" is not a move'],
    ["cube=R&size=2&goal=cross", "for the 3x3x3"],
    ["cube=R&goal=htr&face=red", "not a part of this goal"],
  ]) {
    await page.goto(`./#/explore?${query}`);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(field(page)).toHaveValue("F");
  }
  await page.goto(link);
  await button(page, "Open the link").click();
  await expect(field(page)).toHaveValue(SCRAMBLE);
});
