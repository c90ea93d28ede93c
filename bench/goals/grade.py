"""`grade` against a marker's shell loop, on the same cores."""

import os

from harness import Bench

STUDENTS = int(os.environ.get("STUDENTS", "200"))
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
    bench.faster(f"`grade` {STUDENTS} C++ programs at four sizes, against `xargs -P`",
                 "unfold grade hand-ins -n 1,3,4,8",
                 "printf '%s\\n' hand-ins/*.cpp | xargs -P $(nproc) -n 1 sh mark.sh", 2)
    small, large = (bench.megabytes(f"unfold grade {folder} -n 1,3,4,8")
                    for folder in ("few", "hand-ins"))
    bench.report("`grade`, memory for a class five times as large", f"{large / small:.2f}×",
                 "at most 1.2×", large <= 1.2 * small)
