#include <limits.h>
#include <stdint.h>
#include <stdio.h>

static uint32_t hash(const char *s)
{
	uint32_t h = 7;
	while (*s)
		h = h * 1000003u + (unsigned char)*s++;
	return h;
}

int main(void)
{
	unsigned zero = 0;
	unsigned long long power = 1;
	unsigned char small = 250;
	int a[3] = {4, 5, 6}, top = INT_MAX - 1, bottom = INT_MIN + 1;

	for (int i = 0; i < 100; i++)
		power *= 3;
	small += 10;
	printf("%u %llu %d\n", zero - 1, power, small);
	printf("%u %u\n", (unsigned)hash("breadth first"), 1u << 31);
	for (size_t i = 3; i-- > 0;)
		printf("%d ", a[i]);
	top++;
	bottom--;
	printf("%d %d %d %lld\n", top, bottom, top + bottom, (long long)top * top);
	printf("%d %d %d\n", -7 / 2, -7 % 2, bottom / 2);
	return 0;
}
