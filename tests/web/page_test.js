// The web page as its users meet it. scripts/test-web runs this in each browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { closeBrowser, fill, isFirefox, playerIn, press, saved, served, settled, site, textIn, withPage } from "./browser.js";

/** @typedef {import("puppeteer-core").Page} Page */

const program = path.resolve(process.env.UNFOLD ?? "build/unfold");
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "unfold-web-"));
const example = (/** @type {string} */ name) => fs.readFileSync(`examples/${name}`, "utf8");
after(async () => {
  await closeBrowser();
  fs.rmSync(scratch, { recursive: true });
});

/** What the installed program writes to a file with this extension. */
function native(/** @type {string[]} */ words, /** @type {string} */ extension, input = "") {
  const file = `${scratch}/native.${extension}`;
  const { status, stderr } = spawnSync(program, [...words, "-o", file], { cwd: scratch, input });
  assert.ok(status === 0 || status === 1, `${words}: ${stderr}`);
  return fs.readFileSync(file, "utf8");
}

/**
 * Goes to each view, and compares the formats that it saves.
 * @type {(page: Page, words: string[], formats: Record<string, string>, input?: string) => Promise<void>}
 */
async function expectNativeFiles(page, words, formats, input) {
  await page.evaluate(() => document.documentElement.className === "dark" && document.getElementById("dark")?.click());
  for (const [view, extensions] of Object.entries(formats)) {
    await press(page, `#views [value=${view}]`);
    assert.equal(await page.$(".stale"), null, await textIn(page, "#messages"));
    for (const extension of extensions.split(" ")) {
      const expected = native([view === "player" ? "steps" : view, ...words], extension, input);
      assert.equal(String(await saved(page, extension)), expected, `${view} of ${words} as ${extension}`);
    }
  }
}

const texts = { player: "txt", trace: "txt", explain: "txt", count: "txt", tree: "txt dot svg" };

test("it opens on three disks, ready to play, and loads nothing that it does not need", () =>
  withPage({}, async (page) => {
    assert.deepEqual(served.sort(), ["engine.wasm", "engine_worker.js", "index.html"]);
    const player = await playerIn(page);
    assert.equal(await textIn(player, "#headline"), "TH(3, A, B, C)");
    await player.click("#forward");
    assert.equal(await textIn(player, "#headline"), "Move disk 1 from A to C");
    await page.waitForFunction(() => location.hash.includes("step=1"));
    await page.reload();
    await settled(page);
    assert.equal(await textIn(await playerIn(page), "#counter"), "Move 1 of 7");
    await press(page, "#more");
    await fill(page, "pegs", "X,Y,Z");
    assert.equal(await textIn(await playerIn(page), "#headline"), "TH(4, X, Y, Z)");
  }));

for (const [disks, options, formats] of /** @type {[string, Record<string, string>, Record<string, string>][]} */ ([
  ["4", {}, { ...texts, player: "txt html", compare: "txt", states: "txt dot svg tex", worksheet: "txt tex" }],
  ["3", { rules: "cyclic", pegs: "左,Mitte,<&>", name: "hanoi", base: "1" }, { ...texts, states: "dot svg" }],
  ["5", { pegs: "A,B,C,D" }, { ...texts, count: "txt csv" }],
  ["64", { range: "9223372036854775806:9223372036854775810" }, { player: "txt", trace: "txt", tree: "dot svg" }],
  ["1000", {}, { count: "txt", tree: "svg" }],
])) {
  const words = Object.entries(options).map(([name, value]) => `--${name}=${value}`);
  test(`${[disks, ...words].join(" ")} gives the installed program's bytes`, () =>
    withPage({ disks, view: "count", ...options }, (page) => expectNativeFiles(page, [disks, ...words], formats)));
}

