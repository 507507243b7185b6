import type { Page } from "@playwright/test";
import { expect, expectAccessible, PHONE, test, withoutWebGL } from "../support";
import {
  after,
  button,
  cubeOf,
  expectStickers,
  openPlay,
  pressAll,
  SOLVED,
  SOLVED_POCKET,
} from "./helpers";

test.use({ viewport: PHONE });

type Point = readonly [number, number];

/** Places on the picture, from its middle and in parts of its height. */
const AT = {
  top: [0, -0.25],
  frontTopLeft: [-0.29, -0.14],
  frontCentre: [-0.17, 0.06],
  frontBottomRight: [-0.02, 0.26],
  rightCentre: [0.24, 0.03],
  backCentreFromBehind: [-0.16, -0.03],
  beside: [0.5, -0.3],
} as const;

async function onScreen(page: Page, [x, y]: Point) {
  const box = await cubeOf(page).boundingBox();
  return { x: box.x + box.width / 2 + x * box.height, y: box.y + box.height * (0.5 + y) };
}

async function drag(page: Page, from: Point, [right, down]: Point) {
  const [start, end] = [
    await onScreen(page, from),
    await onScreen(page, [from[0] + right, from[1] + down]),
  ];
  await page.mouse.move(start.x, start.y);
  await page.mouse.down();
  await page.mouse.move(end.x, end.y, { steps: 3 });
  await page.mouse.up();
}

/** The letters of the sticker colours that are nearest to those on the screen at some places. */
async function coloursAt(page: Page, ...places: Point[]) {
  const points = await Promise.all(places.map((place) => onScreen(page, place)));
  const png = (await page.screenshot()).toString("base64");
  return page.evaluate(
    async ({ png, points }) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const pen = new OffscreenCanvas(image.width, image.height).getContext("2d");
      pen.drawImage(image, 0, 0);
      const tokens = getComputedStyle(document.documentElement);
      return points
        .map(({ x, y }) => {
          const seen = pen.getImageData(x, y, 1, 1).data;
          const isNear = (letter) => {
            pen.fillStyle = tokens.getPropertyValue(`--sticker-${letter}`);
            pen.fillRect(0, 0, 1, 1);
            return pen
              .getImageData(0, 0, 1, 1)
              .data.every((part, i) => Math.abs(part - seen[i]) < 36);
          };
          return [..."WRGYOB"].find(isNear) ?? "?";
        })
        .join("");
    },
    { png, points },
  );
}

async function expectCentres(page: Page, letters: string) {
  await expect.poll(() => coloursAt(page, AT.top, AT.frontCentre, AT.rightCentre)).toBe(letters);
}

async function open3D(page: Page) {
  await page.addInitScript(() => {
    const { clear } = WebGL2RenderingContext.prototype;
    window.drawn = 0;
    WebGL2RenderingContext.prototype.clear = function (mask) {
      window.drawn += 1;
      clear.call(this, mask);
    };
  });
  await openPlay(page);
  await expect(button(page, "Look from behind")).toBeVisible();
}

/** How many frames are drawn from the start of `action` until the picture is still. */
async function framesOf(page: Page, action: () => Promise<unknown>) {
  const whenStill = () =>
    page.evaluate(async () => {
      for (let last; last !== window.drawn;) {
        last = window.drawn;
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      }
      return window.drawn;
    });
  const before = await whenStill();
  await action();
  return (await whenStill()) - before;
}

