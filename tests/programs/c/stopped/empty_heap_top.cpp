#include <cstdio>
#include <queue>
std::priority_queue<int> pq;
int main(){
	for(int v:{5,8,2})pq.push(v);
	while(!pq.empty()){
		int a=pq.top();pq.pop();
		int b=pq.top(); // stops: empty
		pq.pop();
		printf("%d\n",a-b);
	}
}
