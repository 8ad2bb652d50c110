// table: step
#include <stdio.h>
#include <string.h>
#define N 2600

char c[52][53];
int step[52][52];
int q[N][2], qs, qe;

void go(int i, int j, int n) {
	if (c[i][j] == 0 || c[i][j] == '#' || step[i][j] != -1) return;
	step[i][j] = n;
	q[qe][0] = i;
	q[qe][1] = j;
	qe++;
}

int main(void) {
	int h, w, gi = 0, gj = 0;
	scanf("%d %d", &h, &w);
	memset(step, -1, sizeof(step));
	for (int i = 1; i <= h; i++) {
		for (int j = 1; j <= w; j++) {
			scanf(" %c", &c[i][j]);
			if (c[i][j] == 'S') go(i, j, 0);
			if (c[i][j] == 'G') { gi = i; gj = j; }
		}
	}
	while (qs < qe) {
		int i = q[qs][0], j = q[qs][1];
		qs++;
		go(i - 1, j, step[i][j] + 1);
		go(i + 1, j, step[i][j] + 1);
		go(i, j - 1, step[i][j] + 1);
		go(i, j + 1, step[i][j] + 1);
	}
	printf("%d\n", step[gi][gj]);
	return 0;
}
