// The solo module as a native program: a step on each line of input, and its effects on each line
// of output.
#include <iostream>
#include <string>

extern "C" const char* parlour_step(const char* step);

int main() {
  for (std::string step; std::getline(std::cin, step);) {
    std::cout << parlour_step(step.c_str()) << std::endl;
  }
}
