#include <stdio.h>
#include <string.h>

static void reverse(int *begin, int *end) {
    while (end - begin > 1) {
        int kept = *begin;
        *begin++ = end[-1];
        *--end = kept;
    }
}

int main(void) {
    int a[5] = {2, 3, 5, 7, 11};
    int *end = &a[5];
    reverse(a, end);
    for (int *p = a; p != end; p++) printf("%d ", *p);
    printf("last %d\n", end[-1]);

    int cells[7] = {0};
    int *centre = cells + 3;
    for (int k = -3; k <= 3; k++) centre[k] = k * k;
    printf("%d %d\n", cells[0], 6[cells]);

    int table[2][3] = {{1, 2, 3}, {4, 5, 6}}, sum = 0;
    for (int (*row)[3] = table; row < &table[2]; row++)
        for (int *p = *row; p < &(*row)[3]; p++) sum += *p;
    char word[5];
    strcpy(word, "maze");
    printf("%d %c\n", sum, (word + strlen(word))[-1]);
    return 0;
}
