#include <stdio.h>
#include <stdlib.h>

typedef struct node Node;
struct node { int value; Node *next; };

Node *build(int n) {
    if (n == 0) return NULL;
    Node *p = malloc(sizeof *p);
    if (p == NULL) exit(1);
    p->value = n;
    p->next = build(n - 1);
    return p;
}

int total(const Node *p) { return p ? p->value + total(p->next) : 0; }

void drop_odd(Node **link) {
    while (*link) {
        Node *p = *link;
        if (p->value % 2) {
            *link = p->next;
            free(p);
        } else {
            link = &p->next;
        }
    }
}

int main(void) {
    Node *list = build(3000);
    printf("%d\n", total(list));
    drop_odd(&list);
    printf("%d\n", total(list));
    for (Node *next; list; list = next) {
        next = list->next;
        free(list);
    }
    return 0;
}
