#include <stdio.h>

#ifndef DISTANCE
#define DISTANCE int
#endif

int main(void) {
    static char grid[50][51], seen[50][50];
    static DISTANCE dist[50][50];
    int queue[2500], head = 0, tail = 0, height, width;
    const int dy[] = {0, 1, 0, -1}, dx[] = {1, 0, -1, 0};

    if (scanf("%d %d", &height, &width) != 2) return 1;
    for (int y = 0; y < height; y++) {
        if (scanf("%50s", grid[y]) != 1) return 1;
        for (int x = 0; x < width; x++) {
            if (grid[y][x] == 'S') {
                seen[y][x] = 1;
                queue[tail++] = y * width + x;
            }
        }
    }
    while (head < tail) {
        int y = queue[head] / width, x = queue[head] % width;
        head++;
        if (grid[y][x] == 'G') {
            printf("%d\n", dist[y][x]);
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int ny = y + dy[way], nx = x + dx[way];
            if (ny < 0 || ny >= height || nx < 0 || nx >= width) continue;
            if (grid[ny][nx] == '#' || seen[ny][nx]) continue;
            seen[ny][nx] = 1;
            dist[ny][nx] = dist[y][x] + 1;
            queue[tail++] = ny * width + nx;
        }
    }
    puts("-1");
    return 0;
}
