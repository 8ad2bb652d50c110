// table: steps
#include <iostream>
#include <map>
#include <set>
#include <utility>

using Point = std::pair<int, int>;

int main()
{
    int height, width;
    std::cin >> height >> width;
    std::set<Point> floor;
    Point start, goal;
    for (int r = 0; r < height; ++r) {
        for (int c = 0; c < width; ++c) {
            char mark;
            std::cin >> mark;
            if (mark != '#') floor.insert({r, c});
            if (mark == 'S') start = {r, c};
            if (mark == 'G') goal = {r, c};
        }
    }

    std::map<Point, int> steps;
    std::set<std::pair<int, Point>> frontier;
    steps[start] = 0;
    frontier.insert({0, start});
    while (!frontier.empty()) {
        const auto [so_far, here] = *frontier.begin();
        frontier.erase(frontier.begin());
        const auto [r, c] = here;
        for (Point next : {Point{r - 1, c}, Point{r + 1, c}, Point{r, c - 1}, Point{r, c + 1}}) {
            if (floor.count(next) && !steps.count(next)) {
                steps[next] = so_far + 1;
                frontier.insert({so_far + 1, next});
            }
        }
    }
    auto found = steps.find(goal);
    std::cout << (found == steps.end() ? -1 : found->second) << std::endl;
}
