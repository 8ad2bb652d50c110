#include <stdio.h>
#include <stdlib.h>

struct bag { int count; int items[]; };

int cmp(const void *a, const void *b) {
    int x = *(const int *)a, y = *(const int *)b;
    return (x > y) - (x < y);
}

int main(void) {
    int *v = NULL, n = 0, cap = 0;
    for (int i = 0; i < 37; i++) {
        if (n == cap) {
            cap = cap ? cap * 2 : 1;
            v = realloc(v, cap * sizeof *v);
            if (!v) return 1;
        }
        v[n++] = i * 17 % 37 - 10;
    }
    v = realloc(v, n * sizeof *v);
    if (!v) return 1;
    qsort(v, n, sizeof *v, cmp);
    int key = 5, *hit = bsearch(&key, v, n, sizeof *v, cmp);
    printf("%d %d %d\n", v[0], v[n - 1], hit ? (int)(hit - v) : -1);

    struct bag *b = calloc(1, sizeof *b + 3 * sizeof(int));
    if (!b) return 1;
    while (b->count < 2) { b->items[b->count] = v[b->count]; b->count++; }
    free(v);
    v = NULL;
    free(v);
    printf("%d %d\n", b->items[1], b->items[2]);
    free(b);
    return 0;
}
