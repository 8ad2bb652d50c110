#include <stdio.h>

static void bubble_sort(int values[], int count) {
    for (int pass = 0; pass < count; pass++) {
        for (int i = 0; i < count - pass; i++) {
            if (values[i] > values[i + 1]) { // stops: index
                int kept = values[i];
                values[i] = values[i + 1];
                values[i + 1] = kept;
            }
        }
    }
}

int main(void) {
    int heights[6] = {170, 158, 181, 165, 149, 174};
    bubble_sort(heights, 6);
    printf("%d\n", heights[0]);
    return 0;
}
