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
    queue.push(start);
    while (!queue.empty()) {
        auto [y, x] = queue.front();
        queue.pop();
        for (int i = 0; i < 4; i++) {
            int ny = y + DY[i];
            int nx = x + DX[i];
            if (0 <= ny && ny < H && 0 <= nx && nx < W) {
                if (grid[ny][nx] == '#' || dist[ny][nx] != -1) {
                    continue;
                }
                dist[ny][nx] = dist[y][x] + 1;
                queue.push({ny, nx});
            }
        }
    }

    std::cout << dist[goal.y][goal.x] << '\n';
    return 0;
}
