import { expect, expectAccessible, sharedLink, test, withoutWebGL } from "../support";
import {
  after,
  button,
  expectStickers,
  HARD,
  openPlay,
  pressAll,
  shownStickers,
  SOLVED,
  SOLVED_POCKET,
} from "./helpers";

test.beforeEach(({ page }) => withoutWebGL(page));

test("the terminal's keys turn, undo and redo, and a reload keeps both sizes", async ({ page }) => {
  await openPlay(page);
  await pressAll(page, [
    ..."urfdlbUm",
    "t",
    "Shift+R",
    "ArrowLeft",
    "ArrowRight",
    "ArrowUp",
    "ArrowDown",
    "Home",
    "End",
  ]);
  const moves = "U R F D L B U' M Rw' L R U D";
  await expectStickers(page, after(`${moves} F B`));
  await pressAll(page, ["z", "Delete", "Backspace", "y", ..."2lm"]);
  await expectStickers(page, after("L", SOLVED_POCKET));

  await page.reload();
  await expectStickers(page, after("L", SOLVED_POCKET));
  await page.keyboard.press("3");
  await expectStickers(page, after(moves));
  await pressAll(page, ["Insert", "y", "y"]);
  await expectStickers(page, after(`${moves} F B`));

  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Turn the middle layer");
  await expectAccessible(page);
});

test("buttons make any move, and a reset asks before it loses them", async ({ page }) => {
  await openPlay(page);
  await button(page, /^F':/).click();
  await page.getByRole("radio", { name: "Two layers" }).check();
  await button(page, /^Uw:/).click();
  await page.getByRole("radio", { name: "Others" }).check();
  await button(page, /^S:/).click();
  await button(page, /^y':/).click();
  await button(page, "Undo").click();
  await expectStickers(page, after("F' Uw S"));
  await button(page, "Redo").click();

  await button(page, "Reset").click();
  await button(page, "Cancel").click();
  await expectStickers(page, after("F' Uw S y'"));
  await page.keyboard.press("n");
  await page.getByRole("dialog").getByRole("button", { name: "Reset" }).press("Enter");
  await expectStickers(page, SOLVED);
});

for (const [size, detour, longest] of [
  ["3", "mr", 20],
  ["2", "lb", 11],
] as const) {
  test(`following the hints solves a scrambled cube of size ${size}, each being nearer`, async ({
    page,
  }) => {
    await openPlay(page);
    await pressAll(page, [size, "x"]);
    await expect(button(page, "Hint")).toBeEnabled();
    async function hint() {
      await page.keyboard.press("h");
      return Number((await page.getByText(/from here/).textContent()).match(/\d+/));
    }
    await hint();
    await pressAll(page, detour);

    let [left, made] = [longest + 1, detour.length];
    while (left > 1) {
      const before = left;
      left = await hint();
      expect(left).toBeLessThan(before);
      await button(page, /^Make/).dispatchEvent("click");
      made += 1;
    }
    await expect(page.getByRole("status")).toHaveText(`Solved in ${made} moves`);
    expect(await shownStickers(page)).toMatch(/^((.)\2+){6}$/);
  });
}

test("a hint for a half turn stays until both halves are made", async ({ page }) => {
  await openPlay(page, `stickers=${after("U R2")}`);
  await button(page, "Hint").click();
  await expect(button(page, "Make R2")).toBeVisible();
  await page.keyboard.press("r");
  await expect(button(page, "Make R")).toBeVisible();
  await pressAll(page, "rU");
  await expect(page.getByRole("status")).toHaveText("Solved in 3 moves");
  await expectAccessible(page);
});

test("a link shares the position, asks before it replaces a game, and may be bad", async ({
  page,
}) => {
  await openPlay(page);
  await pressAll(page, "rm");
  const link = await sharedLink(page);
  await page.keyboard.press("f");

  for (const [query, fault] of [
    ["stickers=WWW", "3 stickers"],
    [`stickers=W${HARD.slice(0, -1)}`, /colours|centres/],
    [`stickers=${HARD}&lesson=<b>roux`, "no lesson “<b>roux”"],
    [`stickers=${SOLVED_POCKET}&lesson=cfop`, "3x3x3"],
    ["lesson=cfop", "no stickers"],
  ] as const) {
    await openPlay(page, query);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expectStickers(page, after("R M F"));
  }

  await page.goto(link);
  await button(page, "Cancel").click();
  await expectStickers(page, after("R M F"));
  await expect(page).toHaveURL(/cube$/);
  await page.goto(link);
  await button(page, "Open the link").click();
  await expectStickers(page, after("R M"));
});

test("a damaged store gets a message and a solved cube", async ({ page }) => {
  const stored = JSON.stringify({ start: HARD, played: "R Q", undone: "" });
  await page.addInitScript((text) => localStorage.setItem("puzzles.cube.game3", text), stored);
  await openPlay(page);
  await expect(page.getByRole("alert")).toContainText("'Q' at character 3 is not a move");
  await expectStickers(page, SOLVED);
});
