#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int *now = calloc(8, sizeof(int));
    int *next = calloc(8, sizeof(int));
    if (now == NULL || next == NULL) exit(1);

    now[0] = 1;
    for (int i = 1; i < 8; i++) next[i] = now[i - 1] + now[i];
    free(now);
    now = next;
    printf("%d\n", now[1]);

    free(now);
    free(next); // stops: freed
    return 0;
}
