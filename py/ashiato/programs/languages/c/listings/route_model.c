#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 50

typedef struct {
    int y, x;
} Cell;

const char LETTERS[4] = {'U', 'D', 'L', 'R'};
const int DY[4] = {-1, 1, 0, 0};
const int DX[4] = {0, 0, -1, 1};

int H, W;
char grid[MAX_SIDE][MAX_SIDE + 1];
Cell start, goal;
bool found[MAX_SIDE][MAX_SIDE];
Cell parent[MAX_SIDE][MAX_SIDE];
char letter_into[MAX_SIDE][MAX_SIDE];
Cell queue[MAX_SIDE * MAX_SIDE];

void read_grid(void) {
    scanf("%d %d", &H, &W);
    for (int y = 0; y < H; y++) {
        scanf("%50s", grid[y]);
        for (int x = 0; x < W; x++) {
            if (grid[y][x] == 'S') {
                start = (Cell){y, x};
            }
            if (grid[y][x] == 'G') {
                goal = (Cell){y, x};
            }
        }
    }
}

void print_route(void) {
    char route[MAX_SIDE * MAX_SIDE];
    int length = 0;
    Cell cell = goal;
    while (cell.y != start.y || cell.x != start.x) {
        route[length++] = letter_into[cell.y][cell.x];
        cell = parent[cell.y][cell.x];
    }
    // The letters came out last first.
    for (int i = length - 1; i >= 0; i--) {
        putchar(route[i]);
    }
    putchar('\n');
}

int main(void) {
    read_grid();

    found[start.y][start.x] = true;
    int head = 0, tail = 0;
    queue[tail++] = start;
    while (head < tail) {
        int y = queue[head].y;
        int x = queue[head].x;
        head++;
        for (int i = 0; i < 4; i++) {
            int ny = y + DY[i];
            int nx = x + DX[i];
            if (0 <= ny && ny < H && 0 <= nx && nx < W) {
                if (grid[ny][nx] == '#' || found[ny][nx]) {
                    continue;
                }
                found[ny][nx] = true;
                parent[ny][nx] = (Cell){y, x};
                letter_into[ny][nx] = LETTERS[i];
                queue[tail++] = (Cell){ny, nx};
            }
        }
    }

    if (found[goal.y][goal.x]) {
        print_route();
    } else {
        printf("-1\n");
    }
    return 0;
}