test("a drag turns the layer under the mouse, and one beside the cube looks around", async ({
  page,
}) => {
  await open3D(page);
  await expectCentres(page, "WGR");

  let moves = "";
  for (const [from, by, move] of [
    [AT.frontBottomRight, [0, -0.3], "R"],
    [AT.frontTopLeft, [0.25, 0.06], "U'"],
    [AT.frontCentre, [0, 0.3], "M"],
    [AT.rightCentre, [0, 0.05], ""],
    [AT.frontTopLeft, [0.7, 0.15], "U2"],
  ] as const) {
    await drag(page, from, by);
    await expectStickers(page, after((moves += ` ${move}`)));
  }
  await expectCentres(page, "BWR");

  await drag(page, AT.beside, [-Math.PI / 8, 0]);
  await expectCentres(page, "BRY");
  await expectStickers(page, after(moves));
  // A move by its name brings the front back.
  await page.keyboard.press("d");
  await expectCentres(page, "BWR");

  await button(page, "Look from behind").click();
  await expect(button(page, "Look from the front")).toBeVisible();
  expect(await coloursAt(page, AT.backCentreFromBehind)).toBe("Y");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true });

  test("a finger turns a layer and does not scroll, and a cancelled touch turns nothing", async ({
    page,
  }) => {
    await open3D(page);
    await page.keyboard.press("2");
    const screen = await page.context().newCDPSession(page);
    async function swipeUp(ending) {
      for (const y of [0.2, 0.1, 0, -0.1]) {
        const touchPoints = [await onScreen(page, [-0.05, y])];
        await screen.send("Input.dispatchTouchEvent", {
          type: y === 0.2 ? "touchStart" : "touchMove",
          touchPoints,
        });
      }
      await screen.send("Input.dispatchTouchEvent", { type: ending, touchPoints: [] });
    }
    await swipeUp("touchCancel");
    await swipeUp("touchEnd");
    await expectStickers(page, after("R", SOLVED_POCKET));
    expect(await page.evaluate(() => scrollY)).toBe(0);
  });
});

test("turns are animated unless motion is reduced, keep up with fast keys, and then stop", async ({
  page,
}) => {
  await open3D(page);
  expect(await framesOf(page, () => page.keyboard.press("r"))).toBe(1);
  expect(await framesOf(page, () => page.waitForTimeout(200))).toBe(0);

  await page.emulateMedia({ reducedMotion: "no-preference" });
  await expect(page.locator("html")).toHaveAttribute("data-motion", "full");
  expect(await framesOf(page, () => page.keyboard.press("R"))).toBeGreaterThan(1);

  const burst = () =>
    page.evaluate(async () => {
      for (const key of `${"ruRU".repeat(60)}m`) {
        dispatchEvent(new KeyboardEvent("keydown", { key }));
        await new Promise(queueMicrotask);
      }
    });
  expect(await framesOf(page, burst)).toBeLessThan(90);
  await expectStickers(page, after("M"));
  await expectCentres(page, "BWR");
});

test("a lost context gives the flat picture until it is back, and leaving frees it", async ({
  page,
}) => {
  await open3D(page);
  const context = await page
    .locator("canvas")
    .evaluateHandle((canvas) => canvas.getContext("webgl2"));
  const control = await context.evaluateHandle((it) => it.getExtension("WEBGL_lose_context"));
  await control.evaluate((it) => it.loseContext());
  await expect(page.getByText("Top, front and right")).toBeVisible();
  await page.keyboard.press("m");

  await control.evaluate((it) => it.restoreContext());
  await expect(page.getByText("Top, front and right")).toBeHidden();
  await expectCentres(page, "BWR");
  await expectAccessible(page);

  await page.getByRole("link", { name: "REVERSE" }).click();
  await expect.poll(() => context.evaluate((it) => it.isContextLost())).toBe(true);
});

test("without WebGL the flat picture has all the stickers, their letters and the arrow", async ({
  page,
}) => {
  await withoutWebGL(page);
  await page.addInitScript(() => localStorage.setItem("puzzles.letters", "true"));
  await openPlay(page);
  await expectStickers(page, SOLVED);
  await button(page, "B: Turn back face clockwise").click();

  const faces = after("B").match(/.{9}/g);
  await expect(cubeOf(page).locator("svg")).toHaveText([
    faces.slice(0, 3).join(""),
    faces.slice(3).join(""),
  ]);
  await pressAll(page, "h");
  await expect(cubeOf(page).locator("polygon")).toHaveCount(2);
  await expectAccessible(page);
});
