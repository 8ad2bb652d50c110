#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (int)(n); i++)

int main() {
  int h = 3, w = 5;
  vector<vector<int>> d(w, vector<int>(h));
  rep(y, h) rep(x, w) {
    d[y][x] = y + x; // stops: index
  }
  cout << d[0][0] << endl;
}
