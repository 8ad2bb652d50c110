#include <stdio.h>

static void transpose(int h, int w, int from[h][w], int to[w][h]) {
    for (int y = 0; y < h; y++)
        for (int x = 0; x < w; x++) to[x][y] = from[y][x];
}

static int last(int n, const int row[static n]) { return row[n - 1]; }

int main(void) {
    for (int h = 1; h <= 3; h++) {
        int w = 5 - h;
        int a[h][w], b[w][h];
        int next = 0;
        for (int y = 0; y < h; y++)
            for (int x = 0; x < w; x++) a[y][x] = next++;
        transpose(h, w, a, b);
        int (*rows)[h] = b;
        printf("%d %d %d\n", last(h, rows[w - 1]), b[0][h - 1],
               (int)(sizeof a / sizeof a[0][0]));
    }
    printf("%d\n", last(3, (int[]){7, 8, 9}));
    return 0;
}
