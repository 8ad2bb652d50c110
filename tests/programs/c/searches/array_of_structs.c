// table: dist
#include <stdio.h>

struct point { int x; int y; };

int main(void)
{
    char maze[50][51];
    int dist[50][50];
    struct point queue[2500];
    int dx[4] = {1, 0, -1, 0};
    int dy[4] = {0, 1, 0, -1};
    int h, w, i, j, head = 0, tail = 0, answer = -1;

    scanf("%d %d", &h, &w);
    for (i = 0; i < h; i++) {
        scanf("%s", maze[i]);
        for (j = 0; j < w; j++) {
            dist[i][j] = -1;
            if (maze[i][j] == 'S') {
                dist[i][j] = 0;
                queue[tail].x = j;
                queue[tail].y = i;
                tail++;
            }
        }
    }
    while (head != tail) {
        struct point now = queue[head++];
        if (maze[now.y][now.x] == 'G') {
            answer = dist[now.y][now.x];
            break;
        }
        for (i = 0; i < 4; i++) {
            struct point next = {now.x + dx[i], now.y + dy[i]};
            if (next.x < 0 || next.x >= w || next.y < 0 || next.y >= h) continue;
            if (maze[next.y][next.x] == '#' || dist[next.y][next.x] >= 0) continue;
            dist[next.y][next.x] = dist[now.y][now.x] + 1;
            queue[tail++] = next;
        }
    }
    printf("%d\n", answer);
    return 0;
}
