#include <stdio.h>

int main(void)
{
    char row[] = "#..#.##.";
    int walls;
    int i;

    for (i = 0; row[i] != '\0'; i++) {
        if (row[i] == '#') {
            walls = walls + 1; // stops: unset
        }
    }
    printf("%d walls\n", walls);
    return 0;
}
