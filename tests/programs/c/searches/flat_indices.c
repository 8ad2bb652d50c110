// table: dis
#include <stdio.h>
#include <string.h>

static char g[2501];
static int dis[2500], que[2500];

int main(void) {
    int h, w;
    if (scanf("%d %d", &h, &w) != 2) return 1;
    for (int y = 0; y < h; y++) scanf("%s", g + y * w);
    int s = strchr(g, 'S') - g, t = strchr(g, 'G') - g;
    for (int p = 0; p < h * w; p++) dis[p] = -1;
    int *front = que, *back = que;
    dis[s] = 0;
    *back++ = s;
    while (front != back) {
        int p = *front++;
        int near[4] = {p - w, p + w, p - 1, p + 1};
        int ok[4] = {p >= w, p / w < h - 1, p % w > 0, p % w < w - 1};
        for (int k = 0; k < 4; k++) {
            int n = near[k];
            if (ok[k] && g[n] != '#' && dis[n] < 0) {
                dis[n] = dis[p] + 1;
                *back++ = n;
            }
        }
    }
    printf("%d\n", dis[t]);
    return 0;
}
