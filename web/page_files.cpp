#include "web/page_files.hpp"

// C++20 has no #embed, so the assembler reads the files.
#define EMBED(symbol, name, path)                                                                \
  asm(".pushsection .rodata\n" #symbol ": .incbin \"" path "\"\n" #symbol "_end:\n.popsection"); \
  extern "C" [[gnu::visibility("hidden")]] const char symbol[], symbol##_end[];  // NOLINT(bugprone-macro-parentheses)
#include "embedded_files.inc"
#undef EMBED

namespace chuhe {

std::optional<std::string_view> page_file(std::string_view name) {
#define EMBED(symbol, own_name, path) \
  if (name == (own_name)) return std::string_view(symbol, symbol##_end);
#include "embedded_files.inc"  // NOLINT(readability-duplicate-include)
#undef EMBED
  return std::nullopt;
}

}  // namespace chuhe
