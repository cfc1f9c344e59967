#include "cli/fast_twin.hpp"
#include "cli/program.hpp"

int main(int argc, char** argv) {
#ifdef CHUHE_FAST_TWIN
  chuhe::hand_over_to_twin(CHUHE_FAST_TWIN, argv);
#endif
  const std::vector<std::string> words(argv + 1, argv + argc);
  return static_cast<int>(chuhe::run_program(words));
}
