// table: dist
#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)
using P = pair<int, int>;
const int di[] = {-1, 0, 1, 0};
const int dj[] = {0, -1, 0, 1};

int main() {
  int h, w;
  cin >> h >> w;
  vector<string> s(h);
  rep(i, h) cin >> s[i];
  vector dist(h, vector<int>(w, -1));
  queue<P> q;
  P g;
  rep(i, h) rep(j, w) {
    if (s[i][j] == 'S') dist[i][j] = 0, q.emplace(i, j);
    if (s[i][j] == 'G') g = {i, j};
  }
  while (q.size()) {
    auto [i, j] = q.front(); q.pop();
    rep(v, 4) {
      int ni = i + di[v], nj = j + dj[v];
      if (ni < 0 || nj < 0 || ni >= h || nj >= w) continue;
      if (s[ni][nj] == '#' || dist[ni][nj] != -1) continue;
      dist[ni][nj] = dist[i][j] + 1;
      q.emplace(ni, nj);
    }
  }
  cout << dist[g.first][g.second] << endl;
}
