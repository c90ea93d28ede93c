// What each subject offers to start from. The first is there when the page opens.
import texts from "built:examples";

/** One of the manual's examples, without the commands at its top. */
const code = (/** @type {string} */ name) => texts[name].replace(/^"""[^]*?"""\n+/, "");

/** @type {(name: string, input?: string) => Record<string, string>} */
const program = (name, input = "") => ({ code: code(name), input });

/** @type {Record<string, Record<string, Record<string, string>>>} */
export const examples = {
  recurrence: {
    "Merge sort": { recurrence: "T(n) = 2T(n/2) + n, T(1) = 1", size: "" },
    "Binary search": { recurrence: "T(n) = T(n/2) + 1, T(1) = 1", size: "16" },
    "Tower of Hanoi": { recurrence: "M(n) = 2M(n-1) + 1, M(0) = 0", size: "3" },
    Fibonacci: { recurrence: "F(n) = F(n-1) + F(n-2), F(0) = 0, F(1) = 1", size: "5" },
    Karatsuba: { recurrence: "T(n) = 3T(n/2) + n, T(1) = 1", size: "" },
  },
  python: {
    "Factorial, with input": program("factorial.py", "4"),
    Fibonacci: program("fib.py"),
    "Fibonacci with a cache": program("fib_cache.py"),
    "Merge sort": program("merge_sort.py"),
    "Tower of Hanoi": program("hanoi.py"),
    "Four queens": program("queens.py"),
  },
  listing: {
    "With a mistake": { listing: texts["03.txt"], disks: "3" },
    Right: { listing: texts["01.txt"], disks: "3" },
  },
};
