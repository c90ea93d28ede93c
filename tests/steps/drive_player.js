// Run by player_test.cpp, in a folder that holds the saved traces.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { after, describe, it } from "node:test";
import { browser, withPlayer } from "./browser.js";
import { flawsInPage } from "./fit.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(page: Page, selector: string) => Promise<string[]>} */
const texts = (page, selector) => page.locator(selector).allTextContents();
/** @type {(page: Page) => Promise<string | null>} */
const counter = (page) => page.textContent("#counter");

/** @type {(page: Page, selector: string) => Promise<DOMRect>} */
const boxOf = (page, selector) =>
  page.$eval(selector, (shape) => shape.getBoundingClientRect().toJSON());

/**
 * The disks on each peg from the bottom up, judged by where they are on the screen.
 * @param {Page} page
 */
function towersSeen(page) {
  return page.$eval("#state svg", (picture) => {
    const middle = (/** @type {Element} */ shape) => {
      const { x, y, width } = shape.getBoundingClientRect();
      return { x: x + width / 2, y, size: Number(shape.id.slice(1)) };
    };
    const disks = [...picture.querySelectorAll("g[id]")].map(middle).sort((a, b) => b.y - a.y);
    return [...picture.querySelectorAll(":scope > text")]
      .map(middle)
      .map((name) => disks.filter(({ x }) => Math.abs(x - name.x) < 3).map(({ size }) => size));
  });
}

/** @type {(page: Page, selector: string) => Promise<boolean>} */
async function isInView(page, selector) {
  const [view, node] = [await boxOf(page, "#view"), await boxOf(page, selector)];
  return (
    node.left >= view.left && node.right <= view.right &&
    node.top >= view.top && node.bottom <= view.bottom
  );
}

