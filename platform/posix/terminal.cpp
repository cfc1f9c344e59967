#include "platform/terminal.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>

#include "platform/connection.hpp"
#include "platform/environment.hpp"
#include "platform/system_error.hpp"
#include "tables/keyed_array.hpp"

namespace chuhe {

bool is_terminal(StandardStream stream) {
  return isatty(KeyedArray<StandardStream, int, 3>{STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}[stream]) != 0;
}

bool takes_escape_codes(StandardStream stream) { return is_terminal(stream) && environment_variable("TERM") != "dumb"; }

TerminalSize terminal_size() {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return {size.ws_col, size.ws_row};
  }
  return {};
}

Path path_of(StandardStream stream) {
  return KeyedArray<StandardStream, const char*, 3>{"/dev/stdin", "/dev/stdout", "/dev/stderr"}[stream];
}

bool names_open_stream(const Path& path) {
  return path.native().starts_with("/dev/std") || path.native().starts_with("/dev/fd/");
}

bool errors_and_output_are_one_file() {
  struct stat output {};
  struct stat errors {};
  return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 && output.st_dev == errors.st_dev &&
         output.st_ino == errors.st_ino;
}

bool output_is_empty_file() {
  struct stat status {};
  return fstat(STDOUT_FILENO, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0;
}

std::optional<Phrase> write_output(std::string_view bytes) {
  const std::error_code error = standard_connection()->write(bytes);
  return error ? std::optional(describe_system_error(error)) : std::nullopt;
}

void write_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace chuhe
