#include <map>
#include <set>

#include "core/legal_moves.hpp"
#include "core/notation/move_list.hpp"
#include "engines/builtin_engine.hpp"
#include "study/review/critique.hpp"
#include "study/review/remarks.hpp"
#include "study/review/review_json.hpp"
#include "study/review/shown_lines.hpp"
#include "study/review/summary.hpp"
#include "support/files.hpp"
#include "support/positions.hpp"
#include "support/scripted_engine.hpp"

namespace chuhe {
namespace {

Line scored_line(const Game& game, const std::string& moves, Score score) {
  const Game line = *play_moves(Game(game.position()), moves);
  if (legal_moves(line.position().board()).empty()) {
    score = line.plies() % 2 == 1 ? Score::mate_in(line.plies()) : Score::mated_in(line.plies());
  }
  return {{line.moves().begin(), line.moves().end()}, score, Bound::exact, 20, 20};
}

// The lines are taken as they are given: with the search stopped, neither is lengthened.
PlyReview review_of_lines(const Game& game, const std::string& better, const std::string& played, int played_score) {
  BuiltinEngine engine(1);
  Signals signals;
  signals.stop = true;
  const Comparison lines{scored_line(game, better, Score(0)), scored_line(game, played, Score(played_score))};
  return *review_of_move(engine, {.game = game}, lines, signals);
}

// The cause, the motifs, and the remark in English and in Chinese.
using Told = std::tuple<std::string, std::string, std::string, std::string>;

Told told_of(const std::string& position, const std::string& better, const std::string& played, int score = -100) {
  const Game game = game_of(position);
  const PlyReview ply = review_of_lines(game, better, played, score);
  std::string motifs;
  for (const Finding& finding : ply.critique->findings) {
    motifs.append(motifs.empty() ? "" : " ").append(keyword_of(finding.sighting.motif));
  }
  const Board& board = game.position().board();
  return {std::string(keyword_of(ply.critique->cause.kind)), motifs, remark_on(board, ply, Notation::iccs).english,
          remark_on(board, ply, Notation::chinese).chinese};
}

// The motifs and the Chinese remark of a small error.
std::string told(const std::string& position, const std::string& better, const std::string& played) {
  const Told all = told_of(position, better, played, -30);
  return std::get<1>(all) + " " + std::get<3>(all);
}

std::string told_after(const std::string& opening, const std::string& better, const std::string& played) {
  return told("startpos moves " + opening, better, played);
}

// Counted on the boards, with none of the review's code.
int lead_in(const Board& board, Side side, std::initializer_list<PieceType> types) {
  int lead = 0;
  for (const PieceType type : types) lead += board.count(side, type) - board.count(opponent(side), type);
  return lead;
}

int lead_in_worth(const Board& board, Side side) {
  using enum PieceType;
  return 9 * lead_in(board, side, {chariot}) + 4 * lead_in(board, side, {horse, cannon}) +
         2 * lead_in(board, side, {advisor, elephant}) + lead_in(board, side, {pawn});
}

Game replayed(const Position& start, const std::vector<Move>& line) {
  Game game(start);
  for (const Move move : line) {
    EXPECT_TRUE(legal_moves(game.position().board()).contains(move));
    game.play(move);
  }
  return game;
}

void expect_quiet_reason_on_the_board(const Sighting& sighting, const Game& line, const Game& other, Side gainer) {
  const Board& before = line.position_at(sighting.ply).board();
  const Square point = sighting.points.front();
  const Piece piece = line.position_at(sighting.ply + 1).board().at(point);
  const auto has_crossed = [&](PieceType type) { return piece == Piece(gainer, type) && point.half() != gainer; };
  const auto is_theirs = [&](PieceType type) { return piece == Piece(opponent(gainer), type); };
  const std::map<Motif, bool> holds{
      {Motif::crossed_pawn, has_crossed(PieceType::pawn)},
      {Motif::invading_horse, has_crossed(PieceType::horse)},
      {Motif::invading_chariot, has_crossed(PieceType::chariot)},
      {Motif::bottom_cannon, has_crossed(PieceType::cannon) && point.rank() % 9 == 0},
      {Motif::central_cannon, piece == Piece(gainer, PieceType::cannon) && point.file() == 4},
      {Motif::hobbled_horse, is_theirs(PieceType::horse)},
      {Motif::sealed_chariot, is_theirs(PieceType::chariot)},
      {Motif::king_hunt, piece.side() == gainer && line.position_at(sighting.ply + 1).in_check()},
      {Motif::wasted_move, piece.side() != gainer && line.start().board().at(point) == piece},
      {Motif::wandering_general, is_theirs(PieceType::king)},
      {Motif::stranded_horse, is_theirs(PieceType::horse) && point.half() != gainer},
      {Motif::withdrawn_cannon, is_theirs(PieceType::cannon) && point.file() != 4},
      {Motif::edge_pawn, is_theirs(PieceType::pawn) && point.file() % 8 == 0},
      {Motif::riverbank, piece.side() == gainer && point.rank() == (gainer == Side::red ? 4 : 5)},
      {Motif::pawn_grab, before.at(point) && before.at(point).side() == gainer && piece.side() != gainer},
      {Motif::guard_raid, is_guard(before.at(point).type()) && piece.side() == gainer},
      {Motif::loose_pawn, before.at(point) == Piece(opponent(gainer), PieceType::pawn) && piece.side() == gainer},
  };
  EXPECT_TRUE(!holds.contains(sighting.motif) || holds.at(sighting.motif));
  // A piece that has taken up a post is not on it at that moment of the other line.
  const std::set posts{Motif::crossed_pawn,  Motif::invading_horse, Motif::invading_chariot, Motif::riverbank,
                       Motif::deserted_post, Motif::self_block,     Motif::stranded_horse,   Motif::withdrawn_cannon};
  const Board& there = other.position_at(std::min(sighting.ply + 1, other.plies())).board();
  EXPECT_TRUE(!posts.contains(sighting.motif) || there.at(point) != piece);
}

void expect_lines_to_show(const Finding& finding, const Game& line, const Game& other, Side gainer) {
  const Board& start = line.start().board();
  const Board& end = line.position().board();
  const auto is_mate = [gainer](const Board& board) {
    return board.side_to_move() != gainer && legal_moves(board).empty();
  };
  ASSERT_LT(finding.sighting.ply, line.plies());
  EXPECT_THAT(finding.sighting.points, Not(IsEmpty()));
  if (finding.stake == Finding::Stake::mate) {
    EXPECT_TRUE(is_mate(end) && (!is_mate(other.position().board()) || line.plies() < other.plies()));
  }
  if (finding.stake == Finding::Stake::position) {
    expect_quiet_reason_on_the_board(finding.sighting, line, other, gainer);
  }
  if (finding.stake != Finding::Stake::material) return;
  EXPECT_GT(lead_in_worth(end, gainer), lead_in_worth(other.position().board(), gainer));
  const PieceType type = finding.won.front().type();
  EXPECT_LT(end.count(opponent(gainer), type), start.count(opponent(gainer), type));
  if (finding.sighting.motif == Motif::returned_material) return;
  EXPECT_GT(lead_in_worth(end, gainer), lead_in_worth(start, gainer));
  EXPECT_GT(lead_in(end, gainer, {type}), lead_in(start, gainer, {type}));
  // A horse for a cannon is an even trade, in the other line as anywhere.
  const auto lead_in_kind = [&](const Board& board) {
    const bool is_minor = type == PieceType::horse || type == PieceType::cannon;
    return is_minor ? lead_in(board, gainer, {PieceType::horse, PieceType::cannon}) : lead_in(board, gainer, {type});
  };
  EXPECT_GT(lead_in_kind(end), lead_in_kind(other.position().board()));
}

// Returns how many findings there were.
int expect_true_findings(const std::string& path, std::size_t most_games) {
  int count = 0;
  BuiltinEngine engine(1);
  const std::vector<Record> records = records_of(read_file(path));
  for (const Record& record : std::span(records).first(std::min(records.size(), most_games))) {
    const Game& game = record.game;
    const GameReview review = *review_game(engine, {.game = game, .limits = {.nodes = 30}}, {});
    const Json worded = worded_review_json(game, review, Notation::chinese, Language::chinese);
    EXPECT_EQ(worded_review_json(game, review_of_json(worded, game).value(), Notation::chinese, Language::chinese),
              worded);
    for (int index = 0; const PlyReview& ply : review.plies) {
      const Position& start = game.position_at(index++);
      if (!ply.critique) continue;
      SCOPED_TRACE(to_fen(start) + worded["plies"][index - 1].dump());
      const Game better = replayed(start, ply.critique->better_line);
      const Game played = replayed(start, ply.played_line());
      for (const Finding& finding : ply.critique->findings) {
        const Side gainer = finding.is_missed ? start.side_to_move() : opponent(start.side_to_move());
        expect_lines_to_show(finding, finding.is_missed ? better : played, finding.is_missed ? played : better, gainer);
        ++count;
      }
    }
  }
  return count;
}

}  // namespace

TEST(Findings, NameTheTacticThatWinsAPiece) {
  EXPECT_THAT(
      told_of("r2aka3/9/9/1N4p2/6P2/9/9/9/9/3K5 b", "d9e8 d0d1", "g6g5 b6c8 e9e8 c8a9"),
      FieldsAre("loses_piece", "fork",
                "Greedy: Red has b6c8, which gives check with an attack on the chariot on a9, winning a chariot "
                "for a pawn. Better is d9e8.",
                "贪吃，红方有马八进七卧槽抽车，得一车，只失一兵；应改走士４进５。"));
}

TEST(Findings, TellAHungPieceFromAnIgnoredThreat) {
  EXPECT_THAT(told_of("5k3/9/9/9/9/8r/9/2N6/9/3K5 w", "d0d1 i4i5", "c2d4 i4d4"),
              FieldsAre("loses_piece", "hanging-piece",
                        "Careless: Black has i4d4, which takes the horse on d4 for nothing. Better is d0d1.", _));
  EXPECT_THAT(told_of("5k3/9/9/9/9/3N4r/9/9/9/3K5 w", "d4c2 i4i5", "d0d1 i4d4"),
              FieldsAre("loses_piece", "ignored-threat", HasSubstr("Black was already threatening i4d4"), _));
}

TEST(Findings, SayWhatWasMissed) {
  EXPECT_THAT(told_of("3k5/9/9/9/9/9/9/9/R8/4K4 w", "a1d1", "a1a2 d9d8"),
              FieldsAre("misses_mate", "white-faced-general", _, "漏杀，应改走车九平六，一步成杀（对面笑）。"));
  EXPECT_THAT(told_of("3k5/9/9/9/n8/9/9/9/R8/5K3 w", "a1a5 d9d8", "a1b1 a5c6"),
              FieldsAre("misses_material", "hanging-piece", StartsWith("A missed chance. Better is a1a5, which"), _));
  EXPECT_THAT(told_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7 a3a4 h9h0", "g2h0", "c3c4 h0h4"),
              FieldsAre("misses_material", "missed-recapture", _, _));
}

TEST(Findings, ShowAMateOrALossByRule) {
  EXPECT_THAT(told_of("3k5/9/9/9/9/8r/9/9/R8/4K4 b", "i4d4", "i4i5 a1d1 i5d5 d1d5"),
              FieldsAre("allows_mate", _, HasSubstr("a1d1, which mates in 2"), _));
  EXPECT_THAT(told_of("3k5/R8/9/9/9/9/9/9/9/5K3 w moves a8a9 d9d8 a9a8 d8d9 a8a9 d9d8", "f0f1", "a9a8 d8d9"),
              FieldsAre("breaks_repetition_rule", "forbidden-repetition", _, _));
}

TEST(Findings, AreOnlyWhatSetsTheTwoLinesApart) {
  // Both lines lose the horse.
  EXPECT_THAT(told_of("5k3/9/9/9/9/3N4r/9/9/9/3K5 w", "d0e0 i4d4", "d0d1 i4d4"),
              FieldsAre("positional", "", "A serious error. Better is d0e0.", _));
  // The line stops before the recapture, which is found all the same.
  EXPECT_EQ(std::get<0>(told_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7", "a3a4 h9h0", "c3c4 h9h0")),
            "positional");
  // The move takes the horse as the better one does, but then gives one back.
  EXPECT_THAT(told_of("5k1r1/9/9/9/n8/9/1N7/9/R6N1/3K5 w", "b3a5 f9f8", "a1a5 h9h1"),
              FieldsAre("positional", "returned-material", HasSubstr("takes the horse on h1 in return"), _));
  // The same, but it gives before it takes.
  EXPECT_THAT(
      told_of("5k1r1/9/9/9/n8/9/1N7/9/R6N1/3K5 w", "b3a5 f9f8", "d0e0 h9h1 a1a5"),
      FieldsAre("positional", "returned-material", HasSubstr("Red only trades where a piece was to be won"), _));
}

TEST(Findings, SayNothingElseOfAMateThatComesEitherWay) {
  const Game game = game_of("3k5/9/9/9/9/9/9/4B1r2/r8/4K4 w");
  const Line better = scored_line(game, "e2g4 g2g0", {});
  const Line played = scored_line(game, "e2g0 g2g0", {});  // which also loses the elephant
  EXPECT_THAT(findings_of({game.position(), {}, better.moves, played.moves, Score(-500), played.score}), IsEmpty());
}

TEST(Findings, TellOfAMissedMateThoughTheLinePlayedStumblesOnALongerOne) {
  const Game game = game_of("4k4/R8/1R7/9/9/9/8P/9/9/3K5 w");
  const Line better = scored_line(game, "b7b9", {});
  const Line played = scored_line(game, "i3i4 e9f9 b7b9", {});
  EXPECT_THAT(findings_of({game.position(), {}, better.moves, played.moves, better.score, Score(2000)}),
              ElementsAre(Field(&Finding::stake, Finding::Stake::mate)));
}

TEST(Findings, NameTheCaptureThatTheBetterMoveMakes) {
  // The cannon is lost either way, but the better move first takes a horse for it.
  const std::string both_hang = "4k4/9/2n6/N8/c8/R8/9/9/9/3K5 b";
  EXPECT_THAT(told(both_hang, "c7a6 a4a5 a6c7 d0d1", "c7e6 a4a5 e9e8 d0d1"),
              StartsWith("spared-piece 软着，应改走马３进１吃"));
}

TEST(Findings, GiveAQuietMoveItsReason) {
  EXPECT_THAT(told_of("4k4/9/4b4/p8/9/6P2/9/9/9/3K5 b", "e7g5 d0d1 a6a5", "a6a5 g4g5 e9e8 g5g6 e8e9 d0d1", -30),
              FieldsAre("positional", "crossed-pawn",
                        "Slack: after g4g5, Red's pawn is across the river, on g5. Better is e7g5.",
                        "软着，以下兵三进一，红兵顺利过河；应改走象５进７。"));
}

TEST(Findings, CompareTheTwoMovesThemselves) {
  const std::string usual = "h2e2 h9g7 h0g2 i9h9";
  EXPECT_EQ(told_after(usual, "a3a4 a9a8", "e0e1 a9a8"),
            "wandering-general 软着，帅不安于位，容易受攻；应改走兵九进一。");
  EXPECT_EQ(told_after(usual, "i0h0 a9a8", "a3a4 a9a8"), "idle-chariot 软着，应改走车一平二，及时出车。");
  EXPECT_EQ(told_after(usual, "g3g4 a9a8", "a3a4 a9a8"), "freed-horse 软着，应改走兵三进一，挺兵活马。");
  EXPECT_THAT(told_after(usual, "a3a4 a9a8", "b2b9 a9b9"),
              HasSubstr("needless-trade 软着，以下车１平２，红方以炮换马并不划算"));
  EXPECT_THAT(told_after(usual, "a0a2 a9a8", "a0a1 a9a8 a1a2 a8a9"),
              HasSubstr("detour 软着，以下车１进１、车九进一，车把一步棋分成两步走"));
  EXPECT_THAT(told_after(usual, "i3i4 a9a8 a3a4 a8a9", "a3a4 i6i5 i3i4 a9a8"),
              HasSubstr("黑方有卒９进１，红方这步走早了"));
  EXPECT_THAT(told_after(usual, "i3i4 a9a8 a3a4 a8a9", "a3a4 a9a8 i3i4 a8a9"), Not(HasSubstr("move-order")));
  EXPECT_THAT(told_after("h2e2 h7e7", "f0e1 a9a8", "a3a4 a9a8"),
              StartsWith("linked-guards 软着，应改走仕四进五，先巩固中防"));
  EXPECT_THAT(told_after("i3i4 a6a5", "c3c4 a9a8", "g3g4 c6c5"),
              StartsWith("prevention 软着，黑方有卒３进１抢占要点，红方本应先防住卒的这条去路"));
  // The pawn that is taken in both lines is no reason.
  EXPECT_THAT(told_after("h2e2 a6a5", "e2e6 h7h3", "a0a1 h7h3 e2e6 a9a8"), Not(HasSubstr("pawn")));
}

TEST(Findings, FaultTheMoveItself) {
  const std::string usual = "h2e2 h9g7 h0g2 i9h9";
  EXPECT_EQ(told_after(usual, "a0a1 a9a8", "e2d2 a9a8"),
            "withdrawn-cannon 软着，卸掉中炮，放松了对中路的压力；应改走车九进一。");
  EXPECT_THAT(told_after(usual, "a0a1 a9a8 e2d2 a8a9", "e2d2 a9a8 a0a1 a8a9"), Not(HasSubstr("withdrawn")));
  EXPECT_EQ(told("3k5/9/7c1/9/r8/9/9/4B4/9/5K3 w", "f0f1 d9d8", "e2g4 d9d8 g4i2 a5f5"),
            "loosened-guards 软着，中相离位，红方的防线松动；应改走帅四进一。");
  EXPECT_THAT(told_after("a3a4 c6c5 i3i4 b9c7", "h0g2 a9a8", "c3c4 a9a8 i4i5 c5c4"),
              StartsWith("dropped-pawn 软着，以下车１进１、兵一进一、卒３进１白吃七路兵"));
  EXPECT_THAT(told("3k5/9/9/9/r8/9/8N/9/4A4/4K4 w", "e1d0 d9d8", "e1f2 a5a0 e0e1 a0a3 i3g2 d9d8"),
              StartsWith("allowed-check 软着，黑方有车１进５将军抢攻"));
  EXPECT_THAT(told_after(usual, "a3a4 a9a8", "b2b4 a9a8 b4c4 a8a9 c4d4 a9a8"), HasSubstr("红方的炮连走三步"));
  EXPECT_THAT(told_after(usual, "a3a4 a9a8", "b2b5 a9a8 b5b1 a8a9"), HasSubstr("炮过河后无功而返，红方白费步数"));
  EXPECT_EQ(told_after(usual, "b0c2 a9a8", "a3a4 a9a8"),
            "edge-pawn 软着，挺边兵过于缓慢，不是当务之急；应改走马八进七。");
  EXPECT_EQ(told_after(usual, "c3c4 a9a8", "g2h0 a9a8"),
            "stranded-horse 软着，红方的马退到底线，一时难以发挥作用；应改走兵七进一。");
  EXPECT_EQ(told_after(usual, "c3c4 a9a8", "g2h0 a9a8 h0g2 a8a9"), " 软着，应改走兵七进一。");
  EXPECT_EQ(told_after("b2b6 g6g5", "c3c4 a9a8", "b6e6 a9a8"),
            "pawn-grab 贪吃，红方只顾吃卒，耽误了更要紧的棋；应改走兵七进一。");
}

TEST(Findings, SayWhatWorkThePieceHasLeft) {
  EXPECT_EQ(told("3k5/9/9/9/9/9/r3P4/2N6/9/5K3 w", "f0f1 d9d8", "c2b4 a3e3 f0f1 d9d8"),
            "deserted-post 软着，黑方有车１平５吃中兵，红方的马一走，这里就没人看守了；应改走帅四进一。");
  EXPECT_THAT(told("3k5/9/9/9/9/9/r1P1P4/9/9/5K3 w", "f0f1 d9d8", "c3c4 a3e3 f0f1 d9d8"),
              HasSubstr("红方的兵一走，正好让开了路"));
  // The cannon guarded the pawn, and the horse was only its screen.
  EXPECT_THAT(told("3k5/9/9/9/9/9/r1P6/2N6/9/2C2K3 w", "f0f1 d9d8", "c2e1 a3c3 f0f1 d9d8"), Not(HasSubstr("deserted")));
  const std::string pinned = "3k3r1/9/9/9/7c1/9/9/9/9/4K2R1 w";
  EXPECT_THAT(told(pinned, "e0e1 d9d8", "h0g0 h5a5 e0e1 d9d8"), StartsWith("released-pin 软着，车一离开，对方的8路炮"));
  EXPECT_THAT(told(pinned, "h0f0 h5a5", "h0g0 h5a5 e0e1 d9d8"), Not(HasSubstr("released-pin")));
}

TEST(Findings, SeeAPieceInTheWayOfItsOwnSide) {
  EXPECT_THAT(told_after("h2e2 h9g7", "a0a2 a9a8", "b0a2 a9a8 e3e4 a8a9"),
              StartsWith("self-block 软着，这个马挡住了自己"));
  // The pawn was the cannon's screen, and is not in its way.
  EXPECT_THAT(told("3k5/9/9/p8/P8/9/9/C8/9/4K4 w", "a2a6 d9d8", "a5b5 d9d8 e0e1 d8d9"), Not(HasSubstr("self-block")));
}

TEST(Findings, SeeAPieceThatGoesBackOrIsTradedAtOnce) {
  const std::string open = "4k4/9/1c7/9/9/9/9/7R1/9/3K5 b";
  EXPECT_THAT(told(open, "e9e8 d0d1", "b7a7 h2a2 a7b7 d0d1"), HasSubstr("黑方的炮又回到原处，白亏步数"));
  // The opponent takes its move back as well.
  EXPECT_THAT(told(open, "e9e8 d0d1", "b7a7 h2g2 a7b7 g2h2"), Not(HasSubstr("wasted-move")));
  EXPECT_THAT(told(open, "e9e8 d0d1", "b7a7 h2g2 e9e8 g2h2 a7b7 d0d1"), Not(HasSubstr("wasted-move")));
  EXPECT_THAT(told(open, "b7c7 h2a2 c7b7 d0d1", "b7a7 h2a2 a7b7 d0d1"), Not(HasSubstr("wasted-move")));
  EXPECT_THAT(told_after("b2b6 h7e7 a3a4 b7c7", "h0g2 a9a8", "b6b7 a9a8 b7e7 g9e7"), HasSubstr("红方主动兑炮并不划算"));
}

TEST(Findings, SeeChecksThatDriveTheGeneralAbout) {
  const std::string bare = "3k5/9/9/9/r8/9/9/9/9/4K4 w";
  const std::string hunted = "e0e1 a5a1 e1e2 a1a2 e2e1 d9d8";
  EXPECT_EQ(told(bare, "e0f0 d9d8", hunted),
            "king-hunt 软着，黑方有车１进４将军抢攻，红方的帅不安于位；应改走帅五平四。");
  EXPECT_THAT(told(bare, "e0f0 a5a0 f0f1 a0a1 f1f0 d9d8", hunted), Not(HasSubstr("king-hunt")));
  // Checks with a quiet move between them are no run.
  EXPECT_THAT(told(bare, "e0f0 d9d8", "e0e1 a5a1 e1e2 d9d8 e2f2 a1a2 f2f1 d8d9"), Not(HasSubstr("king-hunt")));
}

TEST(Findings, TellOfAReliefOnlyWhereThePieceIsFreedOrGone) {
  const std::string smothered = "3k5/9/9/p8/9/9/8P/9/4N4/4K4 w";
  EXPECT_THAT(told(smothered, "e1g2 a6a5", "i3i4 a6a5"), HasSubstr("红方解决了窝心马的弱点"));
  EXPECT_THAT(told(smothered, "e0f0 a6a5", "i3i4 a6a5"), Not(HasSubstr("smothered-horse")));
  // The cannon stays where it is when its companion is traded.
  EXPECT_THAT(told("3k5/9/9/p3c4/r8/9/R7P/9/9/4K4 w", "a3a5 a6a5 i3i4 a5a4", "i3i4 d9d8"), Not(HasSubstr("hollow")));
}

TEST(Findings, GiveNoSlightReasonForALargeLoss) {
  const auto motifs = [](int score) {
    return std::get<1>(told_of("startpos moves h2e2 h9g7 h0g2 i9h9", "b0c2 a9a8", "a3a4 a9a8", score));
  };
  EXPECT_EQ(motifs(-30), "edge-pawn");
  EXPECT_EQ(motifs(-100), "");
}

TEST(Findings, TellWhenAndWithWhatToCapture) {
  const std::string loose = "3k5/9/9/p8/9/9/8P/R8/9/4K4 w";
  EXPECT_EQ(told(loose, "a2a6 d9d8 i3i4 d8d9", "e0e1 d9d8 a2a6 d8d9"),
            "timely-capture 软着，应改走车九进四先吃掉边卒，不宜拖延。");
  EXPECT_THAT(told(loose, "e0e1 d9d8 a2a6 d8d9", "a2a6 d9d8 i3i4 d8d9"), HasSubstr("边卒迟早能吃到，不必急于一时"));
  EXPECT_THAT(told("3k5/9/9/9/9/2p6/2P6/4B4/9/5K3 w", "c3c4 d9d8", "e2c4 d9d8"),
              HasSubstr("吃卒没有错，但不该用这个相；应改走兵七进一"));
}

TEST(Findings, ClaimNoMoreThanTheLineShows) {
  const auto english = [](const std::string& position, const std::string& better, const std::string& played) {
    return std::get<2>(told_of(position, better, played, -30));
  };
  // A cannon and a horse go for an elephant and a horse.
  EXPECT_THAT(english("4k4/9/r3b4/2n6/3N5/9/4P4/4C4/9/3K5 w", "e2e7 c6e7 d5e7 a7e7", "d0d1 a7a0"),
              Not(HasSubstr("wins")));
  // A recapture is not greed.
  EXPECT_THAT(english("3k2b2/9/4N4/p8/9/9/9/4R4/9/5K3 b moves g9e7", "f0f1 a6a5", "e2e7 a6a5"),
              Not(HasSubstr("Greedy")));
  // A chariot that is traded does not "fall anyway".
  EXPECT_THAT(english("3k5/9/9/2n6/r8/9/R3P4/2N6/9/4K4 w", "e3e4 d9d8 a3a5 c6a5", "a3a5 c6a5 e0e1 d9d8"),
              Not(HasSubstr("anyway")));
  // The cannon comes straight back.
  EXPECT_THAT(english("startpos moves h2e2 h9g7 h0g2 i9h9", "a0a1 a9a8", "e2d2 a9a8 d2e2 a8a9"),
              Not(HasSubstr("centre file")));
  // Both horses count, though the other line wins one of them too.
  EXPECT_THAT(english("3k5/9/9/n7n/9/9/9/R7R/9/4K4 w", "a2a6 d9d8 i2i6 d8d9", "e0e1 a6c7 i2i6 d9d8"),
              HasSubstr("two horses"));
}

TEST(Findings, TellMakingAPinFromUsingOne) {
  const Told made =
      told_of("3ak1b2/4a4/4b4/p2R4p/6p2/2P6/4PNn1P/1R1CB1N2/3KAr3/r4cB2 b",
              "f0f3 d6f6 a0e0 d2c2 f3f2 c2c1 f2b2 f6f1 e0c0 f1f3 c0c1 d1d0 g5g4", "f1f3 e1f0 f3f1 f0e1", -400);
  EXPECT_THAT(std::get<2>(made), HasSubstr("f3f2 holds the cannon on c2 pinned to the chariot on b2"));
  // The chariot on c2 has pinned the horse all along.
  const Told used = told_of("4kabR1/4a4/4b4/p3p3C/3n5/4P4/P4N2P/C1rN1K3/9/1cBc1AB2 b",
                            "d0d1 h9h1 b0f0 h1d1 f0f3 i6a6 f3d3 d1b1 c2d2 f2f1 d2c2 b1b9 e8d9", "c2c1 h9h3 d5c3 f3h4");
  EXPECT_THAT(std::get<2>(used), HasSubstr("f0f3 exploits the pin on the horse on d2"));
}

TEST(Findings, TellTheWrongOneOfAPair) {
  EXPECT_EQ(told_after("h2e2", "c9e7 a3a4", "g9e7 a3a4"), "wrong-piece 软着，补象的方向不对；应改走象３进５。");
  EXPECT_THAT(told("3k5/9/9/p8/9/9/9/R7R/9/5K3 w", "a2c2 a6a5", "i2c2 a6a5"), HasSubstr("应该动另一个车"));
}

TEST(Findings, SeeWhereAPawnShouldAndShouldNotGo) {
  EXPECT_THAT(told("3k5/6P2/9/p8/9/9/9/9/9/4K4 w", "g8f8 a6a5", "g8g9 a6a5"), HasSubstr("兵沉底成了老兵"));
  EXPECT_THAT(told_after("h2e2 h9g7", "e3e4 a9a8", "b0c2 a9a8"), StartsWith("central-break"));
  EXPECT_THAT(told_after("h2f2 h9g7", "e3e4 a9a8", "b0c2 a9a8"), Not(HasSubstr("central-break")));
}

TEST(Findings, SeeADrawByRepetitionOnlyWhereTheScoreSaysSo) {
  const Game game = game_of("3k5/9/9/p8/9/9/9/8R/9/4K4 w");
  const auto findings = [&game](int played_score) {
    return findings_of({game.position(),
                        {},
                        scored_line(game, "e0e1 a6a5", {}).moves,
                        scored_line(game, "i2i1 d9d8 i1i2 d8d9 i2i1", {}).moves,
                        Score(300),
                        Score(played_score)});
  };
  EXPECT_THAT(findings(0), ElementsAre(Field(&Finding::sighting, Field(&Sighting::motif, Motif::repetition))));
  EXPECT_THAT(findings(100), Each(Field(&Finding::sighting, Field(&Sighting::motif, Ne(Motif::repetition)))));
}

TEST(Findings, NameAGuardThatFallsLateIfTheScoresBearItOut) {
  const std::string ending = "3k2b2/9/9/p8/9/9/9/8R/9/4K4 b";
  const std::string refuted = "a6a5 e0e1 a5a4 e1e0 a4b4 i2g2 b4c4 g2g9";
  EXPECT_EQ(std::get<1>(told_of(ending, "g9e7 e0e1", refuted, -100)), "won-piece");
  EXPECT_THAT(std::get<1>(told_of(ending, "g9e7 e0e1", refuted, -30)), Not(HasSubstr("won-piece")));
}

TEST(Findings, WeighATrade) {
  const std::string facing = "3k5/9/9/2n6/r8/9/R3P4/2N6/9/4K4 w";
  EXPECT_THAT(told(facing, "a3b3 d9d8", "e0e1 a5a3 c2a3 d9d8"),
              StartsWith("allowed-trade 软着，黑方有车１进２兑掉边车"));
  EXPECT_THAT(told(facing, "a3a5 c6a5", "a3b3 a5e5 e0f0 e5f5 f0e0 d9d8"),
              "timely-trade 软着，应改走车九进二兑掉对方活跃的边车。");
  EXPECT_THAT(told("3k5/9/9/2n6/r8/9/1R2P4/2N6/9/4K4 w", "e0e1 d9d8", "b3a3 a5a3 c2a3 d9d8"),
              HasSubstr("needless-trade 软着，以下车１进２、马七进九，红方主动兑车并不划算"));
}

TEST(Findings, SeeARaidOnTheGuardsAndAPostOnTheRiverbank) {
  EXPECT_THAT(told("3k2b2/9/4b4/p8/9/9/4P4/4C4/9/5K3 b", "e7c5 f0f1", "a6a5 e2e7 g9e7 f0f1"),
              StartsWith("guard-raid 软着，红方有炮五进五弃炮破象，打开黑方的防线"));
  const std::string out = "h0g2 h9g7 i0h0 i9h9 h2i2 c6c5";
  EXPECT_EQ(told_after(out, "h0h4 a9a8", "b0a2 a9a8"), "riverbank 软着，应改走车二进四，升车巡河。");
  EXPECT_EQ(told_after(out, "h0h4 a9a8", "b0a2 a9a8 h0h4 a8a9"), " 软着，应改走车二进四。");
}

TEST(Findings, LeaveOutWhatDoesNotFollowFromTheMove) {
  const auto motifs = [](const std::string& position, const std::string& better, const std::string& played) {
    return std::get<1>(told_of(position, better, played, -30));
  };
  const std::string waits = " a6a5 d1d2 a5a4 d2d1 a4a3";
  // The chariot comes in either way, a move later.
  EXPECT_EQ(motifs("4k4/9/9/p8/9/9/9/7R1/3K5/9 w", "h2h6" + waits, "d1d0 e9e8 h2h6 e8e9"), "");
  // The horse crosses only at the third move.
  EXPECT_EQ(motifs("4k4/9/9/p8/9/5N3/9/9/3K5/9 w", "d1d0 e9e8 d0d1 e8f8 f4g6 f8f9 d1d2 a6a5", "d1d2 e9e8"), "");
  // Black's own second move bares the centre pawn.
  EXPECT_THAT(motifs("startpos moves h2e2 h9g7 h0g2", "i6i5 a3a4", "a6a5 a3a4 g7h9 e2e6 i6i5 i3i4 g6g5 g3g4"),
              Not(HasSubstr("hollow-cannon")));
}

TEST(Findings, SayNothingOfAStoredLineThatStopsInMidExchange) {
  const Game game = game_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0 h7i7");
  const auto line = [&game](const std::string& moves) { return scored_line(game, moves, Score(0)).moves; };
  const auto findings = findings_of({game.position(), {}, line("a3a4 a6a5"), line("i3i4 h9h0"), Score(0), Score(-300)});
  EXPECT_THAT(findings, Each(Field(&Finding::stake, Ne(Finding::Stake::material))));
}

TEST(Findings, AreShownByReplayingTheirLines) {
  EXPECT_GT(expect_true_findings(kSourceDir + "/examples/games.pgn", 9), 0);
}

TEST(Findings, AreShownByReplayingTheirLinesInTheCorpus) {
  SKIP_WITHOUT(kSharedDir + "corpus/games/sample-200.pgn");
  EXPECT_GT(expect_true_findings(kSharedDir + "corpus/games/sample-200.pgn", 6), 30);
  EXPECT_GT(expect_true_findings(kSharedDir + "field/false-causes.pgn", 4), 10);
}

TEST(ShownLines, RunUntilTheCapturesAreOver) {
  const Game game = game_of("5k3/9/9/9/9/8r/9/2N6/9/3K5 w");
  const auto plies_shown = [&game](const std::string& moves) {
    return settled_line(game.position().board(), scored_line(game, moves, Score(0))).size();
  };
  const std::string waiting = "d0d1 f9f8 d1d0 f8f7 d0d1 f7f8 d1d0 f8f9";
  EXPECT_EQ(plies_shown(waiting + " d0d1 f9f8 d1d2 f8f7"), 8U);
  EXPECT_EQ(plies_shown(waiting + " c2b4 i4b4 d0d1 f9f8 d1d2 f8f7"), 10U);
  EXPECT_EQ(plies_shown("c2b4"), 2U);
}

TEST(Merits, AreForAQuietOnlyMoveAndASoundSacrifice) {
  const auto merit_when = [](const std::string& position, const std::string& line, int second_best) {
    Game game(position_of(position));
    const Line best = scored_line(game, line, Score(50));
    ScriptedEngine engine([&](const SearchRequest& request) {
      return request.candidates.empty() ? Analysis{{best}} : ScriptedEngine::answer(request.candidates[0], second_best);
    });
    game.play(best.moves.front());
    return review_game(engine, {.game = game, .limits = {.depth = 1}}, {})->plies.at(0).merit;
  };
  EXPECT_EQ(merit_when("startpos", "h2e2", -100), Merit::only_move);
  EXPECT_EQ(merit_when("startpos", "h2e2", 30), std::nullopt);
  EXPECT_EQ(merit_when("3k5/9/9/9/n8/9/9/9/R8/5K3 w", "a1a5", -100), std::nullopt);
  EXPECT_EQ(merit_when("startpos moves h2e2 h9g7 a3a4 f9e8", "e2e6 g7e6 h0g2 b9c7 i0h0 a9b9 b0c2", 30),
            Merit::sound_sacrifice);
}

TEST(Summary, NamesTheMistakeThatWasNeverMadeGood) {
  const Game game = game_of("startpos moves h2e2 h9g7 h0g2 i9h9 i0h0");
  GameReview review;
  for (int index = 0; const double red_points : {10, 50, 30, 30, 12}) {
    const double before = index == 0 ? 50 : review.plies.back().red_points;
    PlyReview& ply = review.plies.emplace_back(PlyReview{.move = game.moves()[index++], .red_points = red_points});
    ply.loss = std::abs(before - red_points);
    if (ply.loss > 0) ply.critique = Critique{Label::blunder};
  }
  EXPECT_EQ(turning_point(game, review), 2);
  EXPECT_EQ(summary_of(game, review, Notation::iccs).english,
            "The turning point was 2. h0g2, where Red went wrong, and Black ended with a won game. "
            "Red made 3 serious errors; Black made 1 serious error.");
}

}  // namespace chuhe
