// table: kyori
#include <stdio.h>
#include <stdlib.h>

struct node {
    int x, y;
    struct node *next;
};

struct node *head = NULL, *tail = NULL;
char meiro[60][60];
int kyori[60][60];

void enqueue(int x, int y)
{
    struct node *p = malloc(sizeof(struct node));
    p->x = x;
    p->y = y;
    p->next = NULL;
    if (head == NULL) head = p;
    else tail->next = p;
    tail = p;
}

void dequeue(int *x, int *y)
{
    struct node *p = head;
    *x = p->x;
    *y = p->y;
    head = p->next;
    free(p);
}

int main(void)
{
    int tate, yoko, x, y, k, kotae = -1;
    int dx[] = {0, 0, -1, 1}, dy[] = {-1, 1, 0, 0};

    scanf("%d %d", &tate, &yoko);
    for (y = 0; y < tate; y++) scanf("%s", meiro[y]);
    for (y = 0; y < tate; y++) {
        for (x = 0; x < yoko; x++) {
            kyori[y][x] = 9999;
            if (meiro[y][x] == 'S') {
                kyori[y][x] = 0;
                enqueue(x, y);
            }
        }
    }
    while (head != NULL) {
        dequeue(&x, &y);
        if (meiro[y][x] == 'G') kotae = kyori[y][x];
        for (k = 0; k < 4; k++) {
            int x2 = x + dx[k], y2 = y + dy[k];
            if (x2 < 0 || y2 < 0 || x2 >= yoko || y2 >= tate) continue;
            if (meiro[y2][x2] != '#' && kyori[y2][x2] > kyori[y][x] + 1) {
                kyori[y2][x2] = kyori[y][x] + 1;
                enqueue(x2, y2);
            }
        }
    }
    printf("%d\n", kotae);
    return 0;
}
