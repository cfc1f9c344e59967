#include "study/review/remarks.hpp"

#include "core/tactics/exchange.hpp"
#include "core/text/names.hpp"
#include "eval/win_model.hpp"
#include "study/review/motif_words.hpp"

namespace chuhe {
namespace {

using Stake = Finding::Stake;
using Written = std::span<const Phrase>;

// A long way is given by its two ends.
Phrase listed_moves(Written moves) {
  constexpr std::size_t kMostListed = 5;
  if (moves.size() > kMostListed) return phrase("{} … {}", "{}……{}", moves.front(), moves.back());
  Phrase listed = moves.front();
  for (const Phrase& move : moves.subspan(1)) listed = phrase("{} {}", "{}、{}", listed, move);
  return listed;
}

// A move's name does not show a capture, and a remark would mislead if it passed over the loss of a piece.
bool is_unspoken_capture(const Finding& finding, const Clause& clause, const PlayedLine& line, int ply) {
  if (finding.stake == Stake::mate || finding.sighting.motif == Motif::needless_trade) return false;
  return is_major(line.taken(ply)) && !(clause.tells_capture && ply == finding.sighting.ply);
}

// The moves from ply `first` to the one that shows the finding.
std::vector<Phrase> way_to(const Finding& finding, const Clause& clause, const PlayedLine& line, int first,
                           Notation notation) {
  std::vector<Phrase> written;
  for (int ply = first; ply <= finding.sighting.ply; ++ply) {
    const std::string move = write_move(line.before(ply), line.move(ply), notation);
    written.push_back(is_unspoken_capture(finding, clause, line, ply)
                          ? phrase("{} (taking a {})", "{}（吃{}）", move, kind_of(line.taken(ply)))
                          : Phrase{move, move});
  }
  return written;
}

// "after A B, C forks…", "以下A、B、C捉双".
Phrase by_way_of(Written way, const Clause& clause) {
  if (way.empty()) return clause.words;
  if (!clause.is_deed) return phrase("after {}, {}", "以下{}，{}", listed_moves(way), clause.words);
  return phrase("after {0}, {2} {3}", "以下{1}{3}", listed_moves(way.first(way.size() - 1)), listed_moves(way),
                way.back(), clause.words);
}

Phrase count_of_moves(int moves) {
  constexpr std::array kNumerals{"两", "三", "四", "五", "六", "七", "八", "九", "十"};
  const std::string digits = std::to_string(moves);
  return {digits, moves - 2 < std::ssize(kNumerals) ? kNumerals[moves - 2] : digits};
}

Clause clause_with_mates(const Finding& finding, const PlayedLine& line) {
  if (finding.stake != Stake::mate) return clause_of(finding, line);
  const Motif motif = finding.sighting.motif;
  const int moves = finding.sighting.ply / 2 + 1;
  const Phrase name = motif == Motif::mate ? Phrase{} : phrase(" ({})", "（{}）", name_of(motif));
  return {moves == 1 ? phrase("mates at once{}", "，一步成杀{}", name)
                     : phrase("mates in {}{}", "，{}步成杀{}", count_of_moves(moves), name),
          true};
}

// One side's way to what the finding shows, from its first move at ply `first`.
struct Story {
  Story(const Finding& finding, const PlayedLine& line, int first, Notation notation)
      : clause(clause_with_mates(finding, line)), way(way_to(finding, clause, line, first, notation)) {
    if (finding.stake == Stake::mate) way.resize(1);
  }

  // What follows the name of the first move.
  Phrase sequel() const {
    if (way.size() == 1 && clause.is_deed) return phrase(", which {}", "{}", clause.words);
    return phrase(": {}", "，{}", by_way_of(Written(way).subspan(1), clause));
  }

