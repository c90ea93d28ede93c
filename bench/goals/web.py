"""The web page in Chromium, once scripts/web has built it."""

import json
import os
import subprocess

from harness import PROJECT, Bench

# Each is saved from the page, and written by the installed program.
JOBS = {
    "steps 13 -o out.html": {"link": {"disks": "13"}, "extension": "html"},
    "steps 14 -o out.txt": {"link": {"disks": "14"}, "extension": "txt"},
    "tree 14 --depth all -o out.svg": {
        "link": {"disks": "14", "view": "tree", "depth": "all"}, "extension": "svg"},
}


def measure(bench: Bench) -> None:
    site = os.environ.get("SITE", str(PROJECT / "build" / "web"))
    if not os.path.exists(site):
        print("| The web page | not built: run `scripts/web` | |")
        return
    figures = json.loads(subprocess.check_output(
        ["node", str(PROJECT / "bench" / "web.js"), json.dumps(JOBS)],
        env={**os.environ, "SITE": site}))
    megabytes = figures["firstBytes"] / 1e6
    bench.report("The web page before its first picture, gzipped", f"{megabytes:.2f} MB",
                 "at most 1 MB", megabytes <= 1)
    for view, (first, whole) in figures["redraws"].items():
        later = f"; all its steps in {whole:.0f} ms" if view in ("player", "compare") else ""
        bench.report(f"The page's `{view}` view, redrawn at 10 disks", f"{first:.0f} ms{later}",
                     "within 100 ms", first <= 100)
    bench.report("The page's longest pause while it makes a player of 15 disks",
                 f"{figures['frozen']:.0f} ms", "under 200 ms", figures["frozen"] < 200)
    for job, seconds in figures["seconds"].items():
        ratio = seconds / bench.medians([f"unfold {job}"])[0]
        bench.report(f"`{job}` in the page, against the installed program",
                     f"{ratio:.2f}× the time", "at most 3×", ratio <= 3)