describe("The player", () => {
  after(() => browser.close());

  it("shows at each move the pegs and the stack that `at` gives", () =>
    withPlayer(["steps", "3"], async (page) => {
      assert.deepEqual(await towersSeen(page), [[3, 2, 1], [], []]);
      for (let move = 1; move <= 7; ++move) {
        await page.keyboard.press("ArrowRight");
        const truth = JSON.parse(String(execFileSync("unfold", ["at", "3", `${move}`, "-fjson"])));
        assert.deepEqual(await towersSeen(page), Object.values(truth.pegs));
        assert.deepEqual((await texts(page, ".stack li")).reverse(), truth.stack);
        assert.equal(await page.getAttribute("#view .making", "id"), `m${move}`);
        assert.equal(await page.locator("#view g.paused").count(), truth.stack.length - 1);
        assert.deepEqual(await texts(page, ".code .current"), ["    move(from, to);"]);
      }
    }));

  it("obeys its keys, buttons and slider, and keeps the step in the URL", () =>
    withPlayer(["steps", "3"], async (page) => {
      /** @type {[() => Promise<void>, string][]} */
      const actions = [
        [() => page.keyboard.press("End"), "End"],
        [() => page.keyboard.press("ArrowRight"), "End"],
        [() => page.keyboard.press("ArrowLeft"), "Move 7 of 7"],
        [() => page.keyboard.press("PageUp"), "Move 6 of 7"],
        [() => page.keyboard.press("Home"), "Start"],
        [() => page.click("#forward"), "Move 1 of 7"],
        [() => page.click("#last"), "End"],
        [() => page.click("#back"), "Move 7 of 7"],
        [() => page.click("#first"), "Start"],
        [() => page.fill("#slider", "3"), "Move 3 of 7"],
        [() => page.press("#slider", "ArrowRight"), "Move 4 of 7"],
      ];
      for (const [act, expected] of actions) {
        await act();
        assert.equal(await counter(page), expected);
      }
      await page.waitForURL(/#step=4$/);
      await page.reload();
      assert.equal(await counter(page), "Move 4 of 7");
      await page.goto(page.url().replace(/4$/, "7"));
      await page.locator("#counter", { hasText: "Move 7 of 7" }).waitFor();
    }));

  it("plays at the speed chosen, pauses, and stops at the end", () =>
    withPlayer(["steps", "3", "--delay", "60000"], async (page) => {
      await page.clock.install();
      await page.keyboard.press("]");
      await page.keyboard.press(" ");
      await page.clock.runFor(65_000);
      assert.equal(await counter(page), "Move 3 of 7");
      await page.getByRole("button", { name: "Pause" }).click();
      await page.clock.runFor(65_000);
      assert.equal(await counter(page), "Move 3 of 7");
      await page.selectOption("#speed", "50");
      await page.getByRole("button", { name: "Play" }).click();
      await page.clock.runFor(20_000);
      assert.equal(await counter(page), "End");
      assert.equal(await page.locator("#view g:not(.finished)").count(), 0);
      assert.equal(await page.getAttribute("#play", "aria-label"), "Play");
    }));

  it("goes to a node that is clicked, and at a second click to its return", () =>
    withPlayer(["steps", "3", "--by", "call"], async (page) => {
      for (const [id, headline] of [
        ["m4", "Move disk 3 from A to C"],
        ["c2", "Call TH(2, A, C, B)"],
        ["c2", "TH(2, A, C, B) returns"],
      ]) {
        await page.click(`#${id}`);
        assert.equal(await page.textContent("#headline"), headline);
      }
    }));

  it("zooms, pans and fits the tree, and a drag is no click", () =>
    withPlayer(["steps", "3"], async (page) => {
      const before = await boxOf(page, "#m4");
      await page.mouse.move(before.x + 5, before.y + 5);
      await page.mouse.wheel(0, -300);
      await page.waitForFunction(
        (width) => Number(document.getElementById("m4")?.getBoundingClientRect().width) > width,
        1.5 * before.width,
      );
      const zoomed = await boxOf(page, "#m4");
      await page.mouse.down();
      await page.mouse.move(before.x + 105, before.y + 5, { steps: 4 });
      await page.mouse.up();
      assert.equal(Math.round((await boxOf(page, "#m4")).x - zoomed.x), 100);
      assert.equal(await counter(page), "Start");
      await page.keyboard.press("0");
      assert.equal(Math.round((await boxOf(page, "#m4")).x), Math.round(before.x));
    }));

  it("glides its disks, unless less motion is asked for", async () => {
    for (const reducedMotion of /** @type {const} */ (["no-preference", "reduce"])) {
      const use = async (/** @type {Page} */ page) => {
        const gliding = await page.$eval("#forward", (button) => {
          button.dispatchEvent(new MouseEvent("click"));
          return document.getElementById("d1")?.getAnimations().length;
        });
        assert.equal(gliding, reducedMotion === "reduce" ? 0 : 1);
      };
      await withPlayer(["steps", "2"], use, { reducedMotion });
    }
  });

  it("tells a screen reader the narration and the pegs", () =>
    withPlayer(["steps", "2"], async (page) => {
      await page.getByRole("button", { name: "Step forward" }).click();
      assert.match(await page.innerText("[aria-live=polite]"), /Move disk 1 from A to B/);
      await page.getByRole("img", { name: "A: 2; B: 1; C: empty" }).waitFor();
    }));

  it("keeps the current move in sight in a large tree", () =>
    withPlayer(["steps", "10"], async (page) => {
      for (const move of [1, 512, 513, 1023]) {
        await page.fill("#slider", `${move}`);
        assert.ok(await isInView(page, `#m${move}`));
        assert.ok((await boxOf(page, `#m${move}`)).height > 20);
        assert.ok((await page.locator("#view g").count()) < 100, "only what is in sight is drawn");
      }
    }));

  it("shows the whole of a large tree when it is fitted", () =>
    withPlayer(["steps", "8"], async (page) => {
      await page.keyboard.press("0");
      for (const id of ["#c1", "#m1", "#m255"]) assert.ok(await isInView(page, id), id);
      const height = (await boxOf(page, "#m1")).bottom - (await boxOf(page, "#c1")).top;
      assert.ok(height > (await boxOf(page, "#view")).height / 2);
    }));

  it("clips nothing and keeps the active call in view, at every step and on any screen", async () => {
    const styles = `${process.env.PROJECT}/examples/styles/`;
    const long = "--name towerOfHanoi --args from,to,via --base 1 --pegs Source,Auxiliary,Destination";
    /** @type {(command: string, stride?: number) => [string[], number]} */
    const job = (command, stride = 1) => [command.split(" "), stride];
    const jobs = [
      ...readdirSync(styles).map((style) => job(`steps 3 --config ${styles}${style}`)),
      job(`steps 3 ${long}`),
      job("steps 2 --by call"),
      job("steps 10", 64),
      job("steps 64 --range 9223372036854775807:9223372036854775809"),
      job("steps fib.jsonl"),
      job("steps sort.jsonl"),
      job("steps fact.jsonl", 10_001),
      job("compare 3"),
      job("compare 3 --solvers recursive,binary"),
    ];
    /** @type {string[]} */
    const flaws = [];
    for (const [command, stride] of jobs) {
      const use = async (/** @type {Page} */ page) => {
        for (const [width, height] of [[1920, 1080], [1366, 768], [1024, 768], [375, 667], [740, 360]]) {
          await page.setViewportSize({ width, height });
          await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
          const found = await page.evaluate(flawsInPage, stride);
          flaws.push(...found.map((flaw) => `${command.join(" ")} at ${width}, scene ${flaw}`));
        }
      };
      await withPlayer(command, use, { hasTouch: true });
    }
    assert.ok(flaws.length === 0, flaws.join("\n"));
  });

  it("has controls that a finger can hit", () =>
    withPlayer(
      ["steps", "3"],
      async (page) => {
        for (const control of await page.locator("button, select, input").filter({ visible: true }).all()) {
          const { width = 0, height = 0 } = (await control.boundingBox()) ?? {};
          assert.ok(Math.min(width, height) >= 44, String(await control.getAttribute("id")));
        }
      },
      { viewport: { width: 375, height: 667 }, hasTouch: true },
    ));

  it("steps over and out, walks the tree by its keys, and takes a held Space as one press", () =>
    withPlayer(["steps", "3", "--by", "call", "--delay", "60000"], async (page) => {
      /** @type {(keys: string, headline: string) => Promise<void>} */
      const leadTo = async (keys, headline) => {
        for (const key of keys.split(" ")) await page.keyboard.press(key);
        assert.equal(await page.textContent("#headline"), headline);
      };
      for (let repeat = 0; repeat < 5; ++repeat) await page.keyboard.down(" ");
      await page.keyboard.up(" ");
      await leadTo("Space", "Call TH(3, A, B, C)");
      await leadTo("o", "TH(2, A, C, B) returns");
      await leadTo("o", "Move disk 3 from A to C");
      await leadTo("ArrowRight ArrowRight u", "TH(1, B, C, A) returns");
      await page.focus("#view");
      await leadTo("ArrowUp ArrowUp ArrowDown ArrowRight Enter", "Move disk 3 from A to C");
      await leadTo("Escape ArrowRight", "Call TH(2, B, A, C)");
    }));

  it("keeps Hebrew arguments in the order that they are written", () =>
    withPlayer(["steps", "1", "--pegs", "א,ב,ג"], async (page) => {
      await page.keyboard.press("ArrowRight");
      for (const selector of [".stack li span", "#sentence", "#c1 text"]) {
        const places = await page.$eval(selector, ({ firstChild: text }) =>
          [..."אבג"].map((letter) => {
            const range = document.createRange();
            const place = String(text?.textContent).indexOf(letter);
            range.setStart(/** @type {Node} */ (text), place);
            range.setEnd(/** @type {Node} */ (text), place + 1);
            return range.getBoundingClientRect().x;
          }),
        );
        assert.ok(places[0] < places[1] && places[1] < places[2], selector);
      }
    }));

  it("shows awkward names as text", async () => {
    for (const [name, pegs] of [["{}", '</script>,a"b\\,$x_1&%'], ["</title>", "左,<!--,{{story}}"]]) {
      await withPlayer(["steps", "1", "--name", name, "--pegs", pegs], async (page) => {
        const call = `${name}(1, ${pegs.replaceAll(",", ", ")})`;
        await page.keyboard.press("ArrowRight");
        assert.equal(await page.title(), call);
        assert.deepEqual(await texts(page, ".stack li"), [call]);
        assert.deepEqual(await texts(page, "#state svg > text"), pegs.split(","));
      });
    }
  });

  it("opens in the middle of 64 disks", () =>
    withPlayer(
      ["steps", "64", "--range", "9223372036854775807:9223372036854775809"],
      async (page) => {
        assert.equal(await page.textContent("#headline"), "Move disk 64 from A to C");
        assert.deepEqual(await towersSeen(page), [[], [], [64]]);
        assert.ok((await boxOf(page, "#d64")).height > 10 && (await page.isVisible("#d64 text")));
        await page.getByRole("img", { name: "A: empty; B: 63 disks; C: 64" }).waitFor();
        assert.ok(await isInView(page, "#m9223372036854775808"));
      },
      { fragment: "#step=2" },
    ));

  it("shows a program's source and output, and its results no sooner than they come", () =>
    withPlayer(["steps", "fib.jsonl"], async (page) => {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await texts(page, ".code .current"), ["int fib(int n) {"]);
      assert.equal(await page.isVisible("#c1 .ending"), false);
      await page.keyboard.press("End");
      assert.equal(await page.isVisible("#c1 .ending"), true);
      assert.deepEqual(await texts(page, ".log li"), ["3"]);
    }));

  it("draws a program's array as each step leaves it", () =>
    withPlayer(["steps", "sort.jsonl"], async (page) => {
      const cells = async () => (await texts(page, "#state text")).filter((text) => /^\d\d$/.test(text));
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await cells(), ["30", "10", "20"]);
      await page.keyboard.press("o");
      await page.keyboard.press("u");
      assert.deepEqual(await cells(), ["10", "20", "30"]);
    }));

  it("shows a runaway program, and a run with no calls", async () => {
    await withPlayer(["steps", "fact.jsonl"], async (page) => {
      assert.match(await page.innerText("#sentence"), /fact was called too deep/);
      await page.keyboard.press("End");
      assert.equal(await page.textContent("#sentence"), "fact was called too deep");
      const frames = await texts(page, ".stack li");
      assert.deepEqual([frames[0], frames.at(-1)], ["fact(-9996)", "fact(3)"]);
      assert.equal(await page.textContent(".stack h2"), "Call stack, 10,000 deep");
    });
    await withPlayer(["steps", "none.jsonl"], async (page) => {
      await page.keyboard.press(" ");
      assert.equal(await counter(page), "Start");
    });
  });

  it("steps two solvers together", () =>
    withPlayer(["compare", "2"], async (page) => {
      await page.keyboard.press("ArrowRight");
      assert.deepEqual(await texts(page, "[aria-label='recursive: call stack'] li"), [
        "TH(1, A, C, B)",
        "TH(2, A, B, C)",
      ]);
      assert.deepEqual(await texts(page, "[aria-label='stack: waiting tasks'] li"), [
        "TH(0, C, A, B)",
        "disk 2: A to C",
        "TH(1, B, A, C)",
      ]);
      await page.keyboard.press("End");
      assert.match(await page.innerText("#headline"), /The moves agree/);
    }));
});
