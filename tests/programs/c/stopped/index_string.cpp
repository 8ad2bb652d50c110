#include <iostream>
#include <string>

int count_runs(const std::string& text)
{
    int runs = 0;
    for (int i = static_cast<int>(text.size()) - 1; i >= 0; --i) {
        if (text[i] != text[i - 1]) { // stops: index
            ++runs;
        }
    }
    return runs;
}

int main()
{
    std::cout << count_runs("UURRRD") << '\n';
}
