#include <stdio.h>
#include <stdlib.h>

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

int main(void) {
    read_map();
    return 0;
}
