// The package beside min2phase.js, in one run of Node.js:
//   scripts/build-js && node web/package/bench/speed.js FOLDER
// FOLDER is outside the checkout, and has both installed: our .tgz, and min2phase.js from npm.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { cpus } from "node:os";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";

const CUBES = 2000;
const ROUNDS = 10;
const STARTS = 41;

const folder = resolve(process.argv[2]);
const require = createRequire(`${folder}/`);
const cubes = readFileSync(new URL("../../../data/cubes-random.txt", import.meta.url), "utf8")
  .split("\n")
  .slice(0, CUBES);

const { cube } = await import(pathToFileURL(require.resolve("puzzle-core")));
const min2phase = require("min2phase.js");
min2phase.initFull();
const search = new min2phase.Search();
const solvers = {
  "min2phase.js": (text) => search.solution(text, 20),
  ours: (text) => String(cube.solve(cube.Cube.fromStickers(text), { maxLength: 20 })),
};

/** The mean milliseconds of each solver, in alternating rounds. Every answer is checked. */
function meanTimes() {
  const totals = { "min2phase.js": 0, ours: 0 };
  for (let round = 0; round < ROUNDS; round++) {
    const texts = cubes.filter((_, index) => index % ROUNDS === round);
    for (const [name, solve] of Object.entries(solvers)) {
      const start = performance.now();
      const answers = texts.map((text) => solve(text));
      totals[name] += (performance.now() - start) / CUBES;
      answers.forEach((answer, index) => {
        const moves = new cube.Moves(answer);
        assert.ok(moves.length <= 20 && new cube.Cube(texts[index]).apply(moves).isSolved());
      });
    }
  }
  return totals;
}

const ours = "cube.solve(cube.Cube.fromStickers(text), { maxLength: 20 })";
const programs = {
  "min2phase.js": `new (await import("min2phase.js")).default.Search().solution(text, 20)`,
  ours: `const { cube } = await import("puzzle-core"); ${ours}`,
  "ours, puzzle-core/cube": `const cube = await import("puzzle-core/cube"); ${ours}`,
};

/** The median milliseconds from the import to the first answer, each in a new process. */
function startTimes() {
  const times = Object.fromEntries(Object.keys(programs).map((name) => [name, []]));
  for (const text of cubes.slice(0, STARTS)) {
    for (const [name, program] of Object.entries(programs)) {
      const timed = `const text = "${text}", start = performance.now(); ${program};
        console.log(performance.now() - start)`;
      const args = ["--input-type=module", "--eval", timed];
      times[name].push(Number(execFileSync(process.execPath, args, { cwd: folder })));
    }
  }
  const median = (numbers) => numbers.sort((a, b) => a - b)[numbers.length >> 1];
  return Object.fromEntries(Object.entries(times).map(([name, each]) => [name, median(each)]));
}

function print(title, times) {
  console.log(title);
  for (const [name, time] of Object.entries(times)) {
    const gain = times["min2phase.js"] / time;
    console.log(`  ${name.padEnd(24)}${time.toFixed(3).padStart(9)} ms  ${gain.toFixed(1)}×`);
  }
}

console.log(`${cpus()[0].model}, Node.js ${process.version}`);
print("Mean time, at most 20 moves", meanTimes());
print("Import to first answer", startTimes());
