// The words for a tactic, and for what it wins.

#include <algorithm>

#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "core/tactics/threats.hpp"
#include "study/review/wording.hpp"

namespace chuhe {
namespace {

// "a horse and two pawns", "一马双卒".
Phrase counted_pieces(std::span<const Piece> pieces) {
  static const std::array<Phrase, 4> kNumbers{{{"two", "双"}, {"three", "三"}, {"four", "四"}, {"five", "五"}}};
  std::vector<Phrase> parts;
  for (auto piece = pieces.begin(); piece != pieces.end(); ++piece) {
    if (std::find(pieces.begin(), piece, *piece) != piece) continue;
    const auto count = std::ranges::count(pieces, *piece);
    parts.push_back(count == 1 ? phrase("{}", "一{}", with_article(kind_of(*piece)))
                               : phrase("{} {}s", "{}{}", kNumbers.at(count - 2), kind_of(*piece)));
  }
  Phrase all = parts.front();
  for (std::size_t index = 1; index < parts.size(); ++index) {
    all = phrase("{0}{1} {2}", "{0}{2}", all, index + 1 == parts.size() ? " and" : ",", parts[index]);
  }
  return all;
}

class MaterialWording : Wording {
 public:
  using Wording::Wording;

  Clause clause() const { return {phrase("{}{}", "{}{}", tactic(), winnings()), true, true}; }

 private:
  std::vector<Square> targets() const {
    std::vector<Square> points(points_.begin() + 1, points_.end());
    std::erase(points, board().king(line_.defender()));
    return points;
  }

  // The horse's two famous posts have names of their own.
  Phrase check_and_attack() const {
    const Square target = targets().front();
    const std::vector<Move> earlier = threats_of(line_.before(ply_), line_.attacker());
    if (std::ranges::find(earlier, target, &Move::to) != earlier.end()) {
      return phrase("gives check while {} is still under attack", "先将军，对方无暇顾及{}", piece_on(board(), target));
    }
    const Square post = line_.seen(points_.front());
    const bool is_horse = board().at(points_.front()).type() == PieceType::horse;
    const char* check = is_horse && (post == "c8"_sq || post == "g8"_sq)   ? "卧槽"
                        : is_horse && (post == "d7"_sq || post == "f7"_sq) ? "挂角"
                                                                           : "将军";
    return {fmt::format("gives check with an attack on {}", piece_on(board(), target).english),
            fmt::format("{}抽{}", check, kind_of(board().at(target)).chinese)};
  }

  Phrase two_threats(bool is_fork) const {
    const std::vector<Square> aims = targets();
    const Phrase first = piece_on(board(), aims.front());
    if (line_.checks(ply_)) return check_and_attack();
    if (aims.size() == 1) return phrase("threatens both mate and {}", "叫杀兼捉{}", first);
    return is_fork ? phrase("forks {} and {}", "捉双，{}和{}难以兼顾", first, piece_on(board(), aims[1]))
                   : phrase("threatens both {} and {}", "同时捉{}和{}", first, piece_on(board(), aims[1]));
  }

  Phrase pin() const {
    const std::vector<Pin> earlier = pins_on(line_.before(ply_), line_.defender());
    if (std::ranges::find(earlier, points_[1], &Pin::pinned) == earlier.end()) {
      return phrase("holds {} pinned to {}", "牵住{}和{}", piece(1), piece(2));
    }
    return phrase("exploits the pin on {}", "利用{}受牵", piece(1));
  }

  Phrase returned_material() const {
    if (line_.gain(0, ply_) <= -kWorth[PieceType::horse]) return phrase("takes {} in return", "吃{}，夺回一子", prey());
    return phrase("takes {0}, so that {1} only trades where a piece was to be won", "吃{0}，{1}本可得子，如今只是换子",
                  prey(), them());
  }

  Phrase tactic() const {
    switch (finding_.sighting.motif) {
      case Motif::hanging_piece:
        return finding_.given.empty() ? phrase("takes {} for nothing", "白吃无根的{}", prey())
                                      : phrase("takes {}, which is unprotected", "吃掉无根的{}", prey());
      case Motif::losing_trade: return phrase("takes back on {0}", "吃{1}", point(), kind_of(line_.taken(ply_)));
      case Motif::missed_recapture: return phrase("takes back {}", "吃回{}", prey());
      case Motif::returned_material: return returned_material();
      case Motif::fork: return two_threats(true);
      case Motif::double_threat: return two_threats(false);
      case Motif::capture_with_check:
        if (points_[1] != line_.move(ply_).to()) return check_and_attack();
        return phrase("takes {} with a discovered check", "抽将吃{}", prey());
      case Motif::discovered_check:
        return phrase("uncovers a check and attacks {}", "闪将捉{}", piece_on(board(), targets().front()));
      case Motif::discovered_attack:
        return phrase("uncovers an attack by {0} on {1}", "闪击，露{2}捉{1}", piece(0), piece(1), kind(0));
      case Motif::pin: return pin();
      case Motif::skewer: return phrase("skewers {} and {}", "串打{}和{}", piece(1), piece(2));
      case Motif::trapped_piece: return phrase("traps {}", "困死{}", piece(1));
      case Motif::deflection: return phrase("draws {} away from guarding {}", "引离{}，使{}失根", piece(1), piece(2));
      case Motif::attraction: return phrase("lures {1} to {0}", "把{1}引入陷阱", point(), piece(1));
      case Motif::interference: return phrase("cuts {} off from {}", "切断{}对{}的保护", piece(1), piece(2));
      case Motif::removing_the_defender:
        return phrase("takes {}, the only guard of {}", "吃掉{}，使{}失根", prey(), piece(1));
      default: return phrase("takes {}", "吃{}", prey());
    }
  }

  // After a run of both sides' moves, Chinese must say whose the gain is.
  Phrase gainer() const { return ply_ >= 2 ? us() : Phrase{}; }

  // In Chinese only a major piece is "exchanged" for something.
  Phrase bargain(const Phrase& won) const {
    const Phrase given = counted_pieces(finding_.given);
    return is_major(finding_.given.front())
               ? phrase(", winning {} for {}", "，{2}以{1}换得{0}", won, given, us())
               : phrase(", winning {0} for {1}", "，{2}得{0}，只失{1}", won, given, gainer());
  }

  Phrase winnings() const {
    const Motif motif = finding_.sighting.motif;
    const bool is_taken_at_once = points_.back() == line_.move(ply_).to() && motif != Motif::losing_trade;
    const bool is_all_said = is_taken_at_once && finding_.won == std::vector{line_.taken(ply_)};
    const Phrase won = counted_pieces(finding_.won);
    Phrase words = !finding_.given.empty() ? bargain(won)
                   : is_all_said           ? Phrase{}
                   : is_taken_at_once      ? phrase(", winning {0} in all", "，算下来{1}净得{0}", won, gainer())
                                           : phrase(", winning {0}", "，{1}得{0}", won, gainer());
    const Phrase guard = kind_of(finding_.won.front());
    if (motif == Motif::missing_elephant) {
      return phrase("{0}, leaving {1} short of {2}s against a cannon", "{0}，{1}缺{2}怕炮", words, them(), guard);
    }
    if (motif == Motif::missing_advisor) {
      return phrase("{0}, leaving {1} short of {2}s against two chariots", "{0}，{1}缺{2}怕双车", words, them(), guard);
    }
    return words;
  }
};

}  // namespace

Clause material_clause(const Finding& finding, const PlayedLine& line) {
  return MaterialWording(finding, line).clause();
}

}  // namespace chuhe
