#include <random>

#include "core/legal_moves.hpp"
#include "database/book/book.hpp"
#include "database/filter_text.hpp"
#include "database/game_codec.hpp"
#include "database/library/import.hpp"
#include "database/library/players.hpp"
#include "database/library/search.hpp"
#include "records/text/json_lines.hpp"
#include "support/record_checks.hpp"

namespace chuhe {
namespace {

// With few choices at first, so that games transpose and mirror each other, and then with many captures.
Record random_record(std::mt19937_64& random, int plies) {
  const auto one_of = [&random](std::string_view choices) {
    const auto all = split_words(choices, ",");
    return std::string(all[random() % all.size()]);
  };
  Game game;
  while (game.plies() < plies) {
    const Board& board = game.position().board();
    const MoveList captures = legal_captures(board);
    const MoveList moves = captures.empty() ? legal_moves(board) : captures;
    if (moves.empty()) break;
    const Move usual = move_of(one_of(game.plies() % 2 == 0 ? "h2e2,b2e2,c3c4,g3g4" : "h9g7,b9c7,h9g7,g7h9"));
    game.play(game.plies() < 6 && is_legal(board, usual) ? usual : moves[static_cast<int>(random() % moves.size())]);
  }
  Record record{.source = one_of("a.pgn,b.pgn"), .game = game, .result = one_of("1-0,0-1,1/2-1/2,*")};
  for (const char* side : {"Red", "Black"}) {
    record.tags.set(side, one_of("許銀川,广东 许银川,Xu Yinchuan,一班 李明,二班 李明,李明华,?"));
  }
  record.tags.set("Date", one_of("2001.02.03,2001.11,1999,2010.01.01,?"));
  record.tags.set("Event", one_of("五羊杯,全國賽 100%,Bob's_cup"));
  return record;
}

class Libraries : public Test {
 protected:
  void add(std::vector<Record> records) {
    std::vector<LibraryEntry> entries;
    for (const Record& record : records) entries.push_back(LibraryEntry::of(record));
    for (std::size_t index = 0; const Library::Intake intake : library_.add(entries)) {
      if (intake != Library::Intake::left_out) plain_.emplace(++last_id_, records[index]);
      ++index;
    }
  }
  ImportCounts import(const std::string& text) {
    Selection selection({"a", text}, {}, Selection::Duplicates::not_told);
    return import_games(library_, selection, 2, {}, [](const Record&) {});
  }
  Query query_of(const std::multimap<std::string, std::string>& texts) const {
    const auto named = [&texts](const char* name) {
      std::vector<std::string> values;
      for (auto [each, end] = texts.equal_range(name); each != end; ++each) values.push_back(each->second);
      return values;
    };
    Query query{parse_filters(named, "")};
    query.filters.aliases = aliases_in(library_);
    return query;
  }

  void expect_as_plain_scan(const Query& query) {
    GameFilter filter(query.filters);
    std::vector<GameId> games;
    std::map<std::string, std::array<std::uint64_t, 2>> moves;  // games and wins
    for (const auto& [id, record] : plain_) {
      if (filter.test(record) != GameFilter::Fit::passes) continue;
      games.push_back(id);
      for (int ply = 0; query.filters.position && ply < record.game.plies(); ++ply) {
        const Board& wanted = *query.filters.position;
        const Board& board = record.game.position_at(ply).board();
        if (board != wanted && board != wanted.mirrored()) continue;
        Move move = board == wanted ? record.game.moves()[ply] : mirrored(record.game.moves()[ply]);
        if (wanted == wanted.mirrored()) move = customary_form(wanted, move);
        ++moves[to_iccs(move)][0];
        moves[to_iccs(move)][1] += record.half_points_of(wanted.side_to_move()) == 2 ? 1 : 0;
        break;
      }
    }
    EXPECT_THAT(games, Not(IsEmpty()));
    EXPECT_EQ(find_games(library_, query), games);
    const Survey found = survey(library_, query, 3);
    decltype(moves) indexed;
    for (const PlayedMove& played : found.moves) {
      indexed[to_iccs(played.move)] = {played.games, played.by_half_points[2]};
    }
    EXPECT_EQ(indexed, moves);
    std::ranges::stable_sort(games, std::greater(),
                             [this](GameId id) { return date_of(plain_.at(id)).value_or(Date{}); });
    games.resize(std::min<std::size_t>(games.size(), 3));
    EXPECT_EQ(found.latest, games);
    for (std::size_t index = 0; index < found.names.size(); ++index) {
      EXPECT_EQ(found.names[index].matches, filter.names()[index].matches);
    }
  }

