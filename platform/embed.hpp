#pragma once

// Declares `symbol` and `symbol_end` around the bytes of a file. C++20 has no #embed, so the assembler reads it.
#define CHUHE_EMBED(symbol, path)                                                                \
  asm(".pushsection .rodata\n" #symbol ": .incbin \"" path "\"\n" #symbol "_end:\n.popsection"); \
  extern "C" [[gnu::visibility("hidden")]] const char symbol[], symbol##_end[]  // NOLINT(bugprone-macro-parentheses)
