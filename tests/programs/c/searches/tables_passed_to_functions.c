// table: moves
#include <stdio.h>

typedef struct { short r, c; } Square;

static Square locate(int h, int w, char board[h][w + 1], char mark) {
    for (short r = 0; r < h; r++)
        for (short c = 0; c < w; c++)
            if (board[r][c] == mark) return (Square){r, c};
    return (Square){0, 0};
}

static void clear(int h, int w, int moves[h][w]) {
    for (int r = 0; r < h; r++)
        for (int c = 0; c < w; c++) moves[r][c] = -1;
}

static void search(int h, int w, char board[h][w + 1], int moves[h][w], Square from) {
    Square waiting[h * w];
    int taken = 0, added = 0;
    moves[from.r][from.c] = 0;
    waiting[added++] = from;
    do {
        Square s = waiting[taken++];
        for (int d = 0; d < 4; d++) {
            Square t = s;
            switch (d) {
            case 0: t.r--; break;
            case 1: t.c++; break;
            case 2: t.r++; break;
            default: t.c--;
            }
            if (t.r < 0 || t.r == h || t.c < 0 || t.c == w) continue;
            if (board[t.r][t.c] == '#' || moves[t.r][t.c] != -1) continue;
            moves[t.r][t.c] = moves[s.r][s.c] + 1;
            waiting[added++] = t;
        }
    } while (taken < added);
}

int main(void) {
    int h, w;
    if (scanf("%d %d", &h, &w) != 2) return 1;
    char board[h][w + 1];
    int moves[h][w];
    for (int r = 0; r < h; r++) scanf("%s", board[r]);
    clear(h, w, moves);
    search(h, w, board, moves, locate(h, w, board, 'S'));
    Square goal = locate(h, w, board, 'G');
    printf("%d\n", moves[goal.r][goal.c]);
    return 0;
}
