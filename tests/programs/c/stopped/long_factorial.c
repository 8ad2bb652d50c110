#include <stdio.h>

long factorial(int n)
{
    long product = 1;
    int i;
    for (i = 2; i <= n; i++)
        product *= i; // stops: long
    return product;
}

int main(void)
{
    printf("10! = %ld\n", factorial(10));
    printf("15! = %ld\n", factorial(15));
    return 0;
}
