"""The rules of sliding, written again without any of the product's code."""

STEPS = {"U": (0, -1), "D": (0, 1), "L": (-1, 0), "R": (1, 0)}


def slide(tiles, width, letter):
    """The tiles after the blank's move, or None if it would leave the board."""
    blank = tiles.index("*")
    dx, dy = STEPS[letter]
    x, y = blank % width + dx, blank // width + dy
    if not (0 <= x < width and 0 <= y < len(tiles) // width):
        return None
    moved = list(tiles)
    moved[blank], moved[y * width + x] = moved[y * width + x], "*"
    return tuple(moved)


def distances(goal, width):
    """The fewest moves from every board that can reach the goal."""
    found = {goal: 0}
    boards = [goal]
    for board in boards:
        for letter in STEPS:
            if (moved := slide(board, width, letter)) and moved not in found:
                found[moved] = found[board] + 1
                boards.append(moved)
    return found


def replay(puzzle, letters):
    """Assert that the moves solve the puzzle, and return their number."""
    tiles = puzzle.start
    for letter in letters:
        tiles = slide(tiles, puzzle.width, letter)
    assert tiles == puzzle.goal
    return len(letters)
