#include "records/text/field_names.hpp"

#include <algorithm>
#include <array>
#include <map>

#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "records/text/headings.hpp"

namespace chuhe {
namespace {

struct UsualNames {
  Role role;
  std::string_view tag;
  std::string_view names;
};

// Those of a pasted game's headings count too.
constexpr std::array<UsualNames, 18> kUsualNames{
    {{Role::position, "",
      "fen position board setup startfen initialfen startposition initialposition 局面 fen串 初始局面 起始局面 "
      "开始局面 開始局面 棋盘 棋盤 盘面 盤面"},
     {Role::side, "", "side sidetomove tomove stm turn color colour 走棋方 行棋方 走子方 先行方 先手方 先走 轮到 輪到"},
     {Role::moves, "",
      "moves movelist movetext movesiccs iccsmoves movesuci ucimoves moveswxf mainline pgn 着法 著法 招法 走法 棋谱 "
      "棋譜 棋步"},
     {Role::move, "", "move iccs uci wxf"},
     {Role::continuation, "", "continuation 续着 續著 續着 后续 後續 后续着法 後續著法"},
     {Role::solution, "", "solution solutioniccs solutionuci solutionmoves answer 答案 解答 解法 正解"},
     {Role::red, "Red",
      "red redname redplayer playerred white 先手 红方 紅方 红 紅 红方棋手 紅方棋手 红方姓名 紅方姓名"},
     {Role::black, "Black", "black blackname blackplayer playerblack 后手 後手 黑方 黑 黑方棋手 黑方姓名"},
     {Role::player, "", "player playername student pupil 学生 學生 学员 學員 棋手 选手 選手 姓名 学生姓名 學生姓名"},
     {Role::opponent, "", "opponent opponentname 对手 對手 对手姓名 對手姓名"},
     {Role::own_side, "", "playedas playercolor playerside mycolor myside 执棋 執棋 执子 執子 执方 執方 先后手 先後手"},
     {Role::result, "Result",
      "result outcome winner 结果 結果 比赛结果 比賽結果 胜负 勝負 胜方 勝方 对局结果 對局結果 赛果 賽果 成绩 成績"},
     {Role::game, "GameId", "game gameid gameno gamenumber 对局 對局 对局编号 對局編號 棋局编号 棋局編號 局号 局號"},
     {Role::number, "", "ply moveno movenum movenumber step 回合 回合数 回合數 步数 步數 步序"},
     {Role::other, "Title", "name 名称 名稱 题目 題目 题名 題名"},
     {Role::other, "Date", "gamedate datetime gamedatetime 对局日期 對局日期"},
     {Role::other, "Opening", "openingname 开局名称 開局名稱 布局名称 佈局名稱"},
     {Role::other, "Event", "tournament"}}};

const UsualNames* usual_names_with(std::string_view name) {
  static const auto kByName = [] {
    std::map<std::string_view, const UsualNames*> by_name;
    for (const UsualNames& usual : kUsualNames) {
      for (const std::string_view each : split_words(usual.names)) by_name[each] = &usual;
    }
    return by_name;
  }();
  const auto found = kByName.find(bare_name(name));
  return found == kByName.end() ? nullptr : found->second;
}

}  // namespace

std::string bare_name(std::string_view name) {
  constexpr std::size_t kLongestName = 60;
  std::u32string plain = plain_form(name.substr(0, kLongestName));
  plain.resize(std::min(plain.find('(', 1), plain.size()));
  std::erase_if(plain, [](char32_t symbol) { return !is_letter(symbol) && !is_digit(symbol) && symbol < 0x3400; });
  return ascii_lower(to_utf8(plain));
}

std::optional<Side> side_of_moves_named(std::string_view name) {
  static const auto kEndings = split_words("move moves 着法 著法 招法 走法 棋步");
  const std::string bare = bare_name(name);
  for (const std::string_view ending : kEndings) {
    if (bare.ends_with(ending)) return side_named(bare.substr(0, bare.size() - ending.size()));
  }
  return std::nullopt;
}

Role role_named(std::string_view name) {
  const UsualNames* usual = usual_names_with(name);
  if (usual != nullptr) return usual->role;
  return side_of_moves_named(name) ? Role::moves : Role::other;
}

std::string tag_named(std::string_view name) {
  if (const UsualNames* usual = usual_names_with(name); usual != nullptr && !usual->tag.empty()) {
    return std::string(usual->tag);
  }
  const Heading heading = heading_named(bare_name(name));
  return heading.is_known ? heading.name : std::string(name);
}

std::optional<Side> side_named(std::string_view cell) {
  const std::string word = bare_name(cell);
  const auto is_among = [&word](std::string_view words) { return std::ranges::count(split_words(words), word) > 0; };
  if (is_among("w r red white redtomove 红 紅 红方 紅方 红先 紅先 红方先行 紅方先行 红棋 紅棋 执红 執紅 先 先手")) {
    return Side::red;
  }
  if (is_among("b black blacktomove 黑 黑方 黑先 黑方先行 黑棋 执黑 執黑 后 後 后手 後手")) return Side::black;
  return std::nullopt;
}

}  // namespace chuhe
