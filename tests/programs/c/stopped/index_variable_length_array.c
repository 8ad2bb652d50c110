#include <stdio.h>
#define rep(i,n) for(int i=0;i<(n);i++)
int paths(int h,int w){
  int dp[h][w];
  rep(i,h)rep(j,w)dp[i][j]=1;
  rep(i,h-1)rep(j,w-1)dp[i+1][j+1]=dp[i][j+1]+dp[i+1][j];
  return dp[h][w-1]; // stops: index
}
int main(void){
  printf("%d\n",paths(3,4));
}
