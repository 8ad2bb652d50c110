#include <stdarg.h>
#include <stdio.h>

#define SAY(...) say(1, __VA_ARGS__)

static void say(int loud, const char *format, ...)
{
    char line[40];
    va_list args;
    va_start(args, format);
    vsnprintf(line, sizeof line, format, args);
    va_end(args);
    printf("%s%s\n", line, loud ? "!" : "");
}

static void set_all(int value, int count, ...)
{
    va_list args;
    va_start(args, count);
    while (count--)
        *va_arg(args, int *) = value++;
    va_end(args);
}

int main(void)
{
    int a, b, h, w, used;
    char row[4];
    double ratio;

    set_all(5, 2, &a, &b);
    if (sscanf("2 3 S.G 0.5", "%d %d %s %lf%n", &h, &w, row, &ratio, &used) != 4)
        return 1;
    SAY("%d %d %lld", a, b, 1LL << 40);
    SAY("%dx%d %s %.2f %d", h, w, row, ratio, used);
    return 0;
}
