// table: cost
#include <stdio.h>
#include <stdlib.h>

typedef struct { int y, x; } P;

int main(void)
{
  int h, w, n = 0, gy = 0, gx = 0;
  scanf("%d %d", &h, &w);
  char **map = (char **)malloc(h * sizeof(char *));
  int **cost = (int **)malloc(h * sizeof(int *));
  P *open = (P *)malloc(h * w * sizeof(P));
  for (int y = 0; y < h; y++) {
    map[y] = (char *)malloc(w + 1);
    cost[y] = (int *)malloc(w * sizeof(int));
    scanf("%s", map[y]);
    for (int x = 0; x < w; x++) {
      cost[y][x] = map[y][x] == 'S' ? 0 : -1;
      if (map[y][x] == 'S') open[n++] = (P){y, x};
      if (map[y][x] == 'G') gy = y, gx = x;
    }
  }
  for (int i = 0; i < n; i++) {
    P p = open[i];
    for (int dy = -1; dy <= 1; dy++)
      for (int dx = -1; dx <= 1; dx++) {
        int y = p.y + dy, x = p.x + dx;
        if (abs(dy) + abs(dx) != 1) continue;
        if (y < 0 || h <= y || x < 0 || w <= x) continue;
        if (map[y][x] != '#' && cost[y][x] == -1) {
          cost[y][x] = cost[p.y][p.x] + 1;
          open[n++] = (P){y, x};
        }
      }
  }
  printf("%d\n", cost[gy][gx]);
  for (int y = 0; y < h; y++) {
    free(map[y]);
    free(cost[y]);
  }
  free(map);
  free(cost);
  free(open);
  return 0;
}
