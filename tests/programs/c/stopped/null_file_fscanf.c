#include <stdio.h>

static int read_area(FILE *in) {
    int h = 0, w = 0;
    if (fscanf(in, "%d %d", &h, &w) != 2) return -1; // stops: null
    return h * w;
}

int main(void) {
    FILE *in = fopen("no_such_sizes.txt", "r");
    printf("%d\n", read_area(in));
    fclose(in);
    return 0;
}
