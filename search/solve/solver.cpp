#include "search/solve/solver.hpp"

#include "core/rules/judge.hpp"
#include "platform/large_array.hpp"
#include "search/solve/proof_search.hpp"

namespace chuhe {
namespace {

using Width = ProofSearch::Width;
constexpr int kAnyLength = ProofSearch::kUnbounded;

// Nodes for what follows the first proof, unless the problem asks for thoroughness. Trying every move is hopeless
// beyond a few moves, so a long mate gets few for that.
constexpr std::uint64_t kNodesToShortenChecks = 400'000;
constexpr std::uint64_t kNodesForOtherChecks = 60'000;
constexpr std::uint64_t kNodesForAllMoves = 4'000'000;
constexpr int kLongestForAllMoves = 5;

class Solver {
 public:
  Solver(const MateProblem& problem, const Signals& signals)
      : problem_(problem),
        root_(problem.game.position()),
        longest_(std::min(
            {problem.limits.mate.value_or(kAnyLength), (problem.limits.depth.value_or(999) + 1) / 2, kAnyLength})),
        effort_(problem.limits, signals),
        by_checks_(problem.game, problem.rules, Width::checks_only, problem.hash_megabytes * kMegabyte / 2, effort_),
        by_all_(problem.game, problem.rules, Width::all_moves, problem.hash_megabytes * kMegabyte / 2, effort_) {
    by_checks_.restrict_first_move(problem.first_moves);
    by_all_.restrict_first_move(problem.first_moves);
  }

  Solution run() && {
    if (judge(problem_.game, problem_.rules)) {
      solution_.status = Solution::Status::no_mate;
    } else if (ProofSearch* finder = find()) {
      finder = shorten(finder);
      if (write_proof(*finder) && problem_.wants_other_moves) find_other_moves();
    }
    solution_.is_near_move_limit = by_all_.is_near_move_limit();
    solution_.was_cut_short = effort_.is_spent();
    solution_.nodes = effort_.nodes();
    solution_.seconds = effort_.seconds();
    return std::move(solution_);
  }

 private:
  // The methods take turns, with ever larger allowances: checks, every move by rising length, and every move at any.
  ProofSearch* find() {
    bool checks_are_open = true;
    for (std::uint64_t nodes = 1 << 16; !effort_.is_spent(); nodes *= 2) {
      effort_.allow(4 * nodes);
      const MateAnswer checks = checks_are_open ? by_checks_.prove(root_, longest_) : MateAnswer::no_mate;
      if (checks == MateAnswer::mate) return &by_checks_;
      checks_are_open = checks == MateAnswer::undecided;
      solution_.has_no_mate_by_checks = !checks_are_open && longest_ == kAnyLength;
      if (problem_.checks_only && checks_are_open) continue;
      if (problem_.checks_only) return no_mate_within(longest_);

      effort_.allow(nodes);
      if (deepen_all_moves(longest_)) return &by_all_;
      if (solution_.none_within >= longest_) return no_mate_within(longest_);
      effort_.allow(nodes);
      const MateAnswer any = by_all_.prove(root_, longest_);
      if (any != MateAnswer::undecided) return any == MateAnswer::mate ? &by_all_ : no_mate_within(longest_);
    }
    return nullptr;
  }

  ProofSearch* no_mate_within(int moves) {
    solution_.escapes_by_perpetual_check = moves == kAnyLength && by_all_.escapes_by_perpetual_check();
    if (moves == kAnyLength && !solution_.escapes_by_perpetual_check) solution_.status = Solution::Status::no_mate;
    solution_.none_within = moves == kAnyLength ? 0 : moves;
    return nullptr;
  }

  // Whether it found a mate, which is then the shortest.
  bool deepen_all_moves(int most_moves) {
    for (; solution_.none_within < most_moves; ++solution_.none_within) {
      if (by_all_.knowledge_of(root_).at_least == MateKnowledge::kNever) solution_.none_within = most_moves - 1;
      const MateAnswer answer = by_all_.prove(root_, solution_.none_within + 1);
      if (answer != MateAnswer::no_mate) return answer == MateAnswer::mate;
    }
    return false;
  }

  int distance_by(const ProofSearch& search) const { return search.knowledge_of(root_).at_most; }
  void allow(std::uint64_t usual_nodes) { effort_.allow(problem_.is_thorough ? Effort::kUnlimited : usual_nodes); }

  // Whether the search's mate is now known to be its shortest.
  bool tighten(ProofSearch& search) {
    MateAnswer answer = MateAnswer::mate;
    while (answer == MateAnswer::mate) answer = search.prove(root_, distance_by(search) - 1);
    return answer == MateAnswer::no_mate;
  }

