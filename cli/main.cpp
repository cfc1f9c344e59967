#include "cli/program.hpp"
#include "platform/environment.hpp"
#include "platform/fast_twin.hpp"

int main(int argc, char** argv) {
#ifdef CHUHE_FAST_TWIN
  chuhe::hand_over_to_twin(CHUHE_FAST_TWIN, argv);
#endif
  return static_cast<int>(chuhe::run_program(chuhe::command_line(argc, argv)));
}
