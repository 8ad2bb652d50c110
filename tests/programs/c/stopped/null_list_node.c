#include <stdio.h>

struct node {
    int key;
    struct node *next;
};

struct node *find(struct node *p, int key)
{
    while (p->key != key) // stops: null
        p = p->next;
    return p;
}

int main(void)
{
    struct node c = {30, NULL}, b = {20, &c}, a = {10, &b};
    printf("%d\n", find(&a, 20)->key);
    printf("%d\n", find(&a, 25)->key);
    return 0;
}
