#include "records/record.hpp"

#include <initializer_list>

#include "core/text/unicode.hpp"

namespace chuhe {

std::optional<std::string_view> Tags::find(std::string_view name) const {
  for (const auto& [own_name, value] : tags_) {
    if (own_name.size() == name.size() && ascii_lower(own_name) == ascii_lower(name)) return value;
  }
  return std::nullopt;
}

std::string_view Record::player(Side side) const {
  return side == Side::red ? tags.find("Red").value_or(tags.find("White").value_or(""))
                           : tags.find("Black").value_or("");
}

Phrase describe(const Record& record, const Problem& problem) {
  if (record.kind == Record::Kind::position) {
    return phrase("{}, line {}: {}", "{} 第 {} 行：{}", record.source, problem.line, problem.cause);
  }
  return phrase("{}, line {}, game {}: {}", "{} 第 {} 行（第 {} 局）：{}", record.source, problem.line, record.index,
                problem.cause);
}

std::optional<std::string_view> standard_result(std::string_view text) {
  const std::string plain = to_utf8(plain_form(text));
  const auto is_one_of = [word = trim(plain)](std::initializer_list<std::string_view> words) {
    return std::find(words.begin(), words.end(), word) != words.end();
  };
  if (is_one_of({"1-0", "1:0", "2-0", "2:0", "红胜", "紅勝", "红先胜", "紅先勝", "红方胜", "紅方勝", "黑负", "黑負"})) {
    return "1-0";
  }
  if (is_one_of({"0-1", "0:1", "0-2", "0:2", "黑胜", "黑勝", "红先负", "紅先負", "黑方胜", "黑方勝", "红负", "紅負"})) {
    return "0-1";
  }
  if (is_one_of({"1/2-1/2", "1/2", "½-½", "0.5-0.5", "1-1", "1:1", "和", "和棋", "和局", "红先和", "紅先和"})) {
    return "1/2-1/2";
  }
  if (is_one_of({"*", "未知"})) return "*";
  return std::nullopt;
}

}  // namespace chuhe
