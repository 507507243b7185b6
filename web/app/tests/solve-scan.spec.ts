import { chooseFiles, expect, expectAccessible, test, writeFile, withoutWebGL } from "./support";
import { installCamera, photograph, showFace } from "./support/camera";
import {
  button,
  expectLinkedCube,
  expectMovesSolve,
  inEntryOrder,
  SCRAMBLE,
  scrambled,
} from "./support/cubes";

test.beforeEach(({ page }) => withoutWebGL(page));

async function startCamera(page, { size = 3, facing = "environment" } = {}) {
  await installCamera(page, facing);
  await page.goto("./");
  await page.getByRole("radio", { name: `${size}×${size}×${size}` }).check();
  await button(page, "Use the camera").click();
}

async function take(page, faces, firstLight = 0) {
  for (const [at, face] of faces.entries()) {
    await showFace(page, { face, light: firstLight + at });
    await button(page, "Take this face").click();
  }
}

test("a camera in uneven light leads to a solution, across a reload", async ({ page }) => {
  const stickers = scrambled(3);
  const faces = inEntryOrder(stickers);
  await startCamera(page);
  await take(page, faces.slice(0, 3));
  await page.reload();
  await expect(page.getByRole("heading", { name: "Left face 4 of 6" })).toBeVisible();
  await expect(page.getByText("Then turn the side on your left towards")).toBeVisible();
  await button(page, "Tap the colours").click();
  await expect(page.getByText("The scan is kept, with 3 faces taken")).toBeVisible();
  await button(page, "Go on with the scan").click();
  await expectAccessible(page);
  await take(page, faces.slice(3), 3);

  await expect(page.getByText("This cube can be solved")).toBeVisible();
  const isOff = () => window.streams.every((stream) => !stream.active);
  await expect.poll(() => page.evaluate(isOff)).toBe(true);
  await button(page, "Solve it").click();
  await button(page, "Next move").click();

  for (const name of ["Solve it", "Take this face"]) {
    await page.goBack();
    await expect(button(page, name)).toBeVisible();
  }
  await page.goForward();
  await page.goForward();
  await expect(page.getByText("Move 2 of")).toBeVisible();
  await button(page, "Previous move").click();
  expect((await expectMovesSolve(page, stickers)).length).toBeLessThanOrEqual(20);
});

test("Space takes a face once, and a face that is shown twice is queried", async ({ page }) => {
  const faces = inEntryOrder(scrambled(3));
  await startCamera(page);
  await showFace(page, { face: faces[0], light: 0 });
  await button(page, "Front face").click();
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down("Space");
  await page.keyboard.up("Space");
  await expect(page.getByRole("heading", { name: "Right face 2 of 6" })).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await take(page, [[...faces[0]].reverse().join("")], 3);
  await expect(page.getByRole("dialog")).toContainText("looks like the front face");
  await button(page, "Cancel").click();
  await expect(button(page, "Right face, not taken")).toBeVisible();
});

test("a front camera mirrors its preview of a 2x2x2, but not its reading", async ({ page }) => {
  const stickers = scrambled(2, "R U2 F' R U' F2 R' U F");
  await startCamera(page, { size: 2, facing: "user" });
  await expect(page.locator("div:has(> video)")).toHaveCSS("scale", "-1 1");
  // The top lies on its side. Once that is found, a retake of another face does not mark it again.
  const faces = inEntryOrder(stickers);
  await take(page, faces.with(4, [2, 0, 3, 1].map((at) => faces[4][at]).join("")));
  await expect(page.getByText("with the top read another way").first()).toBeVisible();
  await button(page, "Dismiss").click();
  await button(page, "Left face").click();
  await button(page, "Retake this face").click();
  await expect(page.getByText("Then turn the side on your right towards")).toBeVisible();
  await take(page, [faces[3]], 3);
  await expect(page.getByText("This cube can be solved")).toBeVisible();
  await button(page, "Solve it").click();
  await expectMovesSolve(page, stickers);
});

test("a misread sticker is marked, and its face can be taken again", async ({ page }) => {
  const stickers = scrambled(3, SCRAMBLE, "RYGOWB");
  const faces = inEntryOrder(stickers);
  await startCamera(page);
  await take(page, faces.with(1, (faces[1][0] === "B" ? "Y" : "B") + faces[1].slice(1)));
  await expect(page.getByText(/Check \d+ marked sticker/)).toBeVisible();
  await expect(button(page, /^right sticker 1: \w+, marked/)).toHaveAttribute(
    "aria-current",
    "true",
  );

  await button(page, "Retake this face").click();
  await expect(page.getByText("the yellow centre, with red above it")).toBeVisible();
  await take(page, [faces[1]]);
  await expect(page.getByText("This cube can be solved")).toBeVisible();
  await expectLinkedCube(page, stickers);
});

test("six photographs are read, off centre and with the top upside down", async ({ page }) => {
  const stickers = scrambled(3);
  const faces = inEntryOrder(stickers).map((it, at) =>
    at === 4 ? [...it].reverse().join("") : it,
  );
  const place = { x: 0.3, y: 0.6, share: 0.4 };
  await page.goto("./");
  await button(page, "Choose photographs").click();
  await chooseFiles(button(page, "Choose photographs"), writeFile("notes.jpg", "Not a picture"));
  await expect(page.getByRole("alert")).toContainText("notes.jpg cannot be opened");

  const paths = [];
  for (const [light, face] of faces.entries()) {
    paths.unshift(await photograph(page, `IMG_${light + 7}.jpg`, { face, light, place }));
  }
  await chooseFiles(button(page, "Choose photographs"), paths);
  await page.getByRole("slider", { name: "Grid size" }).fill("40");
  const picture = page.getByRole("application");
  const { width, height } = await picture.boundingBox();
  await picture.click({ position: { x: 0.2 * width, y: place.y * height } });
  for (let presses = 0; presses < 10; presses++) await picture.press("ArrowRight");
  await expectAccessible(page);
  for (let taken = 0; taken < 6; taken++) await button(page, "Take this face").click();

  await expect(page.getByText("with the top read another way").first()).toBeVisible();
  await expect(button(page, "Top face, entered, 9 marked")).toBeVisible();
  await expectLinkedCube(page, stickers);
});

for (const [name, message] of [
  ["NotAllowedError", "The camera was refused"],
  ["NotFoundError", "This device has no camera"],
]) {
  test(`${name} from the camera leaves a way to go on`, async ({ page }) => {
    await page.addInitScript((name) => {
      navigator.mediaDevices.getUserMedia = () => Promise.reject(new DOMException("", name));
    }, name);
    await page.goto("./");
    await button(page, "Use the camera").click();
    await expect(page.getByRole("alert")).toContainText(message);
    await button(page, "Tap the colours").click();
    await expect(page.getByText("48 stickers to go")).toBeVisible();
    await page.goBack();
    await page.goBack();
    await expect(button(page, "Tap the colours in")).toBeVisible();
  });
}
