#include <stdio.h>
#define H 4
#define W 5

char map[H][W + 1] = {"#####", "#   #", "# #G#", "#####"};

int walk(int x, int y, char his[H][W]) {
  if (map[y][x] == '#') return 0;
  if (map[y][x] == 'G') return 1;
  if (his[y][x] == 1) return 0; // stops: unset
  his[y][x] = 1;
  return walk(x, y - 1, his) || walk(x, y + 1, his) ||
         walk(x - 1, y, his) || walk(x + 1, y, his);
}

int main(void) {
  char his[H][W];
  puts(walk(1, 1, his) ? "OK" : "NG");
  return 0;
}
