#include <array>
#include <iostream>
using namespace std;

template <unsigned M> struct Mod {
    unsigned v;
    constexpr Mod(long long x = 0) : v((x % M + M) % M) {}
    constexpr Mod operator+(Mod o) const { return Mod(0LL + v + o.v); }
    constexpr Mod operator*(Mod o) const { return Mod(1LL * v * o.v); }
    friend ostream& operator<<(ostream& os, Mod m) { return os << m.v; }
};
template <class T, size_t N> T& last(T (&a)[N]) { return a[N - 1]; }
template <class... T> auto sum(T... x) { return (x + ...); }
template <class T> bool chmax(T& a, const T& b) { return a < b && (a = b, true); }

constexpr array<int, 6> squares() {
    array<int, 6> s{};
    for (int i = 0; i < 6; i++) s[i] = i * i;
    return s;
}
constexpr auto SQ = squares();
static_assert(SQ[5] == 25);

int main() {
    using mint = Mod<998244353>;
    mint f[21] = {1};
    for (int i = 1; i <= 20; i++) f[i] = f[i - 1] * i;
    cout << last(f) << " " << sum(mint(-1), mint(3), f[3]) << "\n";
    int best = -1, room[SQ[2]] = {4, 9, 2};
    for (int v : room) chmax(best, v);
    cout << best << " " << last(room) << " " << sum(1, 2.5, 'a') << "\n";
}
