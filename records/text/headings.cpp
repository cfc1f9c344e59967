#include "records/text/headings.hpp"

#include <algorithm>
#include <array>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/prose.hpp"

namespace chuhe {
namespace {

// A tag, and the other labels that mean it.
constexpr std::array<std::string_view, 17> kLabels{"Title 标题 標題 对局名称 對局名稱",
                                                   "Event 赛事 賽事 比赛 比賽 比赛名称 比賽名稱",
                                                   "Round 轮次 輪次",
                                                   "Site 地点 地點 比赛地点 比賽地點",
                                                   "Date 日期 比赛日期 比賽日期",
                                                   "Red 红方 紅方 红 紅 先手",
                                                   "Black 黑方 黑 后手 後手",
                                                   "RedName 红方姓名 紅方姓名",
                                                   "BlackName 黑方姓名",
                                                   "RedTeam 红队 紅隊 红方团体 紅方團體",
                                                   "BlackTeam 黑队 黑隊 黑方团体 黑方團體",
                                                   "Result 结果 結果 比赛结果 比賽結果",
                                                   "Opening 布局 佈局 开局 開局",
                                                   "Annotator 评注 評註 讲评 講評",
                                                   "TimeControl 时间规则 记时规则",
                                                   "ECCO",
                                                   "FEN 局面"};

// Where the colon is, if a label starts at `at`. A label may be padded inside: "红    方：".
std::optional<std::size_t> colon_after_label(std::u32string_view plain, std::size_t at) {
  constexpr int kLongestLabel = 12;
  int length = 0;
  for (; at < plain.size() && plain[at] != ':' && length <= kLongestLabel; ++at) {
    if (plain[at] != ' ' && !is_letter(plain[at]) && plain[at] < 0x3400) return std::nullopt;
    length += plain[at] == ' ' ? 0 : 1;
  }
  const bool is_label = at < plain.size() && length > 0 && length <= kLongestLabel && plain.substr(at, 3) != U"://";
  return is_label ? std::optional(at) : std::nullopt;
}

// Where the next label on the line starts. After a mere blank or comma, only a known one counts.
std::size_t end_of_value(std::u32string_view plain, std::size_t at) {
  for (std::size_t gap = 0; (gap = plain.find_first_of(U" ,;", at)) != std::u32string_view::npos;) {
    at = std::min(plain.find_first_not_of(U" ,;", gap), plain.size());
    const auto colon = colon_after_label(plain, at);
    if (!colon || plain.substr(at, *colon - at).find(' ') != plain.npos) continue;
    if (at - gap > 1 || heading_named(to_utf8(plain.substr(at, *colon - at))).is_known) return at;
  }
  return plain.size();
}

std::size_t keyword_length(std::u32string_view plain, std::u32string_view pattern) {
  std::size_t at = 0;
  for (const char32_t symbol : pattern) {
    if (symbol == ' ') at = std::min(plain.find_first_not_of(' ', at), plain.size());
    if (symbol != ' ' && (at == plain.size() || ascii_lower(plain[at++]) != symbol)) return 0;
  }
  return at;
}

}  // namespace

Heading heading_named(std::string_view label) {
  for (const std::string_view entry : kLabels) {
    const auto words = split_words(entry);
    if (std::any_of(words.begin(), words.end(), [label](std::string_view word) { return same_letters(word, label); })) {
      return {std::string(words.front()), "", true};
    }
  }
  return {std::string(label)};
}

std::vector<Heading> scan_headings(std::u32string_view written, std::u32string_view plain) {
  std::vector<Heading> headings;
  for (std::size_t at = 0; const auto colon = colon_after_label(plain, at);) {
    std::u32string label(plain.substr(at, *colon - at));
    if (holds_a_move(label)) return {};
    std::erase(label, ' ');
    Heading heading = heading_named(to_utf8(label));
    // The names of openings can pass for moves.
    const bool is_name = heading.name == "Opening" || heading.name == "Title" || heading.name == "ECCO";
    if (!is_name && starts_with_move(plain.substr(*colon + 1))) return {};
    at = end_of_value(plain, *colon);
    const std::size_t start = std::min(plain.find_first_not_of(' ', *colon + 1), at);
    heading.value = to_utf8(written.substr(
        start, std::max(plain.find_last_not_of(at < plain.size() ? U" ,;" : U" ", at - 1) + 1, start) - start));
    headings.push_back(std::move(heading));
  }
  return headings;
}

bool has_known_heading(std::string_view line) {
  constexpr std::size_t kEnough = 400;
  line = line.substr(0, kEnough);
  const std::u32string plain = plain_form(line);
  const auto headings = scan_headings(to_utf32(line), plain);
  return std::any_of(headings.begin(), headings.end(), [](const Heading& each) { return each.is_known; }) ||
         !scan_magazine_heading(plain).empty();
}

std::vector<Heading> scan_wxf_heading(std::string_view line) {
  line = trim(line);
  const std::string keyword = to_utf8(to_utf32(line).substr(0, plain_form(line).find(' ')));
  Heading heading = heading_named(keyword);
  if (same_letters(keyword, "FORMAT") || same_letters(keyword, "GAME")) heading.is_known = true;
  if (!heading.is_known) return {};
  const std::size_t start = plain_form(line).find_first_not_of(' ', to_utf32(keyword).size());
  if (start != std::u32string::npos) heading.value = to_utf8(to_utf32(line).substr(start));
  if (same_letters(keyword, "GAME")) heading.name = "Title";
  if (heading.name != "Red" && heading.name != "Black") return {heading};

  const std::string whole = heading.value + ";;";
  const std::size_t first = whole.find(';');
  const std::string rating = whole.substr(first + 1, whole.find(';', first + 1) - first - 1);
  heading.value = trim(whole.substr(0, first));
  return {heading, {heading.name + "Elo", std::string(trim(rating))}};
}

std::size_t wxf_start_length(std::u32string_view plain) { return keyword_length(plain, U"start {"); }
std::size_t wxf_end_length(std::u32string_view plain) { return keyword_length(plain, U"} end"); }

}  // namespace chuhe
