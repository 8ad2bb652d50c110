#include <stdio.h>
int c[]={7,3,9,4};
int main(){
  long inf = 1e18; // stops: long
  long best=inf;
  for(int i=0;i<4;i++)
    if(c[i]<best)best=c[i];
  printf("%ld\n",best==inf?-1:best);
  return 0;
}
