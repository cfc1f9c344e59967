#pragma once

// The process's standard streams, and the terminal that they may lead to. All three carry bytes unchanged.

#include <cstdint>
#include <optional>
#include <string_view>

#include "core/text/phrase.hpp"
#include "platform/path.hpp"

namespace chuhe {

enum class StandardStream : std::uint8_t { input, output, errors };

struct TerminalSize {
  int columns = 80;
  int rows = 24;
};

bool is_terminal(StandardStream stream);
// Whether it is a terminal that obeys ANSI's codes for colour and for the cursor.
bool takes_escape_codes(StandardStream stream);
TerminalSize terminal_size();

// A path that stands for the file behind the stream, to compare with others.
Path path_of(StandardStream stream);
// Whether a path is one of the system's names for a stream that the process already has.
bool names_open_stream(const Path& path);
bool errors_and_output_are_one_file();
bool output_is_empty_file();

// Unbuffered. Returns the cause of a failure.
[[nodiscard]] std::optional<Phrase> write_output(std::string_view bytes);
void write_errors(std::string_view text);

}  // namespace chuhe
