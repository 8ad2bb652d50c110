// table: level
#include <iostream>
#include <string>
#include <vector>
using namespace std;

int main() {
    int H, W;
    cin >> H >> W;
    vector<string> S(H);
    for (string &row : S) cin >> row;
    vector<vector<bool>> seen(H, vector<bool>(W, false));
    vector<vector<int>> level(H, vector<int>(W, -1));
    vector<pair<int, int>> now, nxt;
    int ans = -1;

    auto visit = [&](int y, int x, int t) {
        if (y < 0 or y >= H or x < 0 or x >= W) return;
        if (S.at(y).at(x) == '#' or seen.at(y).at(x)) return;
        seen.at(y).at(x) = true;
        level.at(y).at(x) = t;
        nxt.push_back({y, x});
        if (S.at(y).at(x) == 'G') ans = level.at(y).at(x);
    };
    for (int y = 0; y < H; y++) {
        size_t x = S.at(y).find('S');
        if (x != string::npos) visit(y, x, 0);
    }
    for (int t = 1; !nxt.empty(); t++) {
        now.swap(nxt);
        nxt.clear();
        for (auto p : now) {
            visit(p.first - 1, p.second, t);
            visit(p.first, p.second + 1, t);
            visit(p.first + 1, p.second, t);
            visit(p.first, p.second - 1, t);
        }
    }
    cout << ans << endl;
}
