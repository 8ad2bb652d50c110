#include <stdio.h>

char name[6];
int age;

int main(void) {
  const char *lines[] = {"Ken 19", "Shinnosuke 20"};
  for (int i = 0; i < 2; i++) {
    sscanf(lines[i], "%s %d", name, &age); // stops: overrun
    printf("%s is %d\n", name, age);
  }
  return 0;
}