test("a recurrence is redrawn as it is typed, with the installed program's bytes", () =>
  withPage({ subject: "recurrence" }, async (page) => {
    const recurrence = "T(n) = 3T(n/2) + n, T(1) = 1";
    await fill(page, "recurrence", recurrence);
    await expectNativeFiles(page, [recurrence], { tree: "dot svg", explain: "txt", count: "txt" });
    await press(page, "#views [value=trace]");
    assert.match(await textIn(page, "#messages"), /needs a size; add one, as in “Size” 16/);
    await fill(page, "size", "8");
    await expectNativeFiles(page, [recurrence, "-n", "8"], texts);
  }));

test("a picture is saved as a PNG, and Graphviz draws what needs it", () =>
  withPage({ view: "states", disks: "2", pegs: "A,B,C,D" }, async (page) => {
    assert.equal((await page.$$("#stage .node")).length, 16);
    const png = await saved(page, "png");
    assert.equal(png.toString("latin1", 1, 4), "PNG");
    assert.ok(png.readUInt32BE(16) > 200);
  }));

test("the player's present step is saved as a picture", () =>
  withPage({ step: "2" }, async (page) => {
    spawnSync(program, ["steps", "3", "-o", "frame.svg"], { cwd: scratch });
    assert.equal(String(await saved(page, "svg")), fs.readFileSync(`${scratch}/frame-2.svg`, "utf8"));
  }));

test("a worksheet prints on as many sheets of paper as it has pages", { skip: isFirefox }, () =>
  withPage({ view: "worksheet" }, async (page) => {
    fs.writeFileSync(`${scratch}/sheet.pdf`, await page.pdf({ preferCSSPageSize: true }));
    const text = String(spawnSync("pdftotext", [`${scratch}/sheet.pdf`, "-"]).stdout);
    assert.equal(text.split("\f").length - 1, (await page.$$("#stage svg")).length);
    assert.match(text, /page 1 of/);
    assert.doesNotMatch(text, /Share|Print/);
  }),
);

test("limits name the page's own fields, and long work gives way to the next change", () =>
  withPage({ disks: "64" }, async (page) => {
    assert.match(await textIn(page, "#messages"), /limit for the player is 50,000; pick some with “Range”/);
    await page.$eval("#disks", (disks) =>
      Object.assign(disks, { value: "15" }).dispatchEvent(new Event("input", { bubbles: true })),
    );
    await fill(page, "disks", "2");
    assert.equal(await textIn(await playerIn(page), "#headline"), "TH(2, A, B, C)");
    assert.equal(await textIn(page, "#messages"), "");
  }));

test("text from a link stays text", () => {
  const markup = "<img src=x onerror=a()></script>";
  return withPage({ "move-format": `${markup} {from} {to}`, title: markup, subject: "constructor" }, async (page) => {
    assert.equal(await (await playerIn(page)).$("img"), null);
    for (const view of ["tree", "trace", "worksheet"]) {
      await press(page, `#views [value=${view}]`);
      assert.match(await textIn(page, "#stage"), /<img src=x/);
      assert.equal(await page.$("img"), null);
    }
  });
});

test("the puzzle is solved by hand, with hints, refusals and undo", () =>
  withPage({ view: "hand", disks: "2" }, async (page) => {
    const move = async (/** @type {string} */ pegs) => {
      for (const peg of pegs) await press(page, `.pegs button:nth-child(${peg})`);
      return textIn(page, ".hand header");
    };
    await press(page, ".hint");
    assert.equal(await textIn(page, ".hand h2"), "You are in TH(1, A, C, B)");
    await press(page, ".hint");
    assert.equal(await textIn(page, ".hand h2"), "Next: Move disk 1 from A to B");
    await move("13");
    assert.match(await move("13"), /disk 2 may not go on the smaller disk 1/);
    await press(page, ".hint");
    assert.match(await textIn(page, ".hand .sentence"), /the goal is 3 moves away/);
    await press(page, ".undo");
    await move("12");
    await move("13");
    await page.keyboard.type("23");
    await settled(page);
    assert.equal(await textIn(page, ".hand h2"), "Solved in 3 moves");
  }));

