import assert from "node:assert/strict";
import { test } from "node:test";

import { bridgit, cube, reverse, save } from "puzzle-core";

import { assertRefused } from "./refusals.js";

const REVERSE = `{
  "format": "puzzles-save",
  "version": 1,
  "kind": "reverse",
  "start": [2,3,4,5,1,6,7,8,9],
  "moves": [4],
  "undone": [5]
}
`;

test("every kind of save is read as it was written", async () => {
  const board = bridgit.Board.parse("size=4 down=2 across=9 to_move=across");
  const game = bridgit.Game.resume(board, [1, 5], [7]);
  for (const saved of [
    cube.Game.resume(cube.Cube.fromMoves("R U"), "white-red", "F2 D'", "L"),
    cube.Game.resume(cube.PocketCube.fromMoves("R U"), "yellow-blue", "D", ""),
    new cube.Stickers("WRGYOB".padEnd(54, "?")),
    reverse.Game.resume([3, 1, 2], [2], [3, 2]),
    new save.BridgitMatch(game),
    new save.BridgitMatch(game, { player: "shannon", side: "down" }),
  ]) {
    const text = save.write(saved);
    assert.ok(save.read(text).equals(saved), text);
    assert.ok((await save.readAsync(text)).equals(saved), text);
  }
  assert.equal(save.write(game), save.write(new save.BridgitMatch(game)));
});

test("the text is the terminal's, in any of its encodings", () => {
  assert.equal(save.write(reverse.Game.resume("234516789", [4], [5])), REVERSE);
  assert.equal(JSON.parse(REVERSE).version, save.VERSION);
  for (const encoding of ["utf8", "utf16le"]) {
    assert.equal(save.write(save.read(Buffer.from(`\ufeff${REVERSE}`, encoding))), REVERSE);
  }
});

test("a save that cannot be opened says why", () => {
  for (const [contents, kind] of [
    ["", "foreign_save"],
    ["R U R'", "foreign_save"],
    [Uint8Array.of(0x89, 0x50, 0x4e, 0x47), "bad_encoding"],
    [REVERSE.slice(0, 60), "damaged_save"],
    [REVERSE.replace("[4]", "[40]"), "damaged_save"],
    [REVERSE.replace("[4]", "[4294967300]"), "damaged_save"],
    [REVERSE.replace('"version": 1', '"version": 2'), "newer_save"],
    [REVERSE.replace('"reverse"', '"chess"'), "unknown_save_kind"],
    [REVERSE.padEnd(save.MAX_FILE_BYTES + 1), "file_too_large"],
    [JSON.parse(REVERSE), "wrong_type"],
    [undefined, "wrong_type"],
  ]) {
    assertRefused(() => save.read(contents), kind);
  }
});

test("what cannot be saved is refused", () => {
  for (const given of [REVERSE, null, new reverse.Stack([2, 1]), { game: new bridgit.Game() }]) {
    assertRefused(() => save.write(given), "wrong_type");
    assertRefused(() => new save.BridgitMatch(given), "wrong_type");
  }
  assertRefused(() => save.write(new cube.Cube().stickers()), "stray_symbol");
  assertRefused(() => new save.BridgitMatch(new bridgit.Game(), "easy"), "wrong_type");
  const opponent = { player: "hard", side: "down" };
  assertRefused(() => new save.BridgitMatch(new bridgit.Game(), opponent), "unknown_name");
});
