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
int dist[MAX_SIDE][MAX_SIDE]; // -1 until the cell is found.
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
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            dist[y][x] = -1;
        }
    }

    dist[start.y][start.x] = 0;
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
                if (grid[ny][nx] == '#' || dist[ny][nx] != -1) {
                    continue;
                }
                dist[ny][nx] = dist[y][x] + 1;
                queue[tail++] = (Cell){ny, nx};
            }
        }
    }

    printf("%d\n", dist[goal.y][goal.x]);
    return 0;
}
