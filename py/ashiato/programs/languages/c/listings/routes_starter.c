#include <stdbool.h>
#include <stdio.h>

#define MAX_SIDE 50

typedef struct {
    int y, x;
} Cell;

const int DY[4] = {-1, 0, 1, 0};
const int DX[4] = {0, 1, 0, -1};

int H, W;
char grid[MAX_SIDE][MAX_SIDE + 1];
Cell start, goal;
bool visited[MAX_SIDE][MAX_SIDE];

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

long long count(int y, int x) {
    // Your turn. ここを書く。
    return 0;
}

int main(void) {
    read_grid();
    printf("%lld\n", count(start.y, start.x));
    return 0;
}
