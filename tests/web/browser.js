// Serves the built page from a plain static host, and drives it in the browser that BROWSER names.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import http from "node:http";
import path from "node:path";
import puppeteer from "puppeteer-core";

/** @typedef {import("puppeteer-core").Page} Page */

export const site = path.resolve(process.env.SITE ?? "build/web");
export const isFirefox = process.env.BROWSER === "firefox";
/** @type {string[]} the names of the files that have been asked for */
export const served = [];

/** @type {Record<string, string>} */
const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
const server = http.createServer(({ url = "" }, response) => {
  const name = path.normalize(url).replace(/^\/course\//, "") || "index.html";
  served.push(name);
  fs.readFile(path.join(site, name), (error, bytes) => {
    response.writeHead(error ? 404 : 200, { "Content-Type": types[path.extname(name)] ?? "text/plain" });
    response.end(bytes);
  });
});
await once(server.listen(0, "127.0.0.1"), "listening");
const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
export const home = `http://127.0.0.1:${port}/course/`;

const find = isFirefox ? "command -v firefox-esr" : 'command -v "${CHROMIUM:-chromium}"';
// Chromium gives a sandboxed frame a process of its own, but Puppeteer turns that off.
const isolation = "--enable-features=IsolateSandboxedIframes";
const browser = await puppeteer.launch({
  browser: isFirefox ? "firefox" : "chrome",
  executablePath: execFileSync("sh", ["-c", find]).toString().trim(),
  args: isFirefox ? [] : ["--no-sandbox", "--disable-gpu", "--disable-quic", isolation],
  timeout: 120_000,
});

export async function closeBrowser() {
  await browser.close();
  server.closeAllConnections();
  server.close();
}

/** Waits until the view answers the form. */
export async function settled(/** @type {Page} */ page) {
  await page.waitForFunction(() => document.getElementById("stage")?.ariaBusy === "false", { polling: 20 });
}

/**
 * Fails if a script throws.
 * @param {Record<string, string>} link what the address holds
 * @param {(page: Page) => Promise<void>} use
 */
export async function withPage(link, use, { address = home, width = 1366, height = 768 } = {}) {
  const page = await browser.newPage();
  /** @type {string[]} */
  const complaints = [];
  // Pyodide reports its own end as an error.
  page.on("pageerror", (error) => /pyodide|exit/i.test(String(error)) || complaints.push(String(error)));
  page.setDefaultTimeout(120_000);
  try {
    await page.setViewport({ width, height });
    await page.goto(`${address}#${new URLSearchParams(link)}`);
    await settled(page);
    await use(page);
    assert.deepEqual(complaints, []);
  } finally {
    await page.evaluate(() => localStorage.clear());
    await page.close();
  }
}

/** @type {(page: Page, selector: string) => Promise<void>} */
export async function press(page, selector) {
  await page.click(selector);
  await settled(page);
}

/** @type {(page: Page, name: string, value: string) => Promise<void>} */
export async function fill(page, name, value) {
  const change = (/** @type {Element} */ control, /** @type {string} */ text) =>
    Object.assign(control, { value: text }).dispatchEvent(new Event("input", { bubbles: true }));
  await page.$eval(`[name="${name}"]`, change, value);
  await settled(page);
}

/** @type {(page: Page | import("puppeteer-core").Frame, selector: string) => Promise<string>} */
export function textIn(page, selector) {
  return page.$eval(selector, (found) => found.textContent ?? "");
}

export async function playerIn(/** @type {Page} */ page) {
  const frame = await (await page.$("#stage iframe:not(.spare)"))?.contentFrame();
  assert.ok(frame, await textIn(page, "#messages"));
  return frame;
}

/** The bytes that the Save menu gives for this format. */
export async function saved(/** @type {Page} */ page, /** @type {string} */ extension) {
  const base64 = await page.evaluate(async (extension) => {
    /** @type {Blob} */
    const file = await new Promise((resolve, reject) => {
      const usual = URL.createObjectURL;
      let last = new Blob();
      URL.createObjectURL = (blob) => usual((last = /** @type {Blob} */ (blob)));
      HTMLAnchorElement.prototype.click = () => resolve(last);
      const messages = /** @type {HTMLElement} */ (document.getElementById("messages"));
      const giveUp = () => setTimeout(() => reject(new Error(messages.innerText)), 5000);
      new MutationObserver(giveUp).observe(messages, { childList: true });
      /** @type {HTMLElement} */ (document.querySelector(`#formats [value=${extension}]`)).click();
    });
    const bytes = new Uint8Array(await file.arrayBuffer());
    return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  }, extension);
  return Buffer.from(base64, "base64");
}
