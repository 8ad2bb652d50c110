#include <stdio.h>

char map[10][14];

int main(void)
{
    FILE *fp;
    int y;

    fp = fopen("no_such_map.txt", "r");
    for (y = 0; y < 10; y++) {
        fgets(map[y], 14, fp); // stops: null
    }
    fclose(fp);
    printf("%s", map[0]);
    return 0;
}
