#include <stdio.h>

const char *m[] = {"#####", "#...#", "#.#G#", "#####"};
int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};

int dfs(int x, int y) {
  if (m[y][x] == '#') return 0;
  if (m[y][x] == 'G') return 1;
  for (int k = 0; k < 4; k++) {
    if (dfs(x + dx[k], y + dy[k])) return 1; // stops: recursion
  }
  return 0;
}

int main(void) {
  puts(dfs(1, 1) ? "Yes" : "No");
  return 0;
}
