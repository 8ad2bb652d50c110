#include <algorithm>
#include <cstdio>
#include <cstring>
#include <iterator>
#include <numeric>
using namespace std;
const int H = 4, W = 6, INF = 1e9;
int d[H][W];

int main() {
    fill(d[0], d[0] + H * W, INF);
    d[2][3] = 7;
    printf("%d %d\n", d[H - 1][W - 1], *min_element(d[0], d[0] + H * W));

    int local[H][W];
    fill(&local[0][0], &local[0][0] + H * W, 2);
    fill_n((int *)local, W + 1, 3);
    printf("%d %d\n", local[1][0], local[H - 1][W - 1]);
    fill(local[0], local[H], 5);
    printf("%d\n", accumulate(local[H - 1], local[H - 1] + W, 0));

    int a[W];
    iota(a, a + W, 1);
    reverse(a, &a[W]);
    memset(d, -1, sizeof(d));
    printf("%d %d\n", end(a)[-1], d[3][5]);
}
