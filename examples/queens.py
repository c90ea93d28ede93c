"""Four queens, by backtracking on one board.

    unfold tree queens.py --state -o queens.svg
"""
N = 4
board = [["."] * N for _ in range(N)]


def is_safe(row: int, column: int) -> bool:
    return all(board[r][c] == "." for r in range(row) for c in range(N)
               if c == column or abs(c - column) == row - r)


def place(row: int) -> bool:
    if row == N:
        return True
    for column in range(N):
        if is_safe(row, column):
            board[row][column] = "Q"
            if place(row + 1):
                return True
            board[row][column] = "."
    return False


place(0)
for squares in board:
    print(*squares)
