#include "core/position_text.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {
namespace {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(&text[at + 1], &text[at + 2] + 1, byte, 16).ptr == &text[at + 2] + 1;
    decoded += is_escape ? static_cast<char>(byte) : text[at];
    if (is_escape) at += 2;
  }
  return decoded;
}

// Sites put the position in a "fen" parameter or path segment, or make it the whole query.
std::string without_web_address(std::string_view text) {
  const std::string lower = ascii_lower(text);
  if (lower.find("://") == std::string::npos) return std::string(text);
  const auto value_after = [&](std::string_view marker) -> std::optional<std::string> {
    const std::size_t found = lower.find(marker);
    if (found == std::string::npos) return std::nullopt;
    const std::string_view rest = text.substr(found + marker.size());
    return std::string(rest.substr(0, rest.find_first_of("&#")));
  };
  for (const std::string_view marker : {"fen=", "board=", "fen/", "?", "#"}) {
    const auto position = value_after(marker);
    if (!position) continue;
    const auto moves = value_after("&moves=");
    return moves ? *position + "+moves+" + *moves : *position;
  }
  return std::string(text);
}

// A semicolon starts a remark, unless it is punctuation: right after one move of a list, and before more of them.
std::string_view without_remark(std::string_view text) {
  const std::size_t list = text.find("moves");
  for (std::size_t at = text.find(';'); at != std::string_view::npos; at = text.find(';', at + 1)) {
    const std::string_view rest = text.substr(at + 1);
    if (at < list || text[at - 1] == ' ' || !is_move_list(rest.substr(0, rest.find(';')))) return text.substr(0, at);
  }
  return text;
}

bool remove_word(std::string_view& text, std::string_view word) {
  if (ascii_lower(text.substr(0, word.size())) != word) return false;
  text.remove_prefix(word.size());
  text.remove_prefix(std::min(text.find_first_not_of(" :=_+"), text.size()));
  return true;
}

// The position and its moves, without all that people and programs wrap them in.
std::string unwrapped(std::string_view typed) {
  std::u32string plain = plain_form(percent_decoded(typed));
  for (char32_t& character : plain) {
    if (std::u32string_view(U"\"'`「」『』【】。,_[]()<>").find(character) != std::u32string_view::npos) {
      character = ' ';
    }
  }
  const std::string text = without_web_address(without_remark(to_utf8(plain)));
  std::string_view rest = trim(text);
  remove_word(rest, "position");
  remove_word(rest, "fen");
  return std::string(rest);
}

}  // namespace

Result<Game> parse_position(std::string_view text) {
  std::string fen = unwrapped(text);
  std::string moves;
  if (const std::size_t keyword = ascii_lower(fen).find("moves"); keyword != std::string::npos) {
    moves = fen.substr(keyword + std::string_view("moves").size());
    fen.resize(keyword);
    // In a web address a plus is a space, but elsewhere it belongs to a WXF move.
    if (moves.starts_with('+')) std::replace(moves.begin(), moves.end(), '+', ' ');
  }
  if (ascii_lower(fen).starts_with("startpos ") && moves.empty()) {
    moves = fen.substr(fen.find(' '));  // nothing else can follow it, so the keyword is not needed
    fen.resize(fen.find(' '));
  }
  std::replace(fen.begin(), fen.end(), '+', ' ');

  const auto start = ascii_lower(trim(fen)) == "startpos" ? Position::start() : parse_fen(fen);
  if (!start) return start.error();
  return play_moves(Game(*start), moves);
}

bool looks_like_position(std::string_view text) {
  const std::string plain = unwrapped(text);
  const std::string_view first_word = std::string_view(plain).substr(0, plain.find(' '));
  return std::count(first_word.begin(), first_word.end(), '/') >= 4 || ascii_lower(first_word) == "startpos";
}

}  // namespace chuhe
