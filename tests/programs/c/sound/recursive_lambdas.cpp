#include <functional>
#include <iostream>
#include <vector>
using namespace std;

int main() {
  const int n = 600;
  vector<vector<int>> g(n);
  for (int i = 1; i < n; i++) g[i - 1].push_back(i), g[i].push_back(i - 1);

  vector<int> sub(n, 1);
  function<void(int, int)> dfs = [&](int v, int p) {
    for (int u : g[v]) {
      if (u == p) continue;
      dfs(u, v);
      sub[v] += sub[u];
    }
  };
  dfs(0, -1);
  cout << sub[0] << " " << sub[n - 1] << endl;

  auto euclid = [](auto self, int a, int b) -> int { return b ? self(self, b, a % b) : a; };
  auto ticket = [next = 10]() mutable { return next++; };
  int later;
  auto assign = [&later](int v) { later = v; };
  ticket();
  assign(ticket());
  cout << euclid(euclid, 84, 36) << " " << later << endl;
}
