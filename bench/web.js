// Measures the built web page in Chromium, for goals/web.py. Prints its figures as JSON.
import fs from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { closeBrowser, served, site, withPage } from "../tests/web/browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

const median = (/** @type {number[]} */ all) => all.sort((one, other) => one - other)[all.length >> 1];

/**
 * The milliseconds from a change until its first picture, until its whole view, and the longest
 * meanwhile for which the page could not answer.
 * @type {(page: Page, name: string, value: string) => Promise<{redraw: number, whole: number, frozen: number}>}
 */
function timeChange(page, name, value) {
  return page.$eval(`[name=${name}]`, async (control, value) => {
    const start = performance.now();
    const shown = () => document.querySelector("#stage > :not(.spare)");
    const before = shown();
    let frozen = 0;
    let first = Infinity;
    Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
    for (let last = start; document.getElementById("stage")?.ariaBusy === "true"; last = performance.now()) {
      await new Promise((resolve) => setTimeout(resolve));
      frozen = Math.max(frozen, performance.now() - last);
      if (shown() !== before) first = Math.min(first, performance.now() - start);
    }
    const done = performance.now() - start;
    await new Promise(requestAnimationFrame);
    const whole = performance.now() - start;
    return { redraw: whole - done + Math.min(first, done), whole, frozen };
  }, value);
}

/** @type {(page: Page, extension: string) => Promise<number>} in seconds */
function timeSaving(page, extension) {
  return page.$eval(`#formats button[value=${extension}]`, async (button) => {
    const start = performance.now();
    await new Promise((resolve) => {
      HTMLAnchorElement.prototype.click = () => resolve(null);
      button.dispatchEvent(new Event("click"));
    });
    return (performance.now() - start) / 1000;
  });
}

const figures = { firstBytes: 0, frozen: 0, redraws: {}, seconds: {} };
await withPage({}, async (page) => {
  for (const name of served) figures.firstBytes += gzipSync(fs.readFileSync(`${site}/${name}`)).length;
  figures.frozen = (await timeChange(page, "disks", "15")).frozen;
});
for (const view of ["player", "hand", "tree", "trace", "explain", "compare", "count", "states"]) {
  await withPage({ view, disks: "10" }, async (page) => {
    const times = [];
    for (const peg of "DEFGHIJ") {
      await pause(300);
      times.push(await timeChange(page, "pegs", `A,B,${peg}`));
    }
    const medians = [median(times.map(({ redraw }) => redraw)), median(times.map(({ whole }) => whole))];
    Object.assign(figures.redraws, { [view]: medians });
  });
}

// From the click on Save until the file is ready, for the jobs that goals/web.py names.
for (const [name, { link, extension }] of Object.entries(JSON.parse(process.argv[2]))) {
  await withPage(link, async (page) => {
    const times = [];
    for (let round = 0; round < 5; ++round) times.push(await timeSaving(page, extension));
    Object.assign(figures.seconds, { [name]: median(times) });
  });
}
await closeBrowser();
console.log(JSON.stringify(figures));
