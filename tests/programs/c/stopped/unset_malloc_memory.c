#include <stdio.h>
#include <stdlib.h>

int main(void) {
    const int limit = 30;
    int *crossed = malloc((limit + 1) * sizeof *crossed);
    if (!crossed) return 1;
    crossed[0] = crossed[1] = 1;
    for (int p = 2; p <= limit; p++) {
        if (crossed[p]) continue; // stops: unset
        printf("%d\n", p);
        for (int m = p * p; m <= limit; m += p) crossed[m] = 1;
    }
    free(crossed);
    return 0;
}
