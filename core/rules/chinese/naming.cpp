// Whether a move is a check, a kill, a chase or idle: article 24, with the exceptions of article 26. Each test compares
// what the mover could do if it moved again with what it could have done instead of the move.

#include <algorithm>

#include "core/legal_moves.hpp"
#include "core/rules/chase.hpp"
#include "core/rules/chinese/chinese.hpp"
#include "core/rules/chinese/gains.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/threats.hpp"
#include "core/text/names.hpp"

namespace chuhe::chinese {
namespace {

constexpr Sight kFullSight{.mating_checks = 7, .preparing_moves = 3, .avenging_checks = 4};
constexpr Sight kShortSight{.mating_checks = 3, .preparing_moves = 1, .avenging_checks = 1};

// Such a move is idle whatever it threatens (26.1.2).
bool is_king_leaving_check(const Position& position, Move move) {
  return position.in_check() && move.from() == position.board().king(position.side_to_move());
}

// Names one move that gives no check.
class Arbiter {
 public:
  // A check that the mover was in is supposed away, or every standing threat would seem new (26.1.4).
  Arbiter(const Board& board, Move move, const Sight& sight, PositionAllowance& allowance)
      : move_(move),
        us_(board.side_to_move()),
        sight_(sight),
        before_(Scene(board, checkers(board, us_), &allowance), sight),
        now_(Scene(with_turn(board.after(move), us_), {}, &allowance), sight),
        has_fled_(is_hanging(before_.scene(), move.from())) {}

  Conduct name(int ply) && {
    conduct_ = {ply, us_};
    find_kill();
    if (conduct_.name == MoveName::idle) find_chases();
    if (conduct_.name == MoveName::idle && !conduct_.remark) explain_idleness();
    return std::move(conduct_);
  }

 private:
  const Board& board() const { return now_.scene().board(); }
  Square point_before(Square point) const { return origin_of(point, {&move_, 1}); }
  Phrase piece_on(Square point) const { return name_at(board().at(point), point); }

  // The first excuse stands, if nothing else makes the move an attack.
  void excuse(std::string_view article, Phrase remark, std::optional<Phrase> doubt = std::nullopt) {
    if (conduct_.name != MoveName::idle || conduct_.remark) return;
    conduct_.article = article;
    conduct_.remark = std::move(remark);
    conduct_.doubt = std::move(doubt);
  }
  void excuse_as_old(Phrase remark) {
    excuse(
        "24.8", std::move(remark),
        Phrase{"it keeps up a threat that chuhe finds was there before", "它保持着威胁，只是楚河认为这个威胁原来就有"});
  }

  // One sure attack settles the name.
  void charge(MoveName name, Menace menace, std::optional<Phrase> doubt) {
    if (conduct_.name == MoveName::idle || !doubt) conduct_.doubt = std::move(doubt);
    conduct_.name = name;
    conduct_.article = name == MoveName::kill ? "24.2" : "24.3";
    conduct_.remark.reset();
    conduct_.menaces.push_back(std::move(menace));
  }

  // A second way to mate is a new threat, and so is a quicker one.
  void find_kill() {
    const MoveList earlier = before_.scene().moves();
    for (int moves = 1; moves <= sight_.mating_checks; ++moves) {
      for (const Move first : now_.scene().moves()) {
        if (!begins_mate(now_.scene(), first, moves, now_.offers())) continue;
        if (earlier.contains(first) && begins_mate(before_.scene(), first, moves, before_.offers())) {
          excuse_as_old({"the threat of mate was there before", "杀势原来就有"});
          continue;
        }
        auto line = mating_line(now_.scene(), first, moves, now_.offers());
        return charge(MoveName::kill, {first.from(), board().king(opponent(us_)), std::move(line)}, std::nullopt);
      }
    }
  }

  void find_chases() {
    Bitboard safe;
    for (const Square target : material_of(board(), opponent(us_))) {
      if (const auto gain = now_.find({Bitboard::of(target)})) {
        weigh(target, *gain);
      } else {
        safe |= Bitboard::of(target);
      }
    }
    if (conduct_.name != MoveName::idle) return;
    const auto gain = now_.find({safe});
    if (gain && !gain_before({safe})) {
      chase(*gain, Phrase{"which piece is won depends on the answer", "得哪个子要看对方怎样应"});
    }
  }

  // A gain that waited only for the mover's own piece to be saved was the opponent's doing (自毙).
  std::optional<Gain> gain_before(Wanted wanted) const {
    if (has_fled_) wanted.spared = Bitboard::of(move_.from());
    return before_.find(wanted);
  }

  void weigh(Square target, const Gain& gain) {
    if (holds_drawing_point(target)) {
      return excuse("26.2", {"the last attacking piece takes up its drawing point", "仅存的进攻子力占据守和要点"},
                    Phrase{"chuhe cannot tell whether the point really draws", "楚河无法断定这个位置能否守和"});
    }
    // An attack that is plain to see is not excused by a combination that lay deeper than one move.
    Wanted wanted{Bitboard::of(target)};
    if (gain.preparing_moves() == 0) wanted.preparing_moves = 1;
    const auto earlier = gain_before(wanted);
    if (!earlier) return chase(gain, doubt_about(gain));
    if ((earlier->is_even && !gain.is_even) || has_new_attacker(target) || flees_and_takes_part(target)) {
      return chase(gain, Phrase{"it adds to a threat that was there before", "它加强的是原来就有的威胁"});
    }
    excuse_as_old(phrase("{} could be won before this move too", "走这步之前就能得{}", piece_on(target)));
  }

