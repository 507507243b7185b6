import assert from "node:assert/strict";
import { test } from "node:test";

import { bridgit, cube, reverse, Rng, twisty, VERSION } from "puzzle-core";
import manifest from "puzzle-core/package.json" with { type: "json" };

import { command } from "./data.js";

test("the package has the version of the workspace", () => {
  assert.equal(manifest.version, VERSION);
  assert.equal(command("--version"), `puzzles ${VERSION}`);
});

test("objects with private members are frozen, so that Vue wraps none in a proxy", () => {
  const state = cube.Cube.fromMoves("R");
  const [solution, board] = [cube.solve(state), new bridgit.Board()];
  const values = [state, state.draw(), solution, solution.moves, board, board.draw()];
  const games = [new cube.Game(), new cube.Lesson(state), new reverse.Game([2, 1])];
  for (const value of [
    ...values,
    ...games,
    new bridgit.Game(),
    new twisty.Puzzle("skewb"),
    new Rng(),
  ]) {
    assert.ok(Object.isFrozen(value), value.constructor.name);
  }
});
