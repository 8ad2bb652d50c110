#include <stdio.h>
#include <string.h>

#define MAX_SIDE 9
#define STEPS 5

const int DY[STEPS] = {-1, -1, -1, 1, 1};
const int DX[STEPS] = {-1, 0, 1, -1, 1};

int H, W, N;
char rows[MAX_SIDE][MAX_SIDE + 1];
int ky, kx;
long long hunting[MAX_SIDE][MAX_SIDE];
long long winning[MAX_SIDE][MAX_SIDE];

void read_board(void) {
    scanf("%d %d %d", &H, &W, &N);
    for (int y = 0; y < H; y++) {
        scanf("%9s", rows[y]);
        for (int x = 0; x < W; x++) {
            if (rows[y][x] == 'S') {
                hunting[y][x] = 1;
            }
            if (rows[y][x] == 'K') {
                ky = y;
                kx = x;
            }
        }
    }
}

// Replaces the counts in ways with those of one move later.
void advance(long long ways[MAX_SIDE][MAX_SIDE]) {
    long long after[MAX_SIDE][MAX_SIDE] = {{0}};
    // Your turn. ここを書く。
    memcpy(ways, after, sizeof after);
}

int main(void) {
    read_board();
    for (int move = 0; move < N; move++) {
        advance(hunting);
        advance(winning);
        // Your turn. ここを書く。
    }

    long long total = 0;
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            total += winning[y][x];
        }
    }
    printf("%lld\n", total);
    return 0;
}
