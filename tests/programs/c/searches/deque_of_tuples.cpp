// table: d
#include <cstdio>
#include <cstring>
#include <deque>
#include <tuple>
using namespace std;
char a[55][55];
int d[55][55],n,m,ex,ey;
int mv[4][2]={{0,1},{1,0},{0,-1},{-1,0}};
deque<tuple<int,int,int>> dq;
int main(){
	scanf("%d%d",&n,&m);
	memset(d,0x3f,sizeof d);
	for(int i=1;i<=n;i++){
		scanf("%s",a[i]+1);
		for(int j=1;j<=m;j++){
			if(a[i][j]=='S')d[i][j]=0,dq.push_back(make_tuple(i,j,0));
			if(a[i][j]=='G')ex=i,ey=j;
		}
	}
	while(!dq.empty()){
		int x,y,t;
		tie(x,y,t)=dq.front();
		dq.pop_front();
		for(auto&e:mv){
			int u=x+e[0],v=y+e[1];
			if(u<1||u>n||v<1||v>m||a[u][v]=='#'||d[u][v]<=t+1)continue;
			d[u][v]=t+1;
			dq.emplace_back(u,v,t+1);
		}
	}
	printf("%d\n",d[ex][ey]==0x3f3f3f3f?-1:d[ex][ey]);
}
