"""`grade` against a marker's shell loop, on the same cores."""

from harness import Bench

STUDENTS = 200
HEADERS = ["<iostream>", "<iostream>\n#include <string>", "<iostream>\n#include <vector>",
           "<bits/stdc++.h>"]
PROGRAM = """#include {header}
using namespace std;
void hanoi{student}(int n, char from, char to, char spare) {{
  if (n == 0) return;
  hanoi{student}(n - 1, from, spare, to);
  cout << "Move disk " << n << " from " << from << " to " << to << endl;
  hanoi{student}(n - 1, {second});
}}
int main() {{ int n; cin >> n; hanoi{student}(n, 'A', 'C', 'B'); }}
"""
LOOP = """c++ "$1" -o "$1.out" || exit 0
for n in 1 3 4 8; do echo $n | "$1.out" | diff -q - key$n.txt; done
rm "$1.out"
"""


def write_class(bench: Bench, folder: str, students: int) -> None:
    """No two programs are the same, and every fifth is wrong."""
    (bench.scratch / folder).mkdir()
    for student in range(students):
        second = "spare, from, to" if student % 5 == 0 else "spare, to, from"
        text = PROGRAM.format(header=HEADERS[student % 4], student=student, second=second)
        (bench.scratch / folder / f"{student}.cpp").write_text(text)


def measure(bench: Bench) -> None:
    write_class(bench, "hand-ins", STUDENTS)
    write_class(bench, "few", STUDENTS // 5)
    (bench.scratch / "mark.sh").write_text(LOOP)
    bench.run("for n in 1 3 4 8; do unfold moves $n -o key$n.txt; done")
    grade = "XDG_CACHE_HOME=$PWD/marker unfold grade {} -n 1,3,4,8"
    first, later, loop = (bench.run(command) for command in (
        grade.format("hand-ins"), grade.format("hand-ins"),
        "printf '%s\\n' hand-ins/*.cpp | xargs -P $(nproc) -n 1 sh mark.sh"))
    for cache, ratio in (("an empty cache", loop / first), ("a filled cache", loop / later)):
        bench.report(f"`grade` {STUDENTS} C++ programs with {cache}, against `xargs -P`",
                     f"{ratio:.2f}× as fast", "at least 2×", ratio >= 2)
    small, large = (bench.megabytes("env " + grade.format(folder))
                    for folder in ("few", "hand-ins"))
    bench.report("`grade`, memory for a class five times as large", f"{large / small:.2f}×",
                 "at most 1.2×", large <= 1.2 * small)
