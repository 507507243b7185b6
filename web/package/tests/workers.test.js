import assert from "node:assert/strict";
import { test } from "node:test";

import { bridgit, cube, PuzzleError, releaseWorkers, Rng } from "puzzle-core";

import { SCRAMBLED, SUPERFLIP } from "./data.js";

/** No run of the tests is long enough for this search to end by itself. */
const endless = (options) => cube.solveAsync(SUPERFLIP, { time: "1h", ...options });

test("an async form gives what the plain one gives", async () => {
  const options = { method: "cfop", scheme: new cube.Scheme("white-red") };
  assert.deepEqual(await cube.solveAsync(SCRAMBLED, options), cube.solve(SCRAMBLED, options));
  assert.deepEqual(await cube.scramblesAsync(2, { seed: 1 }), cube.scrambles(2, { seed: 1 }));
  const cubes = [new cube.Cube(SCRAMBLED)];
  assert.deepEqual(await cube.lowerBoundsAsync(cubes), cube.lowerBounds(cubes));
  const easy = { moves: "R U", count: 1, maxLength: 3 };
  assert.deepEqual(await cube.algsAsync("f2l", easy), cube.algs("f2l", easy));
  const inputs = [SCRAMBLED, "UUU"];
  assert.deepEqual(await cube.solveManyAsync(inputs), cube.solveMany(inputs));
});

test("an error comes back whole", async () => {
  const error = await cube.solveAsync(SCRAMBLED, { moves: "R Q" }).catch((thrown) => thrown);
  assert.ok(error instanceof PuzzleError);
  assert.deepEqual(error.span, [2, 3]);
  await assert.rejects(cube.solveAsync(Symbol("cube")), { kind: "wrong_type" });
  await assert.rejects(endless({ stopWhen: () => true }), { kind: "unknown_option" });
});

test("a search reports progress, lets others pass, and ends when it is aborted", async () => {
  const controller = new AbortController();
  let search;
  const progress = await new Promise((onProgress) => {
    search = endless({ onProgress, signal: controller.signal });
  });
  assert.equal(progress.activity, "searching");
  assert.equal(`${await cube.solveAsync(cube.Cube.fromMoves("R"))}`, "R'");
  controller.abort("enough");
  await assert.rejects(search, (reason) => reason === "enough");
  await assert.rejects(endless({ signal: AbortSignal.abort() }), { name: "AbortError" });
});

test("calls beyond the workers wait their turn, and can be aborted while they wait", async () => {
  const controller = new AbortController();
  const aborted = Array.from({ length: 6 }, () => endless({ signal: controller.signal }));
  const turns = ["R", "U", "F", "D", "L", "B"];
  const waiting = turns.map((turn) => cube.solveAsync(cube.Cube.fromMoves(`${turn}'`)));
  setTimeout(() => controller.abort(), 50);
  await Promise.all(aborted.map((call) => assert.rejects(call, { name: "AbortError" })));
  assert.deepEqual((await Promise.all(waiting)).map(String), turns);
});

test("what onProgress throws ends the search", async () => {
  const thrown = new Error("from the callback");
  const onProgress = () => {
    throw thrown;
  };
  await assert.rejects(endless({ onProgress }), thrown);
});

test("calls that share a generator draw as they would one by one", async () => {
  const game = new bridgit.Game(9);
  const four = (choose, seed) => [1, 2, 3, 4].map(() => choose("easy", game, { seed }));
  const chosen = await Promise.all(four(bridgit.chooseAsync, new Rng(1)));
  assert.deepEqual(chosen, four(bridgit.choose, new Rng(1)));
});

test("a released worker's tables are gone, and another takes its place", async () => {
  const builds = async () => {
    const activities = [];
    const onProgress = ({ activity }) => activities.push(activity);
    await cube.prepareAsync({ metric: "qtm", onProgress });
    return activities.includes("building");
  };
  assert.deepEqual([await builds(), await builds()], [true, false]);
  releaseWorkers();
  assert.equal(await builds(), true);
});

test("Node.js has no storage of tables, and says so", async () => {
  assert.deepEqual(await cube.cache.list(), []);
  await assert.rejects(cube.cache.build("optimal-23mb"), { kind: "io" });
});
