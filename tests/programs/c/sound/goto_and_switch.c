#include <stdio.h>

int main(void)
{
    const char *route = "RRDdLU?R";
    int x = 0, y = 0, i = 0;
    int fy, fx;
    int grid[2][3] = {{0, 0, 0}, {0, 7, 0}};

again:
    switch (route[i++]) {
        int stride;
    case 'd':
        y++;
        /* fall through */
    case 'D':
        y++;
        goto again;
    case 'R':
        stride = 2;
        x += stride;
        goto again;
    case 'L': x--; goto again;
    case 'U': y--; goto again;
    case '\0': break;
    default: goto again;
    }
    printf("(%d,%d)\n", x, y);

    for (y = 0; y < 2; y++)
        for (x = 0; x < 3; x++)
            if (grid[y][x]) {
                fy = y;
                fx = x;
                goto found;
            }
    puts("none");
    return 0;
found:
    printf("found at %d %d\n", fy, fx);
    return 0;
}