test("following the hints from anywhere takes the fewest moves", async () => {
  for (const [link, fewest] of /** @type {[Record<string, string>, number][]} */ ([
    [{ disks: "3", moves: "0102" }, 2 + 7],
    [{ disks: "2", rules: "cyclic" }, 7],
    [{ disks: "3", pegs: "A,B,C,D", moves: "03" }, 1 + 5],
  ])) {
    await withPage({ view: "hand", ...link }, async (page) => {
      for (let turn = 0; turn < fewest && !(await page.$(".solved")); ++turn) {
        await press(page, ".hint");
        await press(page, ".hint");
        const pegs = (await textIn(page, ".hand h2")).match(/\b[A-D]\b/g) ?? [];
        await page.keyboard.type(pegs.map((peg) => "ABCD".indexOf(peg) + 1).join(""));
        await settled(page);
      }
      assert.equal(await textIn(page, ".hand h2"), `Solved in ${fewest} moves`);
    });
  }
});

test("practice asks for each step before it shows it", () =>
  withPage({ subject: "recurrence", recurrence: "F(n) = F(n-1) + F(n-2), F(0) = 0, F(1) = 1", size: "3", view: "player", practice: "true" }, async (page) => {
    const player = await playerIn(page);
    const choose = (/** @type {RegExp} */ words) =>
      player.$$eval("#choices button", (all, source) => all.find((one) => new RegExp(source).test(one.innerText))?.click(), words.source);
    await choose(/F\(2\)/);
    assert.equal(await textIn(player, "#counter"), "Start");
    assert.match(await textIn(player, "#verdict"), /^Not/);
    for (const call of [/F\(3\)$/, /F\(2\)$/, /F\(1\)$/]) await choose(call);
    assert.equal(await textIn(player, "#prompt"), "What does F(1) return?");
    await choose(/^1$/);
    assert.match(await textIn(player, "#verdict"), /right.* 3 of 4/);
  }));

test("a pasted listing opens at its first mistake", () =>
  withPage({ subject: "listing", listing: example("homework/01.txt") }, async (page) => {
    assert.match(await textIn(page, "#messages"), /these moves are right/);
    await fill(page, "listing", "A -> C\r\nA -> C\r\nA -> B");
    assert.match(await textIn(await playerIn(page), "#narration"), /Move 2 .*smaller disk 1/);
    await press(page, "#views [value=report]");
    assert.match(await textIn(page, "#stage h2"), /moves.txt:2: move 2 is illegal/);
  }));

test("the saved trace of a C program is opened, and its source is explained away", () =>
  withPage({ subject: "trace" }, async (page) => {
    const opener = /** @type {import("puppeteer-core").ElementHandle<HTMLInputElement>} */ (await page.$("#open"));
    await opener.uploadFile(path.resolve("examples/binary_search.c"));
    await page.waitForSelector("#messages .bad");
    assert.match(await textIn(page, "#messages"), /unfold trace binary_search.c -o run.jsonl/);
    native(["trace", path.resolve("examples/binary_search.c")], "jsonl");
    await opener.uploadFile(`${scratch}/native.jsonl`);
    await page.waitForSelector("#stage iframe:not(.spare)");
    await expectNativeFiles(page, ["native.jsonl"], texts);
  }));

test("the single file works from a disk", () =>
  withPage({ view: "tree", merge: "true" }, async (page) => {
    assert.match(await textIn(page, "#stage svg"), /TH\(2, A, C, B\)/);
    await fill(page, "disks", "4");
    await expectNativeFiles(page, ["4"], { trace: "txt", states: "dot svg" });
    await press(page, "#views [value=player]");
    assert.equal(await textIn(await playerIn(page), "#headline"), "TH(4, A, B, C)");
    await press(page, "#subjects [value=python]");
    assert.match(await textIn(page, "#stage"), /has no Python/);
  }, { address: pathToFileURL(`${site}/unfold.html`).href }));

