#include <stdio.h>

typedef int (*operation)(int, int);

static int add(int a, int b) { return a + b; }
static int divide(int a, int b) { return b != 0 ? a / b : 0; }

static const struct { const char *name; operation run; } table[] = {
    {"add", add}, {"divide", &divide}, {NULL, NULL},
};

static int *counter(void)
{
    static int calls;
    calls++;
    return &calls;
}

static const char *label(int n)
{
    static char text[8];
    snprintf(text, sizeof text, "number %d", n);
    return text;
}

/* Calls itself with the same argument, and ends all the same. */
static int drain(int step)
{
    static int left = 50;
    if (left <= 0) return 0;
    left -= step;
    return 1 + drain(step);
}

int main(void)
{
    for (int i = 0; table[i].run; i++) {
        printf("%s %d %d\n", table[i].name, table[i].run(9, 3), (*table[i].run)(9, 0));
        counter();
    }
    printf("%d [%s] %d\n", *counter(), label(12345), drain(1));
    return 0;
}
