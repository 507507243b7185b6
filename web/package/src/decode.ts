import { PuzzleError } from "./errors.js";

/** The text of a file, or its bytes: UTF-8 or UTF-16, as the command reads them. */
export type FileContents = string | Uint8Array | ArrayBuffer;

/** The text of a file. Anything but bytes is left for its reader to check. */
export function decode(contents: FileContents, maxBytes: number): string {
  if (contents instanceof ArrayBuffer) return decode(new Uint8Array(contents), maxBytes);
  if (!(contents instanceof Uint8Array)) return contents;
  if (contents.length > maxBytes) {
    throw new PuzzleError(`the file has more than ${maxBytes} bytes`, { kind: "file_too_large" });
  }
  const encoding = encodingOf(contents);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(contents);
  } catch {
    throw new PuzzleError("the file is not text in UTF-8 or UTF-16", { kind: "bad_encoding" });
  }
}

/** UTF-16 starts with its mark, or with a zero beside an ASCII character. */
function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff || second === 0) return "utf-16le";
  return first === 0xfe || first === 0 ? "utf-16be" : "utf-8";
}
