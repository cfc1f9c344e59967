#include "platform/environment.hpp"

#include <unistd.h>

#include <stdexcept>

#include "platform/system_defaults.hpp"

namespace chuhe {

std::string environment_variable(const char* /*name*/) { return ""; }

std::string usual_locale() { return ""; }

// The files are in memory, and each instance has its own.
Path usual_folder(FolderKind /*kind*/) { return "/chuhe"; }

std::uint64_t unguessable_bits() {
  std::uint64_t bits = 0;
  if (getentropy(&bits, sizeof bits) != 0) throw std::runtime_error("the system has no random numbers");
  return bits;
}

}  // namespace chuhe
