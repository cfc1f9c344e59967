#include "cli/output/console.hpp"

#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>

#include "cli/command.hpp"
#include "cli/output/display_text.hpp"
#include "core/text/system_error.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);
  return value == nullptr ? "" : value;
}

bool is_capable_terminal(int descriptor) { return isatty(descriptor) != 0 && environment("TERM") != "dumb"; }

winsize size_of_terminal() {
  for (const int descriptor : {STDOUT_FILENO, STDERR_FILENO}) {
    if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) return size;
  }
  return {.ws_row = 24, .ws_col = 80};
}

void write_to_errors(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stderr); }

}  // namespace

Console::Console()
    : output_is_terminal_(is_capable_terminal(STDOUT_FILENO)),
      errors_are_terminal_(is_capable_terminal(STDERR_FILENO)),
      has_colour_(output_is_terminal_ && environment("NO_COLOR").empty()) {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (environment(name).empty()) continue;
    choose_language(environment(name));
    break;
  }
}

bool Console::choose_language(std::string_view name) {
  const std::string lower = ascii_lower(name);
  if (!lower.starts_with("zh") && !lower.starts_with("en")) return false;
  language_ = lower.starts_with("zh") ? Language::chinese : Language::english;
  for (const std::string_view region : {"tw", "hk", "mo", "hant"}) {
    if (lower.starts_with("zh") && lower.find(region) == 3) script_ = Script::traditional;
  }
  return true;
}

bool Console::errors_go_with_output() const {
  struct stat output {};
  struct stat errors {};
  return fstat(STDOUT_FILENO, &output) == 0 && fstat(STDERR_FILENO, &errors) == 0 && output.st_dev == errors.st_dev &&
         output.st_ino == errors.st_ino;
}

std::string Console::paint(std::string text, Colour colour) const {
  constexpr KeyedArray<Colour, const char*, 5> kCodes{"1", "2", "1;31", "33", "35"};
  if (!has_colour_) return text;
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[colour], text);
}

int Console::columns() const { return size_of_terminal().ws_col; }
int Console::rows() const { return size_of_terminal().ws_row; }

void Console::print(std::string_view text) {
  if (output_is_terminal_) clear_status();
  while (!text.empty()) {
    const ssize_t count = write(STDOUT_FILENO, text.data(), text.size());
    if (count < 0 && errno != EINTR) {
      throw Refusal{phrase("cannot write the output: {}", "无法写出结果：{}", describe_system_error(errno))};
    }
    text.remove_prefix(std::max<ssize_t>(count, 0));
  }
}

void Console::complain(const Phrase& words) { note(phrase("chuhe: {}", "chuhe：{}", words)); }

void Console::note(const Phrase& words) {
  clear_status();
  write_to_errors(printable(say(words)) + '\n');
}

void Console::show_status(std::string_view text) {
  if (!errors_are_terminal_) return;
  write_to_errors("\r" + cut_to_width(text, columns() - 1) + "\x1B[K");
  has_status_ = true;
}

void Console::clear_status() {
  if (std::exchange(has_status_, false)) write_to_errors("\r\x1B[K");
}

}  // namespace chuhe
