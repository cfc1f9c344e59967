#include "records/record.hpp"

#include <initializer_list>

#include "core/rules/verdict.hpp"
#include "core/text/unicode.hpp"

namespace chuhe {

void Tags::add(std::string name, std::string value) {
  drop_zero_bytes(name);
  drop_zero_bytes(value);
  has_overflowed_ |= tags_.size() == kMost;
  if (tags_.size() < kMost) tags_.emplace_back(std::move(name), std::move(value));
}

void Tags::set(std::string_view name, std::string_view value) {
  if (trim(value).empty()) return;
  std::erase_if(tags_, [name](const Tag& tag) { return same_letters(tag.first, name); });
  add(std::string(name), std::string(trim(value)));
}

std::optional<std::string_view> Tags::find(std::string_view name) const {
  for (const auto& [own_name, value] : tags_) {
    if (same_letters(own_name, name)) return value;
  }
  return std::nullopt;
}

std::string_view Tags::title() const {
  for (const std::string_view name : {"Title", "标题", "標題", "name", "名称", "名稱", "id", "Event"}) {
    if (const std::string_view value = find(name).value_or(""); !value.empty()) return value;
  }
  return {};
}

std::vector<Tags::Tag> Record::descriptive_tags() const {
  constexpr std::array kDerived{"Game", "Result", "FEN", "SetUp", "Format"};
  std::vector<Tags::Tag> kept;
  for (const Tags::Tag& tag : tags.all()) {
    const bool is_derived =
        std::any_of(kDerived.begin(), kDerived.end(), [&](const char* name) { return same_letters(tag.first, name); });
    if (!is_derived || is_table_row) kept.emplace_back((is_derived ? "input_" : "") + tag.first, tag.second);
  }
  return kept;
}

std::span<const std::string_view> player_tags(Side side) {
  // Where there is a tag for the name alone, the other one starts with the team.
  static constexpr std::array<std::string_view, 5> kNames{"RedName", "Red", "White", "BlackName", "Black"};
  return side == Side::red ? std::span(kNames).first(3) : std::span(kNames).last(2);
}

std::string_view Record::player(Side side) const {
  for (const std::string_view name : player_tags(side)) {
    if (const std::string_view value = trim(tags.find(name).value_or("")); !value.empty()) return value;
  }
  return {};
}

std::optional<int> Record::half_points_of(Side side) const {
  for (const auto winner : {std::optional<Side>(), {Side::red}, {Side::black}}) {
    if (result == result_text(winner)) return chuhe::half_points_of(winner, side);
  }
  return std::nullopt;
}

Record::Status Record::status() const {
  if (error) return game.plies() == 0 ? Status::refused : Status::partly_read;
  const bool has_loss = std::any_of(warnings.begin(), warnings.end(), std::mem_fn(&Problem::loses_content));
  return has_loss ? Status::partly_read : Status::read;
}

Record position_record(Result<Game> position, int line) {
  if (!position) return unreadable(position.error(), line);
  return {.kind = Record::Kind::position, .line = line, .game = std::move(*position)};
}

Record unreadable(Phrase cause, int line) {
  return {.kind = Record::Kind::position, .line = line, .error = Problem{line, std::move(cause)}};
}

Phrase describe(const Record& record, const Problem& problem) {
  const Phrase line = problem.line == 0 ? Phrase{} : phrase(", line {}", " 第 {} 行", problem.line);
  const bool is_numbered = record.kind == Record::Kind::game || (problem.line == 0 && record.index > 1);
  const Phrase game = is_numbered ? phrase(", game {}", "（第 {} 局）", record.index) : Phrase{};
  return phrase("{}{}{}: {}", "{}{}{}：{}", record.source, line, game, problem.cause);
}

std::optional<std::string_view> standard_result(std::string_view text) {
  const std::string plain = to_utf8(plain_form(text));
  const auto is_one_of = [word = trim(plain)](std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  if (is_one_of({"1-0", "1:0", "2-0", "2:0", "红胜", "紅勝", "红先胜", "紅先勝", "红方胜", "紅方勝", "黑负", "黑負",
                 "黑方认输", "黑方認輸", "黑认输", "黑認輸"})) {
    return "1-0";
  }
  if (is_one_of({"0-1", "0:1", "0-2", "0:2", "黑胜", "黑勝", "红先负", "紅先負", "黑方胜", "黑方勝", "红负", "紅負",
                 "红方认输", "紅方認輸", "红认输", "紅認輸"})) {
    return "0-1";
  }
  if (is_one_of({"1/2-1/2", "1/2", "½-½", "0.5-0.5", "1-1", "1:1", "和", "和棋", "和局", "红先和", "紅先和"})) {
    return "1/2-1/2";
  }
  if (is_one_of({"*", "未知"})) return "*";
  return std::nullopt;
}

}  // namespace chuhe
