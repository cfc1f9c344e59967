// The two lines above a game in a book or a magazine: "东城 甲 (先胜) 西城 乙" and "(2002年3月17日弈于东城)".

#include <algorithm>
#include <array>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/date.hpp"
#include "records/record.hpp"
#include "records/text/headings.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

struct Pairing {
  bool is_red_first = true;
  std::string_view result;
};

// "先胜", "红先和", "后负" or "胜", which speak of the player who is named first; or "1-0".
std::optional<Pairing> pairing_of(std::u32string_view word) {
  if (const auto result = is_digit(word[0]) ? standard_result(to_utf8(word)) : std::nullopt) {
    return Pairing{true, *result};
  }
  if (word.starts_with(U"红先") || word.starts_with(U"紅先")) word.remove_prefix(1);
  const bool is_red_first = !word.starts_with(U'后') && !word.starts_with(U'後');
  if (!is_red_first || word.starts_with(U'先')) word.remove_prefix(1);
  if (word == U"和") return Pairing{is_red_first, "1/2-1/2"};
  const bool has_won = word == U"胜" || word == U"勝";
  if (!has_won && word != U"负" && word != U"負") return std::nullopt;
  return Pairing{is_red_first, has_won == is_red_first ? "1-0" : "0-1"};
}

// False if the text is not a name, perhaps after a team. A name of two characters is often padded: "吕　钦".
bool add_player(std::u32string_view text, const std::string& side, std::vector<Heading>& headings) {
  constexpr std::size_t kLongestPlayer = 24;
  const auto is_name = [](char32_t symbol) {
    return symbol == ' ' || is_letter(symbol) || (symbol > 0xBF && symbol < 0x2000) || symbol >= 0x3400;
  };
  const std::string whole = to_utf8(text);
  auto words = split_words(whole);
  if (words.empty() || text.size() > kLongestPlayer || !std::all_of(text.begin(), text.end(), is_name)) return false;
  if (is_side_label(to_utf32(words.back())) || holds_a_move(text)) return false;
  const auto is_one_character = [](std::string_view word) { return word.size() >= 3 && to_utf32(word).size() == 1; };
  std::string name(words.back());
  words.pop_back();
  const bool is_latin = to_utf32(name).front() < 0x3400;
  if (is_latin) name = trim(whole);
  if (!is_latin && !words.empty() && is_one_character(name) && is_one_character(words.back())) {
    name.insert(0, words.back());
    words.pop_back();
  }
  headings.push_back({side, name, true});
  if (!is_latin && !words.empty()) headings.push_back({side + "Team", std::string(words.back()), true});
  return true;
}

std::vector<Heading> scan_players(std::u32string_view line) {
  constexpr std::u32string_view kBounds = U" ()[]【】";
  // The game's number may come first.
  if (const std::size_t end = line.find_first_of(U"局盘盤"); is_game_title(line) && end != line.npos) {
    line.remove_prefix(std::min(line.find_first_not_of(U" :】", end + 1), line.size()));
  }
  for (std::size_t at = 1; at < line.size(); ++at) {
    const bool is_bounded = kBounds.find(line[at - 1]) != kBounds.npos;
    const bool says_who_starts = line[at] == U'先';
    const std::size_t end = is_bounded ? std::min(line.find_first_of(kBounds, at), line.size()) : at + 2;
    if ((!is_bounded && !says_who_starts) || end == at || end >= line.size()) continue;
    const auto pairing = pairing_of(line.substr(at, end - at));
    if (!pairing) continue;
    const std::u32string_view first = line.substr(0, line.find_last_not_of(kBounds, at - 1) + 1);
    const std::u32string_view second = line.substr(std::min(line.find_first_not_of(kBounds, end), line.size()));
    // With nothing around the word, only names as short as names are can be told from a sentence.
    constexpr std::size_t kLongestBareName = 7;
    if (!is_bounded && std::max(first.size(), second.size()) > kLongestBareName) continue;
    std::vector<Heading> headings;
    if (!add_player(pairing->is_red_first ? first : second, "Red", headings) ||
        !add_player(pairing->is_red_first ? second : first, "Black", headings)) {
      return {};
    }
    headings.push_back({"Result", std::string(pairing->result), true});
    return headings;
  }
  return {};
}

std::vector<Heading> scan_date_and_site(std::u32string_view line) {
  line.remove_prefix(std::min(line.find_first_not_of(U" ("), line.size()));
  line = line.substr(0, line.find_last_not_of(U" )") + 1);
  const std::size_t at = std::min(line.find_first_of(U"弈于於"), line.size());
  const std::u32string_view when = line.substr(0, at);
  const bool is_only_date = when.find_first_not_of(U" 0123456789〇○零一二三四五六七八九十廿卅年月日.-/,") == when.npos;
  const auto date =
      is_only_date && (at < line.size() || when.find(U'年') != when.npos) ? parse_date(to_utf8(when)) : std::nullopt;
  if (!date) return {};
  const std::u32string_view site = line.substr(std::min(line.find_first_not_of(U"弈于於 ", at), line.size()));
  return {{"Date", date->to_text(), true}, {"Site", to_utf8(site), true}};
}

}  // namespace

std::vector<Heading> scan_magazine_heading(std::u32string_view plain) {
  constexpr std::size_t kLongestHeading = 100;
  if (plain.size() > kLongestHeading) return {};
  if (auto headings = scan_date_and_site(plain); !headings.empty()) return headings;
  // Both may be on one line.
  const std::size_t bracket = plain.rfind('(');
  const auto date = bracket == plain.npos ? std::vector<Heading>() : scan_date_and_site(plain.substr(bracket));
  auto headings = scan_players(date.empty() ? plain : plain.substr(0, bracket));
  if (!headings.empty()) headings.insert(headings.end(), date.begin(), date.end());
  return headings;
}

}  // namespace chuhe
