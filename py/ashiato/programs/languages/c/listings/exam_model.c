#include <stdio.h>

#define MAX_SIDE 50
#define MAX_OPEN 25
#define MAX_PATHS 10000

enum { NG, OK, VISITED };

typedef struct {
    int x, y;
} Cell;

int H, W;
int maze[MAX_SIDE + 2][MAX_SIDE + 2]; // All NG at first, so it has a wall.
Cell start, goal;

Cell stack_visit[MAX_OPEN];
int stack_top = 0;
Cell paths[MAX_PATHS][MAX_OPEN];
int path_length[MAX_PATHS];
int sol_num = 0;

void visit(int x, int y) {
    maze[x][y] = VISITED;
    stack_visit[stack_top] = (Cell){x, y};
    if (x == goal.x && y == goal.y) {
        path_length[sol_num] = stack_top + 1;
        for (int k = 0; k <= stack_top; k++) {
            paths[sol_num][k] = stack_visit[k];
        }
        sol_num = sol_num + 1;
    } else {
        stack_top = stack_top + 1;
        if (maze[x][y + 1] == OK) {
            visit(x, y + 1);
        }
        if (maze[x + 1][y] == OK) {
            visit(x + 1, y);
        }
        if (maze[x][y - 1] == OK) {
            visit(x, y - 1);
        }
        if (maze[x - 1][y] == OK) {
            visit(x - 1, y);
        }
        stack_top = stack_top - 1;
    }
    maze[x][y] = OK;
}

// (1,1) is at the bottom left, so the first row has y = H.
void read_maze(void) {
    scanf("%d %d", &H, &W);
    for (int y = H; y >= 1; y--) {
        char row[MAX_SIDE + 1];
        scanf("%50s", row);
        for (int x = 1; x <= W; x++) {
            maze[x][y] = row[x - 1] == '#' ? NG : OK;
            if (row[x - 1] == 'S') {
                start = (Cell){x, y};
            }
            if (row[x - 1] == 'G') {
                goal = (Cell){x, y};
            }
        }
    }
}

int main(void) {
    read_maze();
    visit(start.x, start.y);
    if (sol_num == 0) {
        printf("-1\n");
    }
    for (int i = 0; i < sol_num; i++) {
        for (int k = 0; k < path_length[i]; k++) {
            if (k > 0) {
                putchar(' ');
            }
            printf("(%d,%d)", paths[i][k].x, paths[i][k].y);
        }
        putchar('\n');
    }
    return 0;
}
