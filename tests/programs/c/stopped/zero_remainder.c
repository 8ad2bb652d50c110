#include <stdio.h>

int count_divisors(int n) {
    int count = 0;
    for (int d = n; d >= 0; d--) {
        if (n % d == 0) { // stops: zero
            count++;
        }
    }
    return count;
}

int main(void) {
    printf("%d\n", count_divisors(12));
    return 0;
}
