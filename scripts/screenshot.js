// node scripts/screenshot.js PAGE PICTURE
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const [address = "", picture] = process.argv.slice(2);
const [file = "", fragment = ""] = address.split("#");
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, offline: true });
await page.goto(`${pathToFileURL(file)}#${fragment}`);
await page.waitForFunction(() => document.querySelector("[aria-busy=true]") === null);
await page.waitForTimeout(2000);
await page.screenshot({ path: picture });
await browser.close();
