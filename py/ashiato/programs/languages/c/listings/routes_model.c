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
    if (y == goal.y && x == goal.x) {
        return 1;
    }
    visited[y][x] = true;
    long long total = 0;
    for (int i = 0; i < 4; i++) {
        int ny = y + DY[i];
        int nx = x + DX[i];
        if (0 <= ny && ny < H && 0 <= nx && nx < W) {
            if (grid[ny][nx] != '#' && !visited[ny][nx]) {
                total += count(ny, nx);
            }
        }
    }
    visited[y][x] = false;
    return total;
}

int main(void) {
    read_grid();
    printf("%lld\n", count(start.y, start.x));
    return 0;
}
