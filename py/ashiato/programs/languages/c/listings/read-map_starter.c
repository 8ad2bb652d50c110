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
    int ch;
    while ((ch = fgetc(fp)) != EOF) {
        printf("%c", ch);
    }
    fclose(fp);
}

void print_map(void) {
    // Your turn. ここを書く。
}

int main(void) {
    read_map();
    print_map();
    return 0;
}
