#include <bitset>
#include <deque>
#include <iostream>
#include <map>
#include <queue>
#include <stack>
#include <vector>
using namespace std;

struct Job { int id, due, result; };

int main() {
    stack<int> st;
    for (int h : {3, 1, 4, 1, 5}) {
        while (!st.empty() && st.top() <= h) st.pop();
        cout << (st.empty() ? -1 : st.top()) << ' ';
        st.push(h);
    }
    cout << '\n';

    queue<Job> jobs;
    for (int i = 0; i < 3; i++) {
        Job job;
        job.id = i;
        jobs.push(job);
    }
    deque<int> dq;
    for (; jobs.size(); jobs.pop()) dq.push_front(jobs.front().id);
    while (dq.size()) cout << dq.back(), dq.pop_back();

    map<int, int> m;
    for (int i = 0; i < 9; i++) m[i % 4 - 2]++;
    for (auto it = m.begin(); it != m.end();) it = it->second == 2 ? m.erase(it) : next(it);
    auto& [key, times] = *prev(m.end());
    vector<bool> on(65);
    on[64] = !on[0];
    bitset<70> bits;
    bits[69] = on.back();
    vector<int> none;
    cout << ' ' << key << ' ' << times << ' ' << bits.count() << ' '
         << (none.data() + none.size() == none.data()) << '\n';
}
