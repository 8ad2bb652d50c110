#include <stdio.h>
#include <stdlib.h>

int main(void)
{
	int n = 10;
	int *fib = (int *)malloc(sizeof(int) * n);
	if (fib == NULL) return 1;
	fib[0] = 0;
	fib[1] = 1;
	for (int i = 2; i <= n; i++)
		fib[i] = fib[i - 1] + fib[i - 2]; // stops: index
	printf("%d\n", fib[n - 1]);
	free(fib);
	return 0;
}
