#include <iostream>
#include <vector>
using namespace std;

int main() {
  vector<int> cells = {3, 12, 40};
  long mask = 0;
  for (int c : cells) {
    mask |= 1L << c; // stops: long
  }
  cout << mask << endl;
}
