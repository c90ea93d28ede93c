"""The Tower of Hanoi.

    unfold steps hanoi.py -o hanoi.html
    unfold compare hanoi.py --with Hanoi.java
"""
import sys


def hanoi(n: int, source: str, spare: str, target: str) -> None:
    if n >= 1:
        hanoi(n - 1, source, target, spare)
        print(f"Move disk {n} from {source} to {target}")
        hanoi(n - 1, spare, source, target)


hanoi(int(sys.argv[1]) if len(sys.argv) > 1 else 3, "A", "B", "C")
