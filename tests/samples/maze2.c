#include <stdio.h>
#include <stdlib.h>

#ifndef LIFTED
#define LIFTED ' '
#endif

static char map[10][14];

static void maze(int x, int y) {
    if (map[y][x] == '.') return;
    printf("(%2d,%2d)%s\n", x, y, map[y][x] == '#' ? "X" : map[y][x] == 'G' ? "OK" : "");
    if (map[y][x] == '#') return;
    if (map[y][x] == 'G') {
        for (int row = 0; row < 10; row++) fputs(map[row], stdout);
        exit(0);
    }
    map[y][x] = '.';
    maze(x, y - 1);
    maze(x, y + 1);
    maze(x - 1, y);
    maze(x + 1, y);
    map[y][x] = LIFTED;
}

int main(void) {
    FILE *file = fopen("map.txt", "r");
    if (!file) return 1;
    for (int row = 0; row < 10; row++) {
        if (!fgets(map[row], sizeof map[row], file)) return 1;
    }
    maze(1, 1);
    return 0;
}
