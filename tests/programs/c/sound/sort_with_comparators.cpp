#include <algorithm>
#include <functional>
#include <iostream>
#include <string>
#include <tuple>
#include <vector>

struct Runner {
    std::string name;
    int time;
    bool operator<(const Runner& other) const {
        return std::tie(time, name) < std::tie(other.time, other.name);
    }
};

static bool by_name(const Runner& a, const Runner& b) { return a.name < b.name; }

int main() {
    std::vector<Runner> runners{{"Sora", 31}, {"Aoi", 28}, {"Ren", 31}, {"Mio", 25}};
    std::sort(runners.begin(), runners.end());
    for (const auto& [name, time] : runners) std::cout << name << ':' << time << ' ';
    std::stable_sort(runners.rbegin(), runners.rend(), by_name);
    std::cout << runners.front().name << '\n';

    int keys[40], order[40];
    for (int i = 0; i < 40; i++) keys[i] = i * 7 % 40, order[i] = i;
    std::sort(order, order + 40, [&keys](int a, int b) { return keys[a] > keys[b]; });
    std::sort(keys, keys + 40, std::greater<>());
    std::cout << order[0] << ' ' << order[39] << ' ' << keys[0] << '\n';
}
