#include <stdio.h>

char m[3][6] = {"..#..", ".##.#", "#..#."};
int cnt;

int paint(int y, int x) {
  if (y < 0 || y > 2 || x < 0 || x > 4 || m[y][x] != '.') return 0;
  m[y][x] = 'a' + cnt;
  paint(y - 1, x);
  paint(y + 1, x);
  paint(y, x - 1);
  paint(y, x + 1);
}

int show() {
  for (int y = 0; y < 3; y++) puts(m[y]);
}

int main() {
  int y, x, unused;
  (void)unused;
  for (y = 0; y < 3; y++)
    for (x = 0; x < 5; x++)
      if (m[y][x] == '.') paint(y, x), cnt++;
  show();
  printf("%d\n", cnt);
}