  Scratch scratch_;
  Library library_{scratch_.path("library.db"), Database::IfMissing::create};
  std::map<GameId, Record> plain_;
  GameId last_id_ = 0;
};

}  // namespace

TEST_F(Libraries, AnswerEveryKindOfQueryAsAPlainScanDoes) {
  std::mt19937_64 random(21);
  for (int batch = 0; batch < 3; ++batch) {
    std::vector<Record> records;
    for (int game = 0; game < 50; ++game) records.push_back(random_record(random, 2 + 2 * game));
    add(std::move(records));
  }
  add_aliases(library_, "许银川", std::vector<std::string>{"XU YINCHUAN"});
  const std::vector<GameId> removed{1, 7, 60};
  library_.remove(removed);
  for (const GameId id : removed) plain_.erase(id);

  for (const std::multimap<std::string, std::string>& texts : std::vector<std::multimap<std::string, std::string>>{
           {},
           {{"position", "startpos"}},
           {{"position", "startpos moves b2e2"}, {"result", "draw"}},
           {{"position", "startpos moves c3c4 h9g7 h2e2"}},
           {{"player", "xu yinchuan"}},
           {{"red", "一班 李明"}, {"black", "许银川"}},
           {{"player", "李明"}, {"player", "李明华"}, {"black", "许银川"}},
           {{"event", "全国"}, {"event", "'s_"}},
           {{"event", "%"}},
           {{"since", "2001-03"}},
           {{"until", "2001"}, {"source", "b."}},
           {{"ecco", "B05,E0"}},
           {{"result", "*"}},
           {{"material", "KRRNNCCPPPPPAABBvKRRNNCCPPPPAABB"}}}) {
    SCOPED_TRACE(PrintToString(texts));
    expect_as_plain_scan(query_of(texts));
  }
  for (int sample = 0; sample < 8; ++sample) {
    const Game& game = plain_.upper_bound(random() % 100)->second.game;
    const Board& board = game.position_at(sample % 2 == 0 ? game.plies() : game.plies() / 2).board();
    expect_as_plain_scan({{.position = sample % 4 < 2 ? board : board.mirrored()}});
  }
}

TEST_F(Libraries, GoOnPastTheEndOfAShelf) {
  std::vector<LibraryEntry> entries(kGamesOnShelf - 1, {.bytes = "filler"});
  for (Key key = 0; LibraryEntry & entry : entries) entry.moves = ++key;
  library_.add(entries);
  import("h2e2 h9g7 1-0\nb2e2 b9c7 b0c2 0-1\nh2e2 h7e7 *\n");
  const Query query = query_of({{"position", "startpos moves h2e2 h9g7"}});
  EXPECT_THAT(find_games(library_, query), ElementsAre(kGamesOnShelf, kGamesOnShelf + 1));
  library_.remove(std::vector{kGamesOnShelf + 1, kGamesOnShelf + 2});
  import("h2e2 h9g7 c3c4 *");
  EXPECT_THAT(find_games(library_, query), ElementsAre(kGamesOnShelf, kGamesOnShelf + 3));
}

TEST_F(Libraries, AddOnlyWhatIsNew) {
  const std::string games =
      "[Red \"a\"]\n1. h2e2 {first} h9g7 *\n[Red \"b\"]\n1. h2e2 h9g7 *\n[Red \"c\"]\n[Black \"d\"]\n1-0\n";
  EXPECT_THAT(import(games), FieldsAre(Field(&ReadCounts::duplicates, 1), 3, 1, 0));
  EXPECT_THAT(import(games), FieldsAre(Field(&ReadCounts::duplicates, 3), 0, 0, 0));
  const std::string annotated = "[Red \"A\"]\n1. h2e2! {second} (1. c3c4) h9g7 *";
  EXPECT_EQ(import(annotated).games_with_new_notes, 1);
  EXPECT_EQ(import(annotated).games_with_new_notes, 0);
  EXPECT_EQ(outline_of(*library_.record(1)), "1h2e2!{first\nsecond} 2h9g7 1c3c4");
}

TEST_F(Libraries, JoinSpellingsButNotNamesakes) {
  std::string games;
  for (const char* name : {"許銀川", "许银川", "广东 许银川", "中國許銀川", "(廣州許銀川)", "许银川（特级大师）",
                           "Xu Yinchuan", "广东 李明", "上海 李明", "李明"}) {
    games += fmt::format("[Red \"{}\"][Date \"{}\"] h2e2 *\n", name, 1000 + games.size());
  }
  import(games);
  const auto player = [](const char* team, int count) { return FieldsAre(_, team, count, _); };
  EXPECT_THAT(players_in(library_, "银川"), ElementsAre(player("", 6)));
  EXPECT_THAT(players_in(library_, "李明"), UnorderedElementsAre(player("", 1), player("上海", 1), player("广东", 1)));
  add_aliases(library_, "Xu Yinchuan", std::vector<std::string>{"Hsu"});
  add_aliases(library_, "许银川", std::vector<std::string>{"Xu Yinchuan"});
  EXPECT_THAT(players_in(library_, "hsu"), ElementsAre(player("", 7)));
  EXPECT_TRUE(remove_alias(library_, "xu yinchuan"));
  EXPECT_THAT(players_in(library_, "yinchuan"), ElementsAre(player("", 1)));
}

TEST_F(Libraries, KeepACommentThatIsPartOfAnother) {
  import("1. h2e2 {不是好棋} *");
  EXPECT_EQ(import("1. h2e2 {好棋} *").games_with_new_notes, 1);
  EXPECT_EQ(import("1. h2e2 {好棋} *").games_with_new_notes, 0);
  EXPECT_EQ(outline_of(*library_.record(1)), "1h2e2{不是好棋\n好棋}");
}

TEST_F(Libraries, KeepShortGamesOfAnotherResultEventOrRound) {
  for (const char* rest : {"h2e2 1-0", "h2e2 0-1", "[Event \"x\"] h2e2 1-0", "[Round \"2\"] h2e2 1-0"}) {
    const std::string game = std::string("[Red \"a\"][Black \"b\"]") + rest;
    EXPECT_EQ(import(game).added, 1) << rest;
    EXPECT_EQ(import(game).added, 0) << rest;
  }
}

TEST_F(Libraries, CanBeReadInTheMiddleOfAnImport) {
  import("h2e2 h9g7 *");
  const auto games_seen = [this] {
    Library reader(scratch_.path("library.db"), Database::IfMissing::refuse);
    return survey(reader, query_of({{"position", "startpos"}}), 0).games;
  };
  const LibraryEntry entry = LibraryEntry::of(records_of("c3c4 *").at(0));
  library_.file().in_transaction([&] {
    IndexWriter index(library_.file());
    index.add(entry.facts, entry.postings);
    index.finish();
    EXPECT_EQ(games_seen(), 1);
  });
  EXPECT_EQ(games_seen(), 2);
}

TEST_F(Libraries, AStopEndsAQueryAndAWaitForALockButNotAChange) {
  const std::string long_query =
      "WITH RECURSIVE numbers(n) AS (VALUES (1) UNION ALL SELECT n + 1 FROM numbers WHERE n < 5000) "
      "SELECT count(*) FROM numbers";
  Signals signals;
  Library other(scratch_.path("library.db"), Database::IfMissing::refuse, &signals);
  Database& file = other.file();
  EXPECT_EQ(file.number(long_query), 5000);
  signals.stop = true;
  file.in_transaction([&] { EXPECT_EQ(file.number(long_query), 5000); });
  const Stopwatch watch;
  library_.file().in_transaction([&] { EXPECT_THROW(file.in_transaction([] {}), Refusal); });
  EXPECT_LT(watch.elapsed(), Seconds(50));  // at 60 it would give up in any case
  EXPECT_THROW(file.number(long_query), Refusal);
}

TEST(PlayerAliases, KeepTheTeamsOfNamesakes) {
  Aliases aliases;
  aliases.add({"", "李鸣"}, {"", "李明"});
  aliases.add({"", "liming"}, {"广东", "李明"});
  aliases.add({"上海", "李明"}, {"广东", "李明"});
  EXPECT_THAT(aliases.player_of({"北京", "李鸣"}), FieldsAre("北京", "李明"));
  EXPECT_THAT(aliases.player_of({"北京", "liming"}), FieldsAre("北京", "李明"));
  EXPECT_THAT(aliases.player_of({"", "liming"}), FieldsAre("广东", "李明"));
  EXPECT_THAT(aliases.player_of({"上海", "李鸣"}), FieldsAre("广东", "李明"));
}

TEST(GameCodec, KeepsAllOfARecordAndNoticesACut) {
  for (const char* text :
       {"[Red \"甲\"]\n[My tag \"x\"]\n{start} 1. h2e2?! {a} (1. c3c4 g6g5 (1... b7c7)) h9g7 2. a0a9 1-0",
        "3k5/9/9/9/9/9/9/9/R8/4K4 w - - 7 30 bm a1d1; id \"x\";", "fen,level\n3k5/9/9/9/9/9/9/9/R8/4K4 b,3\n"}) {
    const Record record = records_of(text).at(0);
    const std::string bytes = encode_record(record);
    Record decoded = decode_record(bytes).value();
    decoded.source = record.source;
    EXPECT_EQ(record_json(decoded, Language::chinese), record_json(record, Language::chinese));
    EXPECT_EQ(decoded.is_table_row, record.is_table_row);
    for (std::size_t size = 0; size < bytes.size(); ++size) EXPECT_FALSE(decode_record(bytes.substr(0, size)));
  }
}

}  // namespace chuhe
