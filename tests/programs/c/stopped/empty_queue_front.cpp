#include <iostream>
#include <queue>
using namespace std;

int main() {
    bool seen[10] = {true};
    queue<int> q;
    q.push(0);
    while (true) {
        int v = q.front(); // stops: empty
        q.pop();
        if (v == 7) break;
        int u = (v + 2) % 10;
        if (!seen[u]) {
            seen[u] = true;
            q.push(u);
        }
    }
    cout << "found" << endl;
    return 0;
}
