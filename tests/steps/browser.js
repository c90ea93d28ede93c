// Opens the pages that unfold makes in Chromium, which must be on the PATH with unfold.
import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const browser = await chromium.launch({
  executablePath: execFileSync("sh", ["-c", 'command -v "${CHROMIUM:-chromium}"']).toString().trim(),
  args: ["--disable-gpu", "--disable-quic"],
});

/**
 * Fails if the page logs an error or a warning, or asks for anything but itself.
 * @param {string[]} command unfold's arguments
 * @param {(page: Page) => Promise<void>} use
 * @param {import("playwright-core").BrowserContextOptions & {fragment?: string}} options
 */
export async function withPlayer(command, use, { fragment = "", ...options } = {}) {
  const made = spawnSync("unfold", [...command, "-o", "player.html"]);
  assert.ok(made.status === 0 || made.status === 1, String(made.stderr));
  const url = pathToFileURL(resolve("player.html")).href;
  const page = await browser.newPage({ offline: true, reducedMotion: "reduce", ...options });
  /** @type {string[]} */
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(String(error.stack)));
  page.on("request", (request) => {
    if (request.url().split("#")[0] !== url) complaints.push(`a request for ${request.url()}`);
  });
  page.setDefaultTimeout(10_000);
  try {
    await page.goto(url + fragment);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.close();
  }
}
