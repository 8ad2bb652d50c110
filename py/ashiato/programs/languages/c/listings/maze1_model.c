#include <stdio.h>
#include <stdlib.h>

#define H 10
#define W 12

char grid[H][W + 2]; // A row ends with '\n' and '\0'.

void maze(int x, int y) {
    if (grid[y][x] == '.') {
        return;
    }
    if (grid[y][x] == '#') {
        printf("(%d,%d)X\n", x, y);
        return;
    }
    if (grid[y][x] == 'G') {
        printf("(%d,%d)OK\n", x, y);
        exit(0);
    }
    printf("(%d,%d)\n", x, y);
    grid[y][x] = '.';
    maze(x, y - 1);
    maze(x, y + 1);
    maze(x - 1, y);
    maze(x + 1, y);
    grid[y][x] = ' ';
}

int main(void) {
    FILE *file = fopen("map.txt", "r");
    if (file == NULL) {
        perror("map.txt");
        return 1;
    }
    for (int y = 0; y < H; y++) {
        fgets(grid[y], sizeof grid[y], file);
    }
    fclose(file);

    maze(1, 1);
    return 0;
}