  Clause clause;
  std::vector<Phrase> way;
};

Phrase what_it_allows(const Finding& finding, const PlayedLine& line, Notation notation) {
  if (finding.stake == Stake::rule) {
    return phrase("repeating these moves is forbidden, and {} loses for it", "这样循环下去构成禁止着法，{}要被判负",
                  name_of(line.defender()));
  }
  const Story story(finding, line, 1, notation);
  if (story.way.empty()) return story.clause.words;
  const Phrase side = name_of(line.attacker());
  if (finding.was_threatened) {
    return phrase("{} was already threatening {}{}", "{}早已伏有{}{}", side, story.way.front(), story.sequel());
  }
  if (story.way.size() > 1 || !story.clause.is_deed) return by_way_of(story.way, story.clause);
  return phrase("{} has {}{}", "{}有{}{}", side, story.way.front(), story.sequel());
}

Phrase verdict_on(const Board& board, const PlyReview& ply, const Finding* finding) {
  const Critique& critique = *ply.critique;
  if (finding != nullptr && finding->stake == Stake::rule) return {"Against the rules", "违例"};
  const bool is_forcing = finding != nullptr && finding->stake != Stake::position && finding->stake != Stake::relief;
  const bool is_weighty = is_forcing && (finding->won.empty() || is_major(finding->won.front()));
  if (is_weighty && finding->is_missed) {
    return finding->stake == Stake::mate ? Phrase{"A missed mate", "漏杀"} : Phrase{"A missed chance", "错失良机"};
  }
  if (is_weighty && finding->was_threatened) return {"An oversight", "漏着"};
  const bool grabs = board.is_capture(ply.move) && !is_major(board.at(ply.move.to())) && ply.best.to() != ply.move.to();
  if ((grabs && is_weighty) || (finding != nullptr && finding->sighting.motif == Motif::pawn_grab)) {
    return {"Greedy", "贪吃"};
  }
  if (is_weighty && finding->sighting.ply <= 1) return {"Careless", "随手"};
  const auto points = [&board](Score red_score) {
    return expected_points(red_score.flipped_for(board.side_to_move()));
  };
  if (critique.label == Label::blunder && points(critique.best_score) >= 35 && points(ply.score) <= 15) {
    return {"A losing move", "败着"};
  }
  if (critique.label == Label::blunder) return {"A serious error", "劣着"};
  return critique.label == Label::mistake ? Phrase{"A slip", "失着"} : Phrase{"Slack", "软着"};
}

Phrase praise_of(const Board& board, const PlyReview& ply) {
  if (ply.merit == Merit::only_move) {
    return {"The only move: every other is a mistake.", "好棋，这是唯一的正着，别的走法都差得多。"};
  }
  return phrase("A sound sacrifice: the {} is well spent.", "好棋，弃{}弃得有理。", kind_of(board.at(ply.move.from())));
}

}  // namespace

Phrase remark_on(const Board& board, const PlyReview& ply, std::span<const Finding> findings, Notation notation) {
  const Critique& critique = *ply.critique;
  const Side mover = board.side_to_move();
  Phrase reason;
  const std::string best = write_move(board, ply.best, notation);
  Phrase better{best, best};
  for (const Finding& finding : findings) {
    if (finding.is_missed) {
      const Story story(finding, PlayedLine(board, critique.better_line, mover), 0, notation);
      better = phrase("{}{}", "{}{}", story.way.front(), story.sequel());
    } else {
      const PlayedLine line(board, ply.played_line(), opponent(mover));
      reason = phrase(": {}", "，{}", what_it_allows(finding, line, notation));
    }
  }
  const Phrase theory = critique.cause.theory == Cause::Theory::unchanged
                            ? Phrase{}
                            : phrase(", and it {}", "，{}", describe(critique.cause.theory));
  return phrase("{0}{1}{2}. Better is {4}.", "{0}{1}{2}{3}应改走{4}。",
                verdict_on(board, ply, findings.empty() ? nullptr : &findings.front()), theory, reason,
                reason.chinese.empty() ? "，" : "；", better);
}

Phrase remark_on(const Board& board, const PlyReview& ply, Notation notation) {
  if (ply.critique) return remark_on(board, ply, ply.critique->findings, notation);
  return ply.merit ? praise_of(board, ply) : Phrase{};
}

Phrase remark_on_threat(const Board& board, std::span<const Move> line, const Finding& finding, Notation notation) {
  const Side side = opponent(board.side_to_move());
  const Story story(finding, PlayedLine(board, line, side), 1, notation);
  return phrase("{} threatens {}{}.", "{}伏有{}{}。", name_of(side), story.way.front(), story.sequel());
}

}  // namespace chuhe
