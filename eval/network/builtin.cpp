#include "eval/network/network.hpp"

// C++20 has no #embed, so the assembler reads the file.
asm(".pushsection .rodata\n"
    "chuhe_network_begin: .incbin \"" CHUHE_NETWORK_FILE
    "\"\n"
    "chuhe_network_end:\n"
    ".popsection");
extern "C" [[gnu::visibility("hidden")]] const char chuhe_network_begin[], chuhe_network_end[];

namespace chuhe {

const Network& Network::builtin() {
  static const Network kBuiltin = *parse({chuhe_network_begin, chuhe_network_end});
  return kBuiltin;
}

}  // namespace chuhe
