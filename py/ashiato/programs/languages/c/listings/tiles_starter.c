#include <stdio.h>
#include <string.h>

#define MAX_CELLS 9
#define MAX_BOARDS 181440 // 9! / 2: no start can reach more.
#define SLOTS 400009      // A prime, over twice MAX_BOARDS.
#define NONE (-1)

typedef struct {
    char tiles[MAX_CELLS + 1]; // The rows, joined into one string.
} Board;

const int DY[4] = {-1, 1, 0, 0};
const int DX[4] = {0, 0, 1, -1};

int H, W;

// Boards stay in the queue, so each is known by its place there.
Board queue[MAX_BOARDS];
int previous[MAX_BOARDS]; // The place of the board that led to this one.
int head = 0, tail = 0;

// A hash table of places, each plus 1, so that 0 is an empty slot.
int slots[SLOTS];

Board read_board(void) {
    Board board = {""};
    for (int i = 0; i < H * W; i++) {
        scanf(" %c", &board.tiles[i]);
    }
    return board;
}

// The slot that holds the board, or the empty one where it belongs.
int slot_of(Board board) {
    int slot = 0;
    for (int i = 0; i < H * W; i++) {
        slot = (slot * 131 + board.tiles[i]) % SLOTS;
    }
    while (slots[slot] != 0) {
        int place = slots[slot] - 1;
        if (strcmp(queue[place].tiles, board.tiles) == 0) {
            break;
        }
        slot = (slot + 1) % SLOTS;
    }
    return slot;
}

// The board's place in the queue, or NONE if it has never joined.
int place_of(Board board) {
    return slots[slot_of(board)] - 1;
}

// Adds a new board, which was reached from the one at the place from.
void push(Board board, int from) {
    queue[tail] = board;
    previous[tail] = from;
    slots[slot_of(board)] = tail + 1;
    tail++;
}

// Puts the boards one slide away into after, and returns how many they are.
int slides(Board board, Board after[4]) {
    int blank = strchr(board.tiles, '*') - board.tiles;
    int y = blank / W;
    int x = blank % W;
    int count = 0;
    for (int i = 0; i < 4; i++) {
        int ny = y + DY[i];
        int nx = x + DX[i];
        if (0 <= ny && ny < H && 0 <= nx && nx < W) {
            after[count] = board;
            after[count].tiles[y * W + x] = board.tiles[ny * W + nx];
            after[count].tiles[ny * W + nx] = '*';
            count++;
        }
    }
    return count;
}

int main(void) {
    scanf("%d %d", &H, &W);
    Board start = read_board();
    Board goal = read_board();

    push(start, NONE);
    // Your turn. ここを書く。

    if (place_of(goal) != NONE) {
        int moves = 0;
        // Your turn. ここを書く。
        printf("%d\n", moves);
    } else {
        printf("-1\n");
    }
    return 0;
}
