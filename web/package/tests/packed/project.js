// A project outside the checkout that has installed the packed package, and a browser to open it.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after } from "node:test";
import { gzipSync } from "node:zlib";

import { chromium } from "@playwright/test";

import { launchOptions } from "../../../chromium.js";
import { inCheckout } from "../data.js";

const packed = inCheckout("target/js");
const tgz = process.env.PUZZLES_TGZ ?? join(packed, readdirSync(packed)[0]);

export const folder = mkdtempSync(join(tmpdir(), "puzzle-core-"));
after(() => rmSync(folder, { recursive: true }));

export function write(files) {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
}

export function run(program, ...args) {
  return execFileSync(program, args, { cwd: folder, encoding: "utf8", timeout: 120_000 }).trim();
}

write({ "package.json": '{ "type": "module" }' });
run("npm", "install", "--offline", "--no-audit", "--no-fund", tgz);

/** Serves `root` with no special header, and opens `path`. `downloads` has gzipped sizes. */
export async function open(t, root, path) {
  const downloads = new Map();
  const server = createServer((request, response) => {
    if (request.url === "/favicon.ico") return response.end();
    const contents = readFileSync(join(folder, root, request.url));
    downloads.set(request.url, gzipSync(contents).length);
    const type = { ".html": "text/html", ".js": "text/javascript" }[extname(request.url)];
    response.setHeader("Content-Type", type ?? "application/octet-stream").end(contents);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => server.close());
  return { downloads, page: await visit(t, `http://127.0.0.1:${server.address().port}${path}`) };
}

export async function visit(t, url) {
  const browser = await chromium.launch(launchOptions);
  t.after(() => browser.close());
  const page = await browser.newPage();
  await page.goto(url);
  return page;
}

/** What a page's script has left in `window.answer`. */
export async function answerOf(page) {
  return (await page.waitForFunction(() => window.answer)).jsonValue();
}
