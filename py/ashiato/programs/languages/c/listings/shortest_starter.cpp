#include <iostream>
#include <queue>
#include <string>
#include <vector>

struct Cell {
    int y, x;
};

const int DY[4] = {-1, 0, 1, 0};
const int DX[4] = {0, 1, 0, -1};

int main() {
    int H, W;
    std::cin >> H >> W;
    std::vector<std::string> grid(H);
    Cell start = {0, 0};
    Cell goal = {0, 0};
    for (int y = 0; y < H; y++) {
        std::cin >> grid[y];
        for (int x = 0; x < W; x++) {
            if (grid[y][x] == 'S') {
                start = {y, x};
            }
            if (grid[y][x] == 'G') {
                goal = {y, x};
            }
        }
    }

    // -1 until the cell is found.
    std::vector<std::vector<int>> dist(H, std::vector<int>(W, -1));
    dist[start.y][start.x] = 0;
    std::queue<Cell> queue;
    // Your turn. ここを書く。

    std::cout << dist[goal.y][goal.x] << '\n';
    return 0;
}
