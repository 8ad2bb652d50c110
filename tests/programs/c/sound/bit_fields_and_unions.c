#include <stdio.h>

struct walls {
  unsigned north : 1, east : 1, south : 1, west : 1;
  unsigned turn : 2;
  signed slope : 4;
};

struct value {
  enum { WHOLE, REAL } tag;
  union { int whole; double real; };
};

union bits { float f; unsigned u; unsigned char bytes[4]; };

int main(void) {
  struct walls w;
  w.north = 1;
  w.turn = 3;
  w.turn++;
  w.slope = -8;
  printf("%d %d %d\n", w.north, w.turn, w.slope);

  struct value v[2];
  v[0].tag = WHOLE; v[0].whole = 12;
  v[1].tag = REAL; v[1].real = 2.5;
  for (int i = 0; i < 2; i++)
    printf("%.1f\n", v[i].tag == WHOLE ? v[i].whole : v[i].real);

  union bits b;
  b.f = 1.0f;
  printf("%x %d\n", b.u, b.bytes[0] + b.bytes[1] + b.bytes[2] + b.bytes[3]);
  return 0;
}