  ProofSearch* shorten(ProofSearch* finder) {
    if (finder == &by_checks_) {
      allow(kNodesToShortenChecks);
      if (tighten(by_checks_)) solution_.claim = Solution::Claim::shortest_by_checks;
      if (problem_.checks_only) return finder;
    }
    const int known = distance_by(*finder);
    const bool is_worth_trying = known <= kLongestForAllMoves || finder == &by_all_;
    allow(is_worth_trying ? kNodesForAllMoves : kNodesForOtherChecks);
    if (deepen_all_moves(known - 1)) finder = &by_all_;
    if (finder == &by_all_) {
      allow(kNodesForAllMoves / 2);
      solution_.claim = tighten(by_all_) ? Solution::Claim::shortest : Solution::Claim::at_most;
    }
    if (solution_.none_within + 1 >= distance_by(*finder)) solution_.claim = Solution::Claim::shortest;
    return finder;
  }

  // Empty unless the strategy from the end of `game` can be written out and passes.
  std::optional<ProofCheck> checked(ProofSearch& search, const Game& game, Strategy& strategy) {
    effort_.allow(problem_.nodes_to_write_out);
    effort_.lift_limits(true);
    const bool is_written =
        search.write_strategy(game.position(), search.knowledge_of(game.position()).at_most, strategy);
    effort_.lift_limits(false);
    ProofCheck check(game, problem_.rules, root_.side_to_move(), strategy);
    return is_written && check.plies_to_mate() ? std::optional(std::move(check)) : std::nullopt;
  }

  bool write_proof(ProofSearch& search) {
    const auto check = checked(search, problem_.game, solution_.strategy);
    solution_.has_failed_check = !check;
    if (!check) return false;
    solution_.status = Solution::Status::mate;
    solution_.mate = (check->plies_from(root_) + 1) / 2;
    if (solution_.mate == 1) solution_.claim = Solution::Claim::shortest;
    solution_.is_by_checks = &search == &by_checks_;
    for (Position position = root_; check->plies_from(position) > 0; position.play(solution_.line.back())) {
      // Of the defences that last longest against this strategy, the one known to last longest against any.
      const auto length = [&](Move move) {
        return std::pair(check->plies_from(position.after(move)), search.knowledge_of(position.after(move)).at_least);
      };
      const MoveList replies = legal_moves(position.board());
      solution_.line.push_back(position.side_to_move() == root_.side_to_move()
                                   ? solution_.strategy.at(position.key())
                                   : *std::max_element(replies.begin(), replies.end(),
                                                       [&](Move a, Move b) { return length(a) < length(b); }));
    }
    return true;
  }

  // A check is followed up by checks, at any length. With every move, only a mate as fast is looked for.
  void find_other_moves() {
    const bool is_short = solution_.mate < kLongestForAllMoves || problem_.is_thorough || !solution_.is_by_checks;
    const MoveList moves = legal_moves(root_.board());
    const auto checks =
        std::count_if(moves.begin(), moves.end(), [this](Move move) { return gives_check(root_.board(), move); });
    for (const Move move : moves) {
      const Position next = root_.after(move);
      if (move == solution_.line.front() || (problem_.checks_only && !next.in_check())) continue;
      MateAnswer answer = MateAnswer::undecided;
      for (const int length : {solution_.mate - 1, kAnyLength}) {
        if (!next.in_check() || answer == MateAnswer::mate) break;
        effort_.allow((problem_.is_thorough ? 100 : 1) * kNodesForOtherChecks / checks);
        const MateAnswer by_checks = by_checks_.prove(next, length);
        if (by_checks == MateAnswer::mate ? add_other_move(move, by_checks_) : by_checks == MateAnswer::no_mate) {
          answer = by_checks;
        }
      }
      const bool is_as_fast = answer == MateAnswer::mate && solution_.others.back().mate <= solution_.mate;
      if (!problem_.checks_only && !is_as_fast) {
        allow(is_short ? kNodesForAllMoves / moves.size() : 0);
        answer = by_all_.prove(next, solution_.mate - 1);
        if (answer == MateAnswer::mate && !add_other_move(move, by_all_)) answer = MateAnswer::undecided;
      }
      if (answer == MateAnswer::undecided) solution_.undecided.push_back(move);
    }
    std::stable_sort(solution_.others.begin(), solution_.others.end(),
                     [](const auto& a, const auto& b) { return a.mate < b.mate; });
  }

  bool add_other_move(Move move, ProofSearch& search) {
    Game game = problem_.game;
    game.play(move);
    Strategy strategy;
    const auto check = checked(search, game, strategy);
    if (!check) return false;
    std::erase_if(solution_.others, [move](const Solution::OtherMove& other) { return other.move == move; });
    solution_.others.push_back({move, 1 + check->plies_from(game.position()) / 2});
    return true;
  }

  const MateProblem& problem_;
  Position root_;
  int longest_;
  Effort effort_;
  ProofSearch by_checks_;
  ProofSearch by_all_;
  Solution solution_;
};

}  // namespace

Solution solve(const MateProblem& problem, const Signals& signals) { return Solver(problem, signals).run(); }

}  // namespace chuhe
