#include <iostream>
#include <stack>
#include <string>

class Brackets {
public:
    void feed(char c) {
        if (c == '(') {
            open_.push(c);
        } else {
            open_.pop(); // stops: empty
        }
    }
    bool balanced() const { return open_.empty(); }

private:
    std::stack<char> open_;
};

int main() {
    Brackets brackets;
    for (char c : std::string("(()))(")) brackets.feed(c);
    std::cout << (brackets.balanced() ? "Yes" : "No") << "\n";
}
