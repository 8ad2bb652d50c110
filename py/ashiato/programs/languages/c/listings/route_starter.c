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

int main(void) {
    read_grid();

    found[start.y][start.x] = true;
    // Your turn. ここを書く。

    printf("-1\n");
    return 0;
}
