// table: cost
#include <functional>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
typedef long long ll;
const ll INF = 1LL << 60;

struct State {
    ll c;
    int y, x;
    bool operator>(const State& o) const { return c > o.c; }
};
template <class T> bool chmin(T& a, T b) { return b < a ? a = b, true : false; }

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int H, W, gy = 0, gx = 0;
    cin >> H >> W;
    vector<vector<char>> A(H, vector<char>(W));
    vector<vector<ll>> cost(H, vector<ll>(W, INF));
    priority_queue<State, vector<State>, greater<State>> pq;
    for (int y = 0; y < H; ++y) {
        for (int x = 0; x < W; ++x) {
            cin >> A[y][x];
            if (A[y][x] == 'S') { cost[y][x] = 0; pq.push({0, y, x}); }
            if (A[y][x] == 'G') { gy = y; gx = x; }
        }
    }
    const int dy[] = {1, -1, 0, 0}, dx[] = {0, 0, 1, -1};
    while (!pq.empty()) {
        State s = pq.top();
        pq.pop();
        if (s.c > cost[s.y][s.x]) continue;
        for (int k = 0; k < 4; ++k) {
            int y = s.y + dy[k], x = s.x + dx[k];
            if (y < 0 || y >= H || x < 0 || x >= W || A[y][x] == '#') continue;
            if (chmin(cost[y][x], s.c + 1)) pq.push({s.c + 1, y, x});
        }
    }
    cout << (cost[gy][gx] == INF ? -1 : cost[gy][gx]) << "\n";
}
