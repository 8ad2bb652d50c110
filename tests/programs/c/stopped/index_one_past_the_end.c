#include<stdio.h>
#define N 5
int main(){
  int score[N];
  int i,sum=0;
  for(i=1;i<=N;i++){
    score[i]=i*10; // stops: index
  }
  for(i=1;i<N;i++) sum+=score[i];
  printf("sum=%d\n",sum);
  return 0;
}
