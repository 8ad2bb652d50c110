#include <stdio.h>
#include <stdlib.h>

typedef struct cell { int v; struct cell *next; } cell;

int main(void) {
    cell *head = NULL;
    for (int i = 0; i < 3; i++) {
        cell *c = malloc(sizeof(cell));
        if (!c) return 1;
        c->v = i;
        c->next = head;
        head = c;
    }
    while (head) {
        printf("%d\n", head->v);
        free(head);
        head = head->next; // stops: freed
    }
    return 0;
}
