#include <algorithm>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <string>
#include <string_view>

int main()
{
    const std::string route = "UURRRD";
    // route[route.size()] is the terminator, which may be read.
    for (std::size_t i = 0, from = 0; i < route.size(); ++i) {
        if (route[i] != route[i + 1]) {
            std::cout << route[i] << i + 1 - from;
            from = i + 1;
        }
    }
    std::string blank;
    std::cout << " [" << route.substr(route.size()) << "] " << int(blank[0]) << '\n';

    std::istringstream in("3 足あと 1.25");
    int count;
    double weight;
    std::string word;
    in >> count >> word >> weight;
    std::cout << std::string_view(word).substr(0, count) << ' ' << word.size() << ' '
              << std::fixed << std::setprecision(2) << weight * count << '\n';

    std::string bytes;
    for (int v = -128; v < 128; ++v) bytes += static_cast<char>(v);
    std::reverse(bytes.begin(), bytes.end());
    int sum = 0;
    for (signed char c : bytes) sum += c;
    std::cout << sum << ' ' << (route.find('L') + 1 == 0) << '\n';
}
