#include <stdio.h>
#include <string.h>

typedef struct {
    char kind;
    int x, y;
    int cost; /* set later */
    char name[12];
} Item;

Item make(int x, int y)
{
    Item item;
    item.x = x;
    item.y = y;
    strcpy(item.name, "key");
    return item;
}

int sum(Item item)
{
    return item.x + item.y;
}

int main(void)
{
    Item list[4], spare;
    list[0] = make(1, 2);
    list[1] = make(3, 4);
    spare = list[0];
    list[0] = list[1];
    memcpy(&list[1], &spare, sizeof spare);
    list[1].cost = sum(list[0]);
    printf("%s %d %d\n", list[1].name, list[1].cost, sum(list[1]));
    Item zeroed = {.y = 8};
    printf("%d %d\n", zeroed.x, zeroed.cost + zeroed.y);
    return 0;
}
