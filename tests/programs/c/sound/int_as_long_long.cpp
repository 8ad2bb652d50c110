#include <bits/stdc++.h>
using namespace std;
#define int long long
#define rep(i,n) for(int i=0;i<(int)(n);i++)
#define all(v) v.begin(),v.end()
#define endl '\n'
const int MOD=1e9+7,INF=1e18;
int pw(int a,int e){int r=1;for(;e;e>>=1,a=a*a%MOD)if(e&1)r=r*a%MOD;return r;}
signed main(){
  ios::sync_with_stdio(0);cin.tie(0);
  vector<int> a={3000000000,1,4000000000,1,5000000000,9},dp(6,INF);
  for(int x:a)*lower_bound(all(dp),x)=x;
  cout<<lower_bound(all(dp),INF)-dp.begin()<<endl;
  sort(all(a));a.erase(unique(all(a)),a.end());
  map<int,int> c;
  rep(i,a.size())c[a[i]%2]+=a[i];
  for(auto[k,v]:c)cout<<k<<' '<<v<<endl;
  cout<<pw(2,MOD-2)<<' '<<__builtin_popcountll(INF)<<' '<<a.end()[-1]<<endl;
}
