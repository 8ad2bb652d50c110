// table: distance
#include <stdbool.h>
#include <stdio.h>

#define CAPACITY 512

typedef struct { int row, col; } Pos;
typedef struct {
    Pos items[CAPACITY];
    int first, count;
} Queue;

static char field[50][52];
static int distance[50][50];
static bool visited[50][50];

static void push(Queue *q, Pos p) {
    q->items[(q->first + q->count) % CAPACITY] = p;
    q->count++;
}

static Pos pop(Queue *q) {
    Pos p = q->items[q->first];
    q->first = (q->first + 1) % CAPACITY;
    q->count--;
    return p;
}

int main(void) {
    static const Pos moves[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    Queue q;
    q.first = q.count = 0;
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int r = 0; r < rows; r++) {
        scanf("%s", field[r]);
        for (int c = 0; c < cols; c++) {
            if (field[r][c] != 'S') continue;
            visited[r][c] = true;
            distance[r][c] = 0;
            push(&q, (Pos){.row = r, .col = c});
        }
    }
    while (q.count > 0) {
        Pos p = pop(&q);
        if (field[p.row][p.col] == 'G') {
            printf("%d\n", distance[p.row][p.col]);
            return 0;
        }
        for (int m = 0; m < 4; m++) {
            Pos n = {p.row + moves[m].row, p.col + moves[m].col};
            bool inside = n.row >= 0 && n.row < rows && n.col >= 0 && n.col < cols;
            if (inside && field[n.row][n.col] != '#' && !visited[n.row][n.col]) {
                visited[n.row][n.col] = true;
                distance[n.row][n.col] = distance[p.row][p.col] + 1;
                push(&q, n);
            }
        }
    }
    puts("-1");
    return 0;
}
