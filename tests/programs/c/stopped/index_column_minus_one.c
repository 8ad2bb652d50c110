#include <stdio.h>

int a[3][4] = {{1, 1, 1, 1}, {0, 0, 1, 0}, {1, 0, 0, 1}};

int main(void)
{
    int y = 1, x, walls = 0;

    /* count the cells of the middle row with a wall on their left */
    for (x = 3; x >= 0; x--) {
        if (a[y][x - 1] == 1) // stops: index
            walls++;
    }
    printf("%d\n", walls);
    return 0;
}
