#include <ctype.h>
#include <stdio.h>

#define MAX_SIDE 50

typedef struct {
    int y, x;
} Cell;

typedef struct {
    int cost;
    Cell cell;
} Entry;

const int DY[4] = {-1, 0, 1, 0};
const int DX[4] = {0, 1, 0, -1};

int H, W;
char grid[MAX_SIDE][MAX_SIDE + 1];
Cell start, goal;
int best[MAX_SIDE][MAX_SIDE]; // -1 until the cell's cost is final.

// A binary heap: heap[i] costs no more than heap[2i + 1] and heap[2i + 2].
// A cell joins it at most once from each of its four neighbours.
Entry heap[4 * MAX_SIDE * MAX_SIDE];
int heap_size = 0;

void read_grid(void) {
    scanf("%d %d", &H, &W);
    for (int y = 0; y < H; y++) {
        scanf("%50s", grid[y]);
        for (int x = 0; x < W; x++) {
            if (grid[y][x] == 'S') {
                start = (Cell){y, x};
            }
            if (grid[y][x] == 'G') {
                goal = (Cell){y, x};
            }
        }
    }
}

int cost_of(int y, int x) {
    return isdigit(grid[y][x]) ? grid[y][x] - '0' : 1;
}

void heap_push(int cost, Cell cell) {
    int hole = heap_size;
    heap_size++;
    while (hole > 0) {
        int parent = (hole - 1) / 2;
        if (heap[parent].cost <= cost) {
            break;
        }
        heap[hole] = heap[parent];
        hole = parent;
    }
    heap[hole] = (Entry){cost, cell};
}

// Takes out the entry with the least cost.
Entry heap_pop(void) {
    Entry least = heap[0];
    heap_size--;
    Entry last = heap[heap_size];
    int hole = 0;
    while (2 * hole + 1 < heap_size) {
        int child = 2 * hole + 1;
        if (child + 1 < heap_size && heap[child + 1].cost < heap[child].cost) {
            child++;
        }
        if (last.cost <= heap[child].cost) {
            break;
        }
        heap[hole] = heap[child];
        hole = child;
    }
    heap[hole] = last;
    return least;
}

int main(void) {
    read_grid();
    for (int y = 0; y < H; y++) {
        for (int x = 0; x < W; x++) {
            best[y][x] = -1;
        }
    }

    heap_push(0, start);
    while (heap_size > 0) {
        Entry entry = heap_pop();
        int cost = entry.cost;
        int y = entry.cell.y;
        int x = entry.cell.x;
        if (best[y][x] != -1) {
            continue;
        }
        best[y][x] = cost;
        for (int i = 0; i < 4; i++) {
            int ny = y + DY[i];
            int nx = x + DX[i];
            if (0 <= ny && ny < H && 0 <= nx && nx < W) {
                if (grid[ny][nx] != '#') {
                    heap_push(cost + cost_of(ny, nx), (Cell){ny, nx});
                }
            }
        }
    }

    printf("%d\n", best[goal.y][goal.x]);
    return 0;
}
