#include <stdio.h>
#include <stdlib.h>

#define W 12
#define H 10

char map[H][W]; // 0: open, 1: wall, 2: goal, 3: on the route.

void read_map(void) {
    FILE *fp = fopen("map.txt", "rt");
    if (fp == NULL) {
        perror("ファイルを開けない.");
        exit(1);
    }
    int cells = 0;
    while (cells < H * W) {
        int x = cells % W, y = cells / W;
        int ch = fgetc(fp);
        if (ch == EOF) {
            printf("mapが足りない\n");
            exit(1);
        } else if (ch == ' ') {
            map[y][x] = 0;
        } else if (ch == '#') {
            map[y][x] = 1;
        } else if (ch == 'G') {
            map[y][x] = 2;
        } else if (ch == '\n') {
            continue;
        } else {
            printf("不正なデータ.(%d,%d) %d %c\n", x, y, ch, ch);
            exit(1);
        }
        cells++;
    }
    fclose(fp);
}

void print_map(void) {
    const char symbols[] = " #G.";
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            printf("%c", symbols[(int)map[y][x]]);
        }
        printf("\n");
    }
}

int main(void) {
    read_map();
    print_map();
    return 0;
}
