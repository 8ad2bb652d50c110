#include<stdio.h>
#include<string.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define MIN(a,b) ((a)<(b)?(a):(b))
long long memo[91];
long long fib(int n){
  if(~memo[n])return memo[n];
  return memo[n]=n<2?n:fib(n-1)+fib(n-2);
}
int main(){
  int d[4][4],e[4][4];
  memset(memo,-1,sizeof memo);
  memset(d,0x3f,sizeof d);
  rep(i,4)d[i][i]=0;
  d[0][1]=5,d[1][2]=2,d[0][2]=9;
  rep(k,4)rep(i,4)rep(j,4)d[i][j]=MIN(d[i][j],d[i][k]+d[k][j]);
  memcpy(e,d,sizeof d);
  memmove(e[0]+1,e[0],3*sizeof(int));
  printf("%d %d %d\n",d[0][2],d[3][0],e[0][3]);
  printf("%lld\n",fib(90));
}
