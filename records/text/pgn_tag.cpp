#include "records/text/pgn_tag.hpp"

#include <algorithm>
#include <functional>

#include "core/notation/written_move.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

char32_t plain_at(std::u32string_view text, std::size_t at) { return at < text.size() ? plain_form(text[at]) : U'\0'; }

bool is_name_character(char32_t symbol) {
  return is_letter(symbol) || is_digit(symbol) || symbol == '_' || symbol >= 0x80;
}

std::size_t past_blanks(std::u32string_view text, std::size_t at) {
  while (plain_at(text, at) == ' ') ++at;
  return at;
}

// Where the value starts, if `[Name "` stands at `at`.
std::optional<std::size_t> scan_opening(std::u32string_view text, std::size_t at, std::u32string& name) {
  if (plain_at(text, at) != '[') return std::nullopt;
  for (at = past_blanks(text, at + 1); at < text.size(); ++at) {
    const char32_t symbol = plain_at(text, at);
    if (!is_name_character(symbol)) break;
    name += symbol;
  }
  at = past_blanks(text, at);
  if (name.empty() || plain_at(text, at) != '"') return std::nullopt;
  return at + 1;
}

std::string unescaped(std::u32string_view value) {
  std::u32string plain;
  for (std::size_t at = 0; at < value.size(); ++at) {
    if (value[at] == '\\' && at + 1 < value.size() && (value[at + 1] == '"' || value[at + 1] == '\\')) ++at;
    plain += value[at];
  }
  return to_utf8(plain);
}

}  // namespace

std::optional<ScannedTag> scan_tag(std::u32string_view text) {
  constexpr std::size_t kLongestMove = 8;
  std::u32string name;
  const auto start = scan_opening(text, past_blanks(text, 0), name);
  if (!start) return std::nullopt;
  std::size_t quote = text.size();
  std::size_t end = text.size();
  for (std::size_t at = *start; at < text.size(); ++at) {
    if (plain_at(text, at) != '"') continue;
    const std::size_t after = past_blanks(text, at + 1);
    if (plain_at(text, after) != ']' && after < text.size()) continue;
    // An escaped quote ends the value only if nothing else does: some writers leave a last backslash bare.
    const std::size_t backslashes = at - 1 - text.find_last_not_of('\\', at - 1);
    quote = at;
    end = std::min(after + 1, text.size());
    if (backslashes % 2 == 1) continue;
    // A whole game may stand on one line.
    const std::size_t next = past_blanks(text, end);
    std::u32string next_name;
    if (scan_opening(text, next, next_name) || plain_at(text, next) == '{' || is_digit(plain_at(text, next)) ||
        scan_move(plain_form(to_utf8(text.substr(next, kLongestMove))))) {
      break;
    }
  }
  if (quote == text.size() && text.ends_with(']')) --quote;  // the closing quote was lost
  return ScannedTag{to_utf8(name), unescaped(text.substr(*start, quote - *start)), end, quote < text.size()};
}

std::string tag_name(std::string_view name) {
  std::u32string safe = plain_form(name.empty() ? "_" : name);
  std::replace_if(safe.begin(), safe.end(), std::not_fn(is_name_character), '_');
  return to_utf8(safe);
}

std::string tag_line(std::string_view name, std::string_view value) {
  std::string line = "[" + tag_name(name) + " \"";
  for (const char byte : value) {
    if (byte == '"' || byte == '\\') line += '\\';
    line += byte == '\n' || byte == '\r' ? ' ' : byte;
  }
  return line + "\"]\n";
}

}  // namespace chuhe
