#include <ctype.h>
#include <stdio.h>
#include <string.h>

int main(void) {
    signed char all[256];
    char copy[256];
    int seen[256] = {0}, sum = 0, digits = 0, same = 0;
    for (int v = -128; v <= 127; v++) all[v + 128] = (signed char)v;
    memcpy(copy, all, sizeof all);
    for (int i = 0; i < 256; i++) {
        char c = copy[i];
        sum += all[i];
        seen[(unsigned char)c]++;
        if (isdigit((unsigned char)c)) digits++;
    }
    /* No pattern of bytes means that a value is unset. */
    for (int byte = 0; byte < 256; byte++) {
        unsigned word;
        short half;
        memset(&word, byte, sizeof word);
        memset(&half, byte, sizeof half);
        if (word == byte * 0x01010101u && (half & 0xff) == byte) same++;
    }
    printf("%d %d %d\n", sum, digits, same);
    printf("%d %d %d %d\n", all[0], all[255], seen[0], seen[255]);
    return 0;
}
