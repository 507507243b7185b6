import type { Page } from "@playwright/test";
import { expect, expectAccessible, sharedLink, test, withoutWebGL } from "../support";
import {
  after,
  button,
  description,
  expectStickers,
  HARD,
  openPlay,
  pressAll,
  shownStickers,
} from "./helpers";

test.beforeEach(({ page }) => withoutWebGL(page));

/** The keys that make a move, as the list of keys gives them. */
function keysFor(move: string) {
  const letter = move.includes("'") ? move[0].toUpperCase() : move[0].toLowerCase();
  return ((move.includes("w") ? "t" : "") + letter).repeat(move.includes("2") ? 2 : 1);
}

async function movesOfStep(page: Page) {
  await pressAll(page, "hhh");
  const text = await page.getByText(/^To finish the step/).textContent();
  return text.split(": ")[1].split(" ");
}

for (const [name, stages] of [
  ["Beginner's method", 7],
  ["CFOP", 4],
] as const) {
  test(`the hints of the lesson "${name}" solve a cube by keyboard alone`, async ({ page }) => {
    await openPlay(page, `stickers=${HARD}`);
    await button(page, name).press("Enter");
    await expect(page.getByText(`${name} · Stage 1 of ${stages}`)).toBeVisible();
    await expect(page.getByRole("heading", { name: "cross" })).toBeFocused();

    const done = page.getByRole("heading", { name: "Every stage is done" });
    while (!(await done.isVisible())) {
      await pressAll(
        page,
        (await movesOfStep(page)).flatMap((move) => [...keysFor(move)]),
      );
      await expect(page.getByText(/next step|stage is finished|You solved/)).toBeVisible();
    }
    await expect(page.getByRole("status")).toContainText("Solved in");
    expect(await shownStickers(page)).toMatch(/^((.)\2{8}){6}$/);
  });
}

test("a hint has three levels and lit stickers, and a reload keeps the lesson as it was", async ({
  page,
}) => {
  await openPlay(page, `stickers=${HARD}&lesson=cfop`);
  await pressAll(page, "zz");
  await expectStickers(page, after("z2", HARD));
  expect(await description(page)).not.toContain("marked");

  const lesson = page.locator("section", { has: button(page, "End lesson") });
  const texts = [await lesson.innerText()];
  for (const level of ["What to look for", "What to do", "Show the moves"]) {
    await button(page, level).click();
    texts.push(await lesson.innerText());
  }
  expect(new Set(texts).size).toBe(4);
  expect(await description(page)).toContain("marked white");
  await button(page, /^Make/).click();
  await expectAccessible(page);

  const before = [await lesson.innerText(), await description(page)];
  await page.reload();
  expect([await lesson.innerText(), await description(page)]).toEqual(before);
  expect(await sharedLink(page)).toContain("lesson=cfop");
});

test("a lesson scrambles a solved cube, and ending it keeps the cube", async ({ page }) => {
  await openPlay(page);
  await button(page, "CFOP").click();
  await expect(page.getByText("CFOP · Stage 1 of 4")).toBeVisible();
  const stickers = await shownStickers(page);
  await button(page, "End lesson").click();
  await expect(button(page, "Hint")).toBeEnabled();
  await expectStickers(page, stickers);
});

test("a move of one's own gets feedback, and undo goes back past the lesson's start", async ({
  page,
}) => {
  await openPlay(page, `stickers=${HARD}`);
  await page.keyboard.press("u");
  await button(page, "Beginner's method").click();
  await page.keyboard.press("r");
  await expect(page.getByText("That was not the lesson's move")).toBeVisible();
  await pressAll(page, ["Backspace", "Backspace"]);
  await expectStickers(page, HARD);
  await pressAll(
    page,
    (await movesOfStep(page)).flatMap((move) => [...keysFor(move)]),
  );
  await expect(page.getByText("On to the next step")).toBeVisible();
});
