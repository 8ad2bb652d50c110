#include <stdio.h>

struct stack {
    int data[4];
    int top;
    int pushes;
};

void push(struct stack *s, int v) {
    s->data[s->top] = v; // stops: index
    s->top++;
    s->pushes++;
}

int main(void) {
    struct stack s = {{0}, 0, 0};
    for (int v = 0; v < 5; v++) push(&s, v);
    printf("%d %d\n", s.top, s.pushes);
    return 0;
}
