import assert from "node:assert/strict";
import { test } from "node:test";

import { NEEDS_A_TABLE } from "../data.js";
import { open, write } from "./project.js";

const TABLE = "optimal-23mb";

write({ "blank.html": "<!doctype html>" });

/** Reloads the page, so that nothing is in memory, and calls `cube.cache[name]` or else a solve. */
async function afterReload(page, name) {
  await page.reload();
  return page.evaluate(
    async ([name, table, stickers]) => {
      const cube = await import("./node_modules/puzzle-core/dist/cube.js");
      if (name) return cube.cache[name](table).catch((error) => error.kind);
      const seen = new Set();
      const options = { optimal: true, memory: "30MB", onProgress: (it) => seen.add(it.activity) };
      await cube.prepareAsync(options);
      const { length, optimal } = await cube.solveAsync(stickers, options);
      return { length, optimal, built: seen.has("building") };
    },
    [name, TABLE, NEEDS_A_TABLE],
  );
}

function changeOneByte(table) {
  const settled = (request) => new Promise((resolve) => (request.onsuccess = resolve));
  return settled(indexedDB.open("puzzle-core")).then(async ({ target: { result: database } }) => {
    const store = () => database.transaction("tables", "readwrite").objectStore("tables");
    const stored = (await settled(store().get(table))).target.result;
    const bytes = new Uint8Array(await stored.contents.arrayBuffer());
    bytes[20_000_000] ^= 1;
    const { transaction } = store().put({ ...stored, contents: new Blob([bytes]) }, table);
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
}

test("a large table is built once, checked on loading, and rebuilt if damaged", async (t) => {
  const { page } = await open(t, ".", "/blank.html");
  const proved = { length: 15, optimal: true };
  assert.equal(await afterReload(page, "verify"), "missing_table");
  assert.deepEqual(await afterReload(page), { ...proved, built: true });
  assert.deepEqual(await afterReload(page), { ...proved, built: false });

  await page.evaluate(changeOneByte, TABLE);
  assert.equal(await afterReload(page, "verify"), "damaged_table");
  assert.deepEqual(await afterReload(page), { ...proved, built: true });
  assert.equal(await afterReload(page, "build"), false);

  assert.equal(await afterReload(page, "remove"), true);
  assert.equal(await afterReload(page, "has"), false);
});
