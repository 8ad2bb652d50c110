#include <stdio.h>

typedef struct {
    int x;
    int y;
    int steps;
} Walker;

int main(void)
{
    Walker w;
    w.x = 1;
    w.y = 1;
    while (w.x < 4)
    {
        w.x++;
        if (w.steps > 10) // stops: unset
        {
            break;
        }
    }
    printf("(%d,%d)\n", w.x, w.y);
    return 0;
}
