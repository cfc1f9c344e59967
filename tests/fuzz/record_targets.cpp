// Positions, moves and game files: whatever is read must be written, and read back the same.

#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/rules/judge.hpp"
#include "fuzz/targets.hpp"
#include "records/binary/xqf_writer.hpp"
#include "records/collection.hpp"
#include "records/date.hpp"
#include "records/text/dhtmlxq.hpp"
#include "records/text/json_lines.hpp"
#include "records/text/pgn_writer.hpp"
#include "support/packing.hpp"

namespace chuhe {
namespace {

const std::string kTandems = "3k5/4P4/2P1P4/2P1P4/9/2B3B2/1R2C4/1R2C3N/4A3N/3AK4 w";

void feed_position(const std::string& text) {
  const auto game = parse_position(text);
  if (!game) return;
  const std::string fen = to_fen(game->position());
  const auto again = parse_fen(fen);
  require(again && to_fen(*again) == fen, "a FEN reads back: " + fen);
  judge(*game, {});
}

void feed_moves(const std::string& text) {
  for (const Game& start : {Game(), *parse_position(kTandems)}) {
    const auto game = play_moves(start, text);
    if (!game) continue;
    for (const Notation notation : {Notation::iccs, Notation::wxf, Notation::chinese, Notation::traditional}) {
      std::string written;
      for (const std::string& move : write_line(start.start().board(), game->moves(), notation)) written += move + ' ';
      const auto again = play_moves(start, written);
      require(again && std::ranges::equal(again->moves(), game->moves()), "moves read back: " + written);
    }
  }
}

std::string written_in(std::size_t format, const Record& record) {
  switch (format % 4) {
    case 0: return to_pgn(record, Notation::chinese);
    case 1: return to_xqf(record);
    case 2: return to_dhtmlxq(record);
    default: return to_line(record_json(record, Language::english));
  }
}

// The size picks the extension and the writer, so that the fuzzer reaches each.
void feed_games(const std::string& bytes) {
  constexpr std::array kNames{"games", "games.ccm", "games.chn"};
  for (Collection collection(kNames[bytes.size() % kNames.size()], bytes); const auto record = collection.next();) {
    parse_date(record->tags.find("Date").value_or(""));
    if (record->error) describe(*record, *record->error);
    require(to_pgn(*record, Notation::iccs).find('\0') == std::string::npos, "a game is written as text");
    if (record->status() != Record::Status::read || record->game.plies() == 0) continue;
    const std::string written = written_in(bytes.size(), *record);
    const auto again = Collection("written", written).next();
    require(again && std::ranges::equal(again->game.moves(), record->game.moves()), "a game reads back: " + written);
  }
}

// The bytes are a sheet's rows, since a fuzzer would never get a zip right.
void feed_sheet(const std::string& rows) { feed_games(workbook(rows, "<si><t>moves</t></si>")); }

std::string padded(const std::string& magic, std::size_t size) { return magic + std::string(size, '\0'); }

}  // namespace

std::vector<FuzzTarget> record_targets() {
  const std::string pgn =
      "[Red \"甲\"]\n[Date \"2024.3.15\"]\n{前言} 1. 炮二平五! 马8进7 {好} (1... b9c7 2. H2+3) 2. h0g2 1-0\n";
  const Record game = *Collection("seed", pgn).next();
  return {
      {"position",
       feed_position,
       {kTandems, "position startpos moves h2e2 h9g7", "[FEN \"" + kTandems + " - - 3 20\"]"}},
      {"moves", feed_moves, {"1. h2-e2 H8+7 2. 马二进三 車９平８", "前车进一", "+R+1 k4+1", "中兵平四"}},
      {"pgn",
       feed_games,
       {pgn, to_gbk(pgn), "红方：甲\n1. Che2 Hg7\n", "RED a ; 1500 ;;\nSTART{\n1. C2.5 h8+7 }END\n"}},
      {"positions", feed_games, {kTandems + " bm b3b4; id \"a\";\n" + kTandems, "name,fen\n\"a,b\"," + kTandems}},
      {"jsonl", feed_games, {written_in(3, game)}},
      {"json",
       feed_games,
       {R"({"data": [{"red": {"name": "a"}, "moves": ["h2e2", {"from": "h9", "to": "g7"}]}, ["c3c4", "g6g5"]]})",
        "[\n{\"fen\": \"" + kTandems + "\", \"solution\": [\"b3b4\"]},\n\"" + kTandems + "\"]"}},
      {"json_tables",
       feed_games,
       {R"({"columns": ["red", "result", "moves"], "data": [["a", -1, "h2e2 h9g7"]]})",
        R"({"red": {"0": "a"}, "date": {"0": 45366}, "moves": {"0": "h2e2 h9g7"}})",
        R"([{"game": 1, "ply": 1, "move": "h2e2"}, {"game": 1, "ply": 2, "move": "h9g7"}])"}},
      {"score_sheets",
       feed_games,
       {"甲 先胜 乙,,\n回合,红方,黑方\n1,h2e2,h9g7\n红方,丙,\n1,c3c4,g6g5\n",
        "学生，对手，执棋，结果，开局，续着\n甲，乙，黑，胜，h2e2，h9g7\n"}},
      {"tables",
       feed_games,
       {"红方,result,moves\n甲,1-0,\"h2e2,h9g7\"\n乙,*,\"[Black \"\"a\"\"]\n1. c3c4\"\n",
        "game\tturn\tside\tmove\n1\t1\tblack\th8+7\n1\t1\tred\tC2.5\n", "a|" + kTandems + "|b3b4,d9d8\n"}},
      {"lines",
       feed_games,
       {"甲: h2e2,h9g7\n乙: c3c4 g6g5\n",
        "东 甲 (先胜) 西 乙\n(2002年3月17日弈于东)\n1. P2-5 M8.7\nRed P7+1 is usual here\n"}},
      {"xlsx",
       feed_sheet,
       {R"(<row r="2"><c t="s"><v>0</v></c><c r="C2" s="1"><v>45000</v></c></row><row><c t="str"><v>h2e2</v></c></row>)"}},
      {"compressed",
       feed_games,
       {packed("raw", "gzip", {{"a", pgn}}), packed("raw", "zstd", {{"a", pgn}}),
        packed("ustar", "gzip", {{"a", pgn}})}},
      {"dhtmlxq", feed_games, {to_dhtmlxq(game)}},
      {"xqf", feed_games, {to_xqf(game)}},
      {"ccbridge",
       feed_games,
       {padded("CCBridge Record", 2300), padded("CCBridgeLibrary", 900), padded("CCBridge\x15", 200),
        R"(<ChineseChessRecord><Head><Red>a</Red></Head><MoveList><Move value="77-47"/></MoveList></ChineseChessRecord>)"}},
      {"minor",
       feed_games,
       {padded({"\1\0\x12", 3}, 200), padded("GL", 400), padded("\5Moves", 50), "7747706279678070\n",
        "1 2 0 32 1 2 1 2 4 0 1 0 0 32 0 9 1 7 2 0 2 0", R"(<n m="startpos"><n m="h2e2" c="!"/></n>)"}}};
}

}  // namespace chuhe
