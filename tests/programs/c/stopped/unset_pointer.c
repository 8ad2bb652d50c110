#include <stdio.h>

int v[5] = {3, 1, 4, 1, 5};

int main(void) {
  int *hit;
  for (int i = 0; i < 5; i++)
    if (v[i] == 9) hit = &v[i];
  *hit = 0; // stops: unset
  for (int i = 0; i < 5; i++) printf("%d\n", v[i]);
  return 0;
}
