// table: depth
#include <array>
#include <iostream>
#include <string>

class Solver {
    static constexpr int kSide = 50;
    using Cell = std::array<int, 2>;
    int h = 0, w = 0, head = 0, tail = 0;
    std::array<std::string, kSide> rows;
    std::array<std::array<int, kSide>, kSide> depth;
    std::array<Cell, kSide * kSide> fifo;

    void reach(int y, int x, int value) {
        if (y < 0 || y >= h || x < 0 || x >= w) return;
        if (rows[y][x] == '#' || depth[y][x] >= 0) return;
        depth[y][x] = value;
        fifo[tail++] = {y, x};
    }

public:
    explicit Solver(std::istream& in) {
        in >> h >> w;
        for (auto& line : depth) line.fill(-1);
        for (int y = 0; y < h; ++y) {
            in >> rows[y];
            for (int x = 0; x < w; ++x)
                if (rows[y][x] == 'S') reach(y, x, 0);
        }
    }

    int solve() {
        while (head < tail) {
            const auto [y, x] = fifo[head++];
            if (rows[y][x] == 'G') return depth[y][x];
            for (int sign : {-1, 1}) {
                reach(y + sign, x, depth[y][x] + 1);
                reach(y, x + sign, depth[y][x] + 1);
            }
        }
        return -1;
    }
};

int main() {
    Solver solver(std::cin);
    std::cout << solver.solve() << '\n';
}
