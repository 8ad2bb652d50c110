#include <stdio.h>
#include <string.h>

#define W 8

int main(void)
{
    const char *wall = "########";
    char row[W];

    strcpy(row, wall); // stops: overrun
    row[3] = ' ';
    puts(row);
    return 0;
}