test("on a phone nothing is wider than the screen", () =>
  withPage({}, async (page) => {
    for (const view of ["hand", "tree", "trace", "count", "worksheet"]) {
      await press(page, `#views [value=${view}]`);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), view);
    }
  }, { width: 360, height: 740 }));

test("Python from a link runs only when asked, and gives the installed program's bytes", () => {
  const code = example("queens.py").replace("N = 4", "N = int(input('How many? '))");
  return withPage({ subject: "python", code, input: "4" }, async (page) => {
    await press(page, "#views [value=tree]");
    assert.match(await textIn(page, "#stage"), /press Run/);
    await press(page, "#run");
    fs.writeFileSync(`${scratch}/program.py`, code);
    await expectNativeFiles(page, ["program.py"], texts, "4\n");
    await page.evaluate(() => (location.hash += "&call=place(1)"));
    await page.waitForSelector(".invitation");
  });
});

test("a program that fails is stopped and explained, and its text survives a reload", () =>
  withPage({ subject: "python", view: "count", code: "", input: "", timeout: "2" }, async (page) => {
    const write = async (/** @type {string} */ code) => {
      await page.locator(".cm-content").click();
      await page.evaluate((text) => {
        document.execCommand("selectAll");
        const clipboardData = { getData: () => text };
        document.activeElement?.dispatchEvent(Object.assign(new Event("paste", { bubbles: true }), { clipboardData }));
      }, code);
      await press(page, "#run");
      return textIn(page, "#messages");
    };
    const calling = (/** @type {string} */ line) => `def f(n):\n    if n == 0:\n        ${line}\n    return f(n - 1)\nf(2)\n`;
    assert.match(await write(calling("while True: pass")), /stopped after 2 seconds, in f\(0\), 3 calls deep[^]*“Timeout”/);
    assert.match(await write(calling("sum(iter(int, 1))")), /stopped after 2 seconds, inside one long/);
    await fill(page, "timeout", "");
    assert.match(await write(calling("pass")), /^f was called[^]*Is a base case missing/);
    assert.match(await write(calling("input()")), /type some under “Input”[^]*threw EOFError in f\(0\)/);
    const cached = "import functools, sys\nsys.setrecursionlimit(10**6)\n@functools.cache\n";
    assert.match(await write(`${cached}def f(n): return f(n + 1)\nf(0)`), /Is a base case|small stack/);
    assert.match(await write("def f(n)\n"), /does not compile[^]*line 1/);
    await page.reload();
    await page.waitForSelector(".cm-content");
    assert.equal(await textIn(page, ".cm-content"), "def f(n)");
  }));

test("an example that replaces a pasted listing can be undone", () =>
  withPage({ subject: "listing", listing: "A -> C", disks: "1" }, async (page) => {
    await page.select("#examples", "Right");
    await settled(page);
    await page.evaluate(() => document.execCommand("undo"));
    assert.equal(await page.$eval("textarea#listing", (box) => box.value), "A -> C");
  }));

test("the recurrence box takes only recurrences, from any keyboard", async () => {
  await withPage({ subject: "recurrence", recurrence: "8" }, async (page) =>
    assert.match(await textIn(page, "#stage"), /both sides/),
  );
  await withPage({ subject: "recurrence", view: "count", recurrence: "T（n）＝T（n-1）+1" }, async (page) =>
    assert.match(await textIn(page, "#stage"), /Θ\(n\)/),
  );
});

test("a click on one of the player's buttons gives it the keys", () =>
  withPage({}, async (page) => {
    const player = await playerIn(page);
    await player.click("#forward");
    await page.keyboard.press("ArrowRight");
    await page.waitForFunction(() => location.hash.includes("step=2"), { timeout: 20_000 });
  }));