  void chase(const Gain& gain, std::optional<Phrase> doubt) {
    const std::span<const Move> way(gain.line.data(), gain.line.size() - 1);
    const Square attacker = origin_of(gain.line.back().from(), way);
    const Square target = origin_of(gain.line.back().to(), way);
    const bool direct = !reach(before_.scene().board(), point_before(attacker)).contains(target);
    charge(MoveName::chase, {attacker, target, gain.line, direct, gain.is_joint}, std::move(doubt));
  }

  std::optional<Phrase> doubt_about(const Gain& gain) const {
    if (gain.is_even) return Phrase{"the opponent would take as much in return", "对方可以吃回相当的子力"};
    if (gain.preparing_moves() == 0) return std::nullopt;
    if (gain.preparing_moves() > 1) return Phrase{"the gain takes several forcing moves", "要连走几步才能得子"};
    if (!now_.scene().is_check(gain.line.front())) return Phrase{"the gain takes an exchange", "要经过交换才能得子"};
    if (gain.line[1].to() != gain.line[2].to()) return std::nullopt;
    return Phrase{"only the piece that answers the check is won", "得到的只是应将的那个子"};
  }

  // Article 26.2, for a side whose one attacking piece parries a mate and attacks an advisor or elephant in passing.
  bool holds_drawing_point(Square target) const {
    const Side them = opponent(us_);
    return board().attacking_pieces(us_).count() == 1 && !board().attacking_pieces(them).contains(target) &&
           !in_check(before_.scene().board(), us_) &&
           mate_by_checks(before_.scene().with_turn(them), sight_.mating_checks) &&
           !mate_by_checks(now_.scene().with_turn(them), sight_.mating_checks);
  }

  bool has_new_attacker(Square target) const {
    const MoveList captures = now_.scene().captures();
    return std::ranges::any_of(captures, [&](Move capture) {
      const Square origin = point_before(capture.from());
      return capture.to() == target && !reach(before_.scene().board(), origin).contains(target) &&
             now_.find(
                 {.targets = Bitboard::of(target), .captors = Bitboard::of(capture.from()), .preparing_moves = 0}) &&
             !gain_before({.targets = Bitboard::of(target), .captors = Bitboard::of(origin)});
    });
  }

  // A piece that steps out of an attack, and without which the gain would fail, is chasing. That does not make the
  // chase joint: the book still counts it as plain if the target has no guard.
  bool flees_and_takes_part(Square target) const {
    if (!has_fled_) return false;
    const Scene lifted = now_.scene().without(move_.to());
    if (in_check(lifted.board(), Side::red) || in_check(lifted.board(), Side::black)) return false;
    return !Gains(lifted, sight_).find({Bitboard::of(target)});
  }

  void explain_idleness() {
    conduct_.article = "24.8";
    for (const Move offer : now_.offers()) {
      const Move earlier{point_before(offer.from()), offer.to()};
      if (offer.from() == move_.to() || std::ranges::find(before_.offers(), earlier) == before_.offers().end()) {
        excuse("24.4", phrase("it offers an exchange for {}", "兑{}", piece_on(offer.to())));
      }
    }
    const PieceType type = board().at(move_.to()).type();
    for (const Square target : reach(board(), move_.to()) & material_of(board(), opponent(us_))) {
      if (type == PieceType::king || type == PieceType::pawn) {
        excuse("26.1", {"a general or a pawn may attack by itself", "帅（将）、兵（卒）本身捉子，按闲着处理"});
      } else {
        excuse("24.8", phrase("taking {} would win nothing", "吃{}并不能得子", piece_on(target)));
      }
    }
  }

  Move move_;
  Side us_;
  Sight sight_;
  Gains before_;
  Gains now_;
  bool has_fled_;
  Conduct conduct_{};
};

}  // namespace

Conduct name_move(const Game& game, int first_ply, int ply) {
  const Position& position = game.position_at(ply);
  const Move move = game.moves()[ply];
  Conduct conduct = check_or_idle(game, ply);
  if (conduct.name == MoveName::check) {
    conduct.article = "24.1";
    return conduct;
  }
  if (is_king_leaving_check(position, move)) {
    conduct.article = "26.1.2";
    conduct.remark = {"the general steps out of check", "帅（将）应将"};
    return conduct;
  }

  // Half of the move's share goes to the full sight, and the rest to the short one if that was not enough.
  const int share = std::min(kMostPositionsForAMove, kMostPositionsForALoop / (game.plies() - first_ply));
  PositionAllowance allowance{share / 2};
  Conduct found = Arbiter(position.board(), move, kFullSight, allowance).name(ply);
  if (!allowance.is_spent()) return found;
  allowance = {share / 2};
  found = Arbiter(position.board(), move, kShortSight, allowance).name(ply);
  if (allowance.is_spent()) found = {ply, conduct.side, estimate_name(game, ply)};
  found.doubt = {"there were too many lines to follow them all", "变化太多，没有全部算清"};
  return found;
}

MoveName estimate_name(const Game& game, int ply) {
  const Position& position = game.position_at(ply);
  const Position& next = game.position_at(ply + 1);
  const Move move = game.moves()[ply];
  if (next.in_check()) return MoveName::check;
  if (is_king_leaving_check(position, move)) return MoveName::idle;
  if (const Chases chases = chases_of(position.board(), move, {}); !chases.empty()) {
    return MoveName::chase;
  }
  const Move mate = threatened_mate(next.board(), position.side_to_move());
  const bool was_there = mate && is_legal(position.board(), mate) && begins_mate(Scene(position.board()), mate, 1);
  return mate && !was_there ? MoveName::kill : MoveName::idle;
}

}  // namespace chuhe::chinese
