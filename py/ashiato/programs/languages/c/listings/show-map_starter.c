#include <stdio.h>
#include <stdlib.h>

void read_map(void) {
    // Your turn. ここを書く。
}

int main(void) {
    read_map();
    return 0;
}
