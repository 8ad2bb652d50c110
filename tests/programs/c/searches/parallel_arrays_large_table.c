// table: d
#include<stdio.h>
#define rep(i,n) for(int i=0;i<(n);i++)
#define INF 1000000000
char s[1000][1001];
int d[1000][1000],qx[1000000],qy[1000000];
int H,W,gx,gy,l,r;
int v[]={0,1,0,-1,0};
int main(){
  scanf("%d%d",&H,&W);
  rep(i,H)scanf("%s",s[i]);
  rep(i,1000)rep(j,1000)d[i][j]=INF;
  rep(i,H)rep(j,W){
    if(s[i][j]=='S')d[i][j]=0,qy[r]=i,qx[r++]=j;
    if(s[i][j]=='G')gy=i,gx=j;
  }
  for(;l<r;l++){
    int y=qy[l],x=qx[l];
    rep(k,4){
      int Y=y+v[k],X=x+v[k+1];
      if(Y<0||X<0||Y>=H||X>=W||s[Y][X]=='#'||d[Y][X]!=INF)continue;
      d[Y][X]=d[y][x]+1;
      qy[r]=Y;
      qx[r++]=X;
    }
  }
  printf("%d\n",d[gy][gx]==INF?-1:d[gy][gx]);
}
