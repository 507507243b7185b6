import { expect, expectAccessible, PHONE, test, withoutWebGL } from "./support";
import {
  button,
  expectLinkedCube,
  expectMovesSolve,
  inEntryOrder,
  SCRAMBLE,
  scrambled,
} from "./support/cubes";

test.beforeEach(({ page }) => withoutWebGL(page));

const NAMES = { W: "white", R: "red", G: "green", Y: "yellow", O: "orange", B: "blue" };

async function tabTo(page, target) {
  for (let presses = 0; presses < 40; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab does not reach ${target}`);
}

test("a 2x2x2 is tapped in on a phone, and a slip is taken back", async ({ page }) => {
  const stickers = scrambled(2, "R U2 F' R U' F2");
  await page.setViewportSize(PHONE);
  await page.goto("./");
  await page.getByRole("radio", { name: "2×2×2" }).check();
  await button(page, "Tap the colours in").click();
  await button(page, "Paint red").click();
  await button(page, "Left face").click();
  await expect(page.getByText("Then turn the side on your left towards you")).toBeVisible();
  await button(page, "Top face").click();
  await expect(page.getByText("Turn it once more the same way")).toBeVisible();
  await button(page, "Undo").click();
  await expect(page.getByText("Hold one face towards you")).toBeVisible();
  for (const letter of inEntryOrder(stickers).join("")) {
    await button(page, `Paint ${NAMES[letter]}`).dispatchEvent("click");
  }
  await expectLinkedCube(page, stickers);
  await button(page, "Solve it").click();
  await expect(page.getByText(/corner at the bottom back left/)).toBeVisible();
  await expectMovesSolve(page, stickers);
});

test("the keyboard alone enters a cube and follows its solution", async ({ page }) => {
  const stickers = scrambled(3);
  const keys = inEntryOrder(stickers)
    .map((face) => face.slice(0, 4) + face.slice(5))
    .join("")
    .toLowerCase();
  await page.goto("./");
  await expect(button(page, "Tap the colours in")).toBeVisible();
  await expectAccessible(page);
  await tabTo(page, button(page, "Tap the colours in"));
  await page.keyboard.press("Enter");
  await expect(page.getByText("48 stickers to go")).toBeVisible();
  await page.keyboard.type(`${keys.slice(0, 20)}w`);
  await page.keyboard.press("Backspace");
  await page.reload();
  await expect(page.getByText("28 stickers to go")).toBeVisible();
  await page.keyboard.type(keys.slice(20));

  await tabTo(page, button(page, "Solve it"));
  await page.keyboard.press("Enter");
  await expect(page.getByText("Move 1 of")).toBeVisible();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await expect(page.getByText("take it back")).toBeVisible();
  await page.keyboard.press("Home");
  await expectMovesSolve(page, stickers);
});

test("an impossible cube is explained, and a repair mends it", async ({ page }) => {
  const stickers = scrambled(3);
  const wrong = stickers[18] === "Y" ? "B" : "Y";
  await page.setViewportSize(PHONE);
  await page.goto(`./#/?stickers=${stickers.slice(0, 18)}${wrong}${stickers.slice(19)}`);
  await expect(page.getByRole("alert")).toContainText("Each of six colours needs 9 stickers");
  await expect(page.getByRole("alert")).toContainText(`too many are ${NAMES[wrong]} (10);`);
  await expect(page.getByRole("group", { name: "Repairs" })).toBeInViewport({ ratio: 1 });
  await expect(button(page, "Solve it")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, `Read front sticker 1 as ${NAMES[stickers[18]]}, not ${NAMES[wrong]}`).click();
  await expect(page.getByText("This cube can be solved")).toBeVisible();
  await expectLinkedCube(page, stickers);
});

test("a twisted corner is named", async ({ page }) => {
  await page.goto("./#/?stickers=WWWWWWWWGWRRRRRRRRGGRGGGGGGYYYYYYYYYOOOOOOOOOBBBBBBBBB");
  await expect(page.getByRole("alert")).toContainText("A corner is twisted");
  await expect(page.getByText("Check the centres first")).toHaveCount(0);
});

test("wrong centres are suspected before the cube, and never guessed", async ({ page }) => {
  const japanese = scrambled(3, SCRAMBLE, "WRGBOY");
  await page.goto(`./#/?stickers=${[...japanese].with(31, "Y").with(49, "B").join("")}`);
  await expect(page.getByText("Check the centres first")).toBeVisible();
  await expect(page.getByRole("group", { name: "Repairs" })).toHaveCount(0);
  await button(page, "Change centres").click();
  await page.getByLabel("Bottom", { exact: true }).selectOption("blue");
  await expect(button(page, "Use these centres")).toBeDisabled();
  await page.getByLabel("Back", { exact: true }).selectOption("yellow");
  await button(page, "Use these centres").click();
  await button(page, "Solve it").click();
  await expectMovesSolve(page, japanese);
});
