/** Cubes for the tests of the front page. The terminal makes them, and checks their solutions. */
import type { Page } from "@playwright/test";
import { expect, puzzles, sharedLink } from ".";

export const SCRAMBLE = "R U2 F' L D B2 R' U F D2 L' B U' R2 F";

const FACES = "URFDLB";
const COLOURS = "WRGYOB";

/** The stickers of a scrambled cube, in colour letters. */
export function scrambled(size: number, scramble = SCRAMBLE, colours = COLOURS) {
  const { stickers } = JSON.parse(
    puzzles(["cube", "apply", scramble, "--size", `${size}`, "--json"]),
  );
  return [...stickers].map((face) => colours[FACES.indexOf(face)]).join("");
}

/** The stickers of each face, in the order in which the page asks for them. */
export function inEntryOrder(stickers: string) {
  const perFace = stickers.length / 6;
  return [..."FRBLUD"].map((face) => stickers.substr(FACES.indexOf(face) * perFace, perFace));
}

export function button(page: Page, name: string | RegExp) {
  return page.getByRole("button", { name });
}

/** Presses Next to the end, as a user would, and checks that the moves shown solve the cube. */
export async function expectMovesSolve(page: Page, stickers: string) {
  const current = page.getByRole("group", { name: "Moves" }).locator("[aria-current=step]");
  const counter = page.getByText(/^Move \d+ of/);
  const total = Number((await counter.textContent())?.split(" ").at(-1));
  const moves: string[] = [];
  while (moves.length < total) {
    moves.push(await current.innerText());
    await button(page, "Next move").dispatchEvent("click");
  }
  await expect(page.getByRole("heading", { name: "Your cube is solved" })).toBeVisible();
  expectSolves(moves.join(" "), stickers);
  return moves;
}

export function expectSolves(moves: string, stickers: string) {
  const after = JSON.parse(puzzles(["cube", "apply", moves, "--on", stickers, "--json"]));
  expect(after.solved, `${moves} solves ${stickers}`).toBe(true);
}

export async function expectLinkedCube(page: Page, stickers: string) {
  const query = new URL(await sharedLink(page)).hash.split("?")[1];
  expect(new URLSearchParams(query).get("stickers")).toBe(stickers);
}
