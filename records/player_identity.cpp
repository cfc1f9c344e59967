#include "records/player_identity.hpp"

#include <algorithm>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/player_name.hpp"

namespace chuhe {
namespace {

bool is_double_surname(std::string_view key) {
  static const auto kSurnames =
      split_words("欧阳 司马 上官 诸葛 东方 皇甫 尉迟 公孙 慕容 令狐 司徒 夏侯 长孙 宇文 端木 南宫");
  return std::find(kSurnames.begin(), kSurnames.end(), key) != kSurnames.end();
}

bool could_be_chinese_name(std::string_view key) {
  const std::u32string name = to_utf32(key);
  const bool has_usual_length =
      name.size() == 2 || name.size() == 3 || (name.size() == 4 && is_double_surname(to_utf8(name.substr(0, 2))));
  return has_usual_length && std::ranges::all_of(name, [](char32_t symbol) { return symbol >= U'㐀'; });
}

const auto& team_endings() {
  static const auto kEndings =
      split_words("队 俱乐部 棋院 棋校 棋社 棋协 协会 学校 小学 中学 大学 年级 班 省 市 县 区");
  return kEndings;
}

const auto& places() {
  static const auto kPlaces = split_words(
      "北京 天津 上海 重庆 河北 山西 辽宁 吉林 黑龙江 江苏 浙江 安徽 福建 江西 山东 河南 湖北 湖南 广东 海南 四川 贵州 "
      "云南 "
      "陕西 甘肃 青海 台湾 内蒙 内蒙古 广西 西藏 宁夏 新疆 香港 澳门 台北 中华台北 中国台北 中国香港 中国澳门 "
      "广州 深圳 武汉 成都 杭州 南京 沈阳 大连 青岛 厦门 宁波 温州 苏州 西安 兰州 长春 哈尔滨 济南 郑州 长沙 开封 "
      "中国 越南 新加坡 马来西亚 西马 东马 泰国 菲律宾 印尼 日本 美国 加拿大 澳大利亚 英国 法国 德国 荷兰 "
      "火车头 煤矿 邮电 通信 农协 冶金 石化 前卫 解放军 南方 北方");
  return kPlaces;
}

bool could_be_team(std::string_view key) {
  return std::ranges::count(places(), key) > 0 ||
         std::ranges::any_of(team_endings(), [key](std::string_view ending) { return key.ends_with(ending); });
}

bool is_title(std::string_view key) {
  static const auto kTitles = split_words("大师 特级大师 特大 棋王 老师 教练 同学 先生 女士");
  return std::ranges::count(kTitles, key) > 0;
}

// Where a name that has no space may part from its team: after a word that ends a team's name, or after a place.
std::size_t length_of_joined_team(std::string_view key) {
  for (const std::string_view ending : team_endings()) {
    const std::size_t at = key.rfind(ending);
    if (at != key.npos && at > 0 && could_be_chinese_name(key.substr(at + ending.size()))) return at + ending.size();
  }
  for (const std::string_view place : places()) {
    if (key.starts_with(place) && could_be_chinese_name(key.substr(place.size()))) return place.size();
  }
  return 0;
}

// In bytes of the name's key.
std::size_t length_of_team(std::string_view name, std::string_view key, std::string_view tagged_team) {
  const std::string plain = to_utf8(plain_form(name));
  std::string front;
  for (const std::string_view word : split_words(plain)) {
    const bool is_named = !front.empty() && front == tagged_team;
    const bool is_likely = to_utf32(front).size() >= 2 && !is_double_surname(front) && key.starts_with(front) &&
                           could_be_chinese_name(key.substr(front.size()));
    if (key.starts_with(front) && (is_named || is_likely)) return front.size();
    front += name_key(word);
  }
  const bool starts_with_tag = !tagged_team.empty() && key.starts_with(tagged_team);
  if (starts_with_tag && could_be_chinese_name(key.substr(tagged_team.size()))) return tagged_team.size();
  // No name of three characters has a team in it.
  return could_be_chinese_name(key) ? 0 : length_of_joined_team(key);
}

PlayerIdentity parted(std::string_view name, std::string_view team) {
  const std::string key = name_key(name);
  const std::string plain = to_utf8(plain_form(name));
  // The team or a title may also follow the name: 王小明 一班, 许银川 大师.
  if (const auto words = split_words(plain); words.size() >= 2) {
    const std::string last = name_key(words.back());
    const std::string_view rest(plain.data(), words.back().data());
    const std::string person = name_key(rest);
    if (is_title(last) && could_be_chinese_name(person)) return {name_key(team), person};
    if (could_be_team(last) && could_be_chinese_name(person) && !could_be_team(person)) return {last, person};
  }
  const std::string tagged_team = name_key(team);
  const std::size_t length = length_of_team(name, key, tagged_team);
  return {length > 0 ? key.substr(0, length) : tagged_team, key.substr(length)};
}

}  // namespace

PlayerIdentity identity_of(std::string_view name, std::string_view team) {
  constexpr std::string_view kTeam = "队";
  PlayerIdentity identity = parted(name, team);
  if (identity.team.ends_with(kTeam)) identity.team.resize(identity.team.size() - kTeam.size());
  return identity;
}

PlayerIdentity identity_of(const Record& record, Side side, std::string_view tag) {
  return identity_of(tag.empty() ? record.player(side) : record.tags.find(tag).value_or(""),
                     record.tags.find(side == Side::red ? "RedTeam" : "BlackTeam").value_or(""));
}

}  // namespace chuhe
