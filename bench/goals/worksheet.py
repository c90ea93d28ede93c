"""A class's worksheets as PDF, against typesetting the same sheets with LaTeX."""

from harness import Bench


def measure(bench: Bench) -> None:
    sheets = "unfold worksheet 4 --copies 30"
    bench.run(f"{sheets} -o sheets.tex")
    bench.faster("30 worksheets as PDF, against `pdflatex` on the same sheets",
                 f"{sheets} -o ours.pdf", "pdflatex -halt-on-error sheets.tex", 2)
    bench.memory("1,000 worksheets and their keys as PDF",
                 "unfold worksheet 4 --copies 1000 -o sheets.pdf --key keys.pdf", 150)
