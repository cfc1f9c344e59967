// The words for a reason short of mate or material.

#include <algorithm>
#include <cassert>

#include "core/legal_moves.hpp"
#include "core/tactics/exchange.hpp"
#include "core/tactics/pins.hpp"
#include "study/review/wording.hpp"

namespace chuhe {
namespace {

class QuietWording : Wording {
 public:
  using Wording::Wording;

  Clause clause() const {
    if (finding_.stake == Finding::Stake::relief) return {relief(), false};
    if (const std::optional<Phrase> deed = taking()) return {*deed, true, true};
    if (const std::optional<Phrase> deed = event()) return {*deed, true};
    return {shape(), false};
  }

 private:
  // "Red's", "红".
  Phrase our() const { return line_.attacker() == Side::red ? Phrase{"Red's", "红"} : Phrase{"Black's", "黑"}; }
  Phrase capture_verb() const {
    return line_.is_recapture(ply_ + 1) ? Phrase{"trades off", "兑掉"} : Phrase{"takes", "吃掉"};
  }

  // The deeds whose words name whatever the move takes.
  std::optional<Phrase> taking() const {
    switch (finding_.sighting.motif) {
      case Motif::simplification:
        return phrase("trades off {0} to simplify", "兑{1}简化局面", prey(), kind_of(line_.taken(ply_)));
      case Motif::loose_pawn: return phrase("takes {}", "吃{}", prey());
      case Motif::guard_raid: return guard_raid();
      case Motif::dropped_pawn: return phrase("wins {} for nothing", "白吃{}", prey());
      case Motif::allowed_trade:
        return phrase("trades off {0}, which {1} should have kept", "兑掉{0}，{1}本应避兑", prey(), them());
      case Motif::timely_trade: return phrase("trades off {} before it does harm", "兑掉对方活跃的{}", prey());
      case Motif::timely_capture:
        return phrase("{} {} at once, and not later", "先{}{}，不宜拖延", capture_verb(), prey());
      case Motif::spared_piece:
        return phrase("takes {}; the move played lets it live", "吃{}，实战放过了这个子", prey());
      case Motif::deserted_post: return deserted_post();
      case Motif::prevention: return prevention();
      case Motif::drawn_ending:
        return phrase("{0} {1}, which leaves {2} too little to win with", "{0}{1}，{2}所剩子力难以取胜", capture_verb(),
                      prey(), them());
      default: return std::nullopt;
    }
  }

  std::optional<Phrase> event() const {
    switch (finding_.sighting.motif) {
      case Motif::exposed_general:
        return phrase("checks and drives {0}'s general out of its place", "将军，逼{1}离位", them(), kind(1));
      case Motif::mating_threat: return phrase("threatens mate with {0}", "叫杀，{1}只得应付", piece(0), them());
      case Motif::initiative:
        return phrase("is the first of three checks or threats in a row for {} to answer",
                      "抢先，连续三步非将即捉，{}疲于应付", them());
      case Motif::lost_tempo: return phrase("gains time by driving off {}", "捉{}，争得先手", piece(1));
      case Motif::allowed_check: return {{"gives check, and the attack goes on", "将军抢攻，夺得先手"}};
      case Motif::riverbank: return riverbank_post();
      case Motif::king_hunt: return king_hunt();
      case Motif::linked_guards: return Phrase{"shores up the centre first", "，先巩固中防"};
      case Motif::idle_chariot: return Phrase{"brings the chariot out in good time", "，及时出车"};
      case Motif::freed_horse: return phrase("opens the way for {0}", "，挺{1}活马", piece(1), kind(0));
      case Motif::central_break:
        return Phrase{"advances the centre pawn, with the cannon behind it", "，借中炮之力冲中路"};
      case Motif::move_order: return phrase("exploits the order of {}'s moves", "，{}这步走早了，次序有误", them());
      default: return std::nullopt;
    }
  }

  Phrase guard_raid() const {
    int end = ply_ + 1;
    while (line_.taken(end)) ++end;
    if (line_.takes_last_mover(ply_ + 1) && line_.gain(ply_, end) > 0) {
      return phrase("wins {0} in the course of an exchange", "借兑子之机吃{0}，{1}防线残缺", prey(), them());
    }
    if (line_.takes_last_mover(ply_ + 1)) {
      return phrase("gives up the {0} for {1}, to break open {2}'s defence", "弃{0}破{3}，打开{2}的防线", kind(0),
                    prey(), them(), kind_of(line_.taken(ply_)));
    }
    return phrase("takes {0}, and breaks up {1}'s defence", "吃{0}，{1}防线残缺", prey(), them());
  }

  Phrase deserted_post() const {
    const Phrase deed = line_.taken(ply_) ? phrase("takes {}", "吃{}", prey())
                                          : phrase("brings the {} in on {}", "乘虚而入", kind(0), point());
    if (is_legal(with_turn(line_.start(), line_.attacker()), line_.move(ply_))) {
      return phrase("{0}, now that {1}'s {2} no longer guards that point", "{0}，{1}的{2}一走，这里就没人看守了", deed,
                    them(), kind(1));
    }
    return phrase("{0}, now that {1}'s {2} is out of the way", "{0}，{1}的{2}一走，正好让开了路", deed, them(),
                  kind(1));
  }

  Phrase king_hunt() const {
    const bool takes_guard = is_guard(line_.taken(ply_).type());
    const Phrase check =
        takes_guard ? phrase("takes {} with check", "吃{}将军", prey()) : Phrase{"gives check", "将军"};
    if (line_.ends_in_mate()) return phrase("{}, and the attack ends in mate", "{}，展开猛攻，最终成杀", check);
    return phrase("{0}, in a run of checks that makes {1}'s general move", "{0}抢攻，{1}的{2}不安于位", check, them(),
                  kind(1));
  }

  Phrase prevention() const {
    if (line_.taken(ply_)) return phrase("takes {}; that could have been prevented", "吃{}，这本是可以防住的", prey());
    return phrase("brings the {0} to {1}, where {2} could have kept it from going",
                  "抢占要点，{2}本应先防住{0}的这条去路", kind(0), point(), them());
  }

  Phrase riverbank_post() const {
    if (board().at(points_.front()).type() == PieceType::horse) {
      return {"takes the horse to the riverbank", "，跃马河口"};
    }
    return {"lets the chariot patrol the riverbank", "，升车巡河"};
  }

  Phrase stranded_horse() const {
    const bool is_on_back_rank = line_.seen(points_.front()).rank() == kRankCount - 1;
    return phrase("{0}'s horse {1} {2}, where it is out of play", "{0}的马{1}{2}，一时难以发挥作用", them(),
                  ply_ == 0 ? Phrase{"has gone to", "退到"} : Phrase{"is driven to", "被逼到"},
                  is_on_back_rank ? Phrase{"the back rank", "底线"} : Phrase{"the edge", "边线"});
  }

  Phrase chariot_post() const {
    const Square post = line_.seen(points_.front());
    if (post.rank() == 6) {
      return phrase("takes the pawns' rank", "抢占{}林", kind_of({line_.defender(), PieceType::pawn}));
    }
    if (post.rank() == 8) return {"gets in on the second rank", "侵入下二路"};
    return post.rank() == 9 ? Phrase{"gets in on the back rank", "沉底"}
                            : Phrase{"gets in behind the pawns", "深入敌阵"};
  }

  Phrase pinned_piece() const {
    const std::vector<Pin> pins = pins_on(board(), line_.defender());
    const Pin& pin = *std::ranges::find(pins, points_.front(), &Pin::pinned);
    return phrase("{0}'s {1} on {2} is pinned to {3}", "{0}{4}受牵，难以动弹", them(), kind(0), point(),
                  piece_on(board(), pin.behind), piece(0));
  }

  Phrase trade() const {
    const bool gives_last = ply_ % 2 == 1;
    const Phrase given = kind_of(line_.taken(gives_last ? ply_ : ply_ - 1));
    const Phrase won = kind_of(line_.taken(gives_last ? ply_ - 1 : ply_));
    if (given == won) return phrase("{} has gained nothing by trading {}s", "{}主动兑{}并不划算", them(), given);
    return phrase("{} has given a {} for a {}, a poor bargain here", "{}以{}换{}并不划算", them(), given, won);
  }

  Phrase wrong_piece() const {
    if (line_.taken(0)) {
      return phrase("the {0} should be taken, but not by this {1}", "吃{0}没有错，但不该用这个{1}",
                    kind_of(line_.taken(0)), kind(0));
    }
    if (is_guard(line_.mover(0).type()) && points_[0].file() == 4 && points_[1].file() != line_.move(0).from().file()) {
      return phrase("the {} has come from the wrong side", "补{}的方向不对", kind(0));
    }
    return phrase("the point is right, but it is the other {0} that belongs there", "位置选对了，但应该动另一个{0}",
                  kind(0));
  }

  Phrase shape() const {
    switch (finding_.sighting.motif) {
      case Motif::hollow_cannon:
        return phrase("{0} has a hollow cannon on {1}, and nothing can come between it and the general",
                      "{0}架上空头炮，{2}中路无法补子", us(), point(), them());
      case Motif::central_cannon:
        return phrase("{0} cannon on {1} ties down the two pieces in front of the general",
                      "{0}炮镇住中路，{2}中防受牵", our(), point(), them());
      case Motif::bottom_cannon:
        return phrase("{0} has a cannon on the back rank, on {1}, with a chariot to back it", "{0}有沉底炮的攻势", us(),
                      point());
      case Motif::smothered_horse:
        return phrase("{0}'s horse on {1} is stuck in front of its own general", "{0}成窝心马，阵形受阻", them(),
                      point());
      case Motif::crossed_pawn:
        return phrase("{0} pawn is across the river, on {1}", "{0}{2}顺利过河", our(), point(), kind(0));
      case Motif::invading_horse:
        return phrase("{0} horse is across the river, on {1}, to join the attack", "{0}马过河参战", our(), point());
      case Motif::invading_chariot:
        return phrase("{0} chariot {2}, on {1}", "{0}车{2}", our(), point(), chariot_post());
      case Motif::sealed_chariot:
        return phrase("{0}'s chariot on {1} is shut in", "{0}{2}被封住，难以出动", them(), point(), piece(0));
      case Motif::hobbled_horse:
        return phrase("{0}'s horse on {1} is hobbled and has no way forward", "{0}{2}被压住，没有出路", them(), point(),
                      piece(0));
      case Motif::slow_development:
        return phrase("{0} is two pieces behind in development", "{0}大子出动缓慢，落后两子", them());
      case Motif::wasted_move:
        return phrase("the {0} is back on {1}, and {2} has lost two moves", "{2}的{0}又回到原处，白亏步数", kind(0),
                      point(), them());
      case Motif::released_pin:
        return phrase("the {0} has let go of its pin on {1}", "{0}一离开，对方的{1}就摆脱了牵制", kind(0), piece(1));
      case Motif::self_block:
        return phrase("the {0} stands in the way of {2}'s own {3} on {4}", "这个{0}挡住了自己{1}的去路", kind(0),
                      piece(1), them(), kind(1), name_of(points_[1]));
      case Motif::detour:
        return phrase("the {0} has taken two moves to reach {1}, where one would do",
                      "{0}把一步棋分成两步走，{2}白亏一先", kind(0), point(), them());
      case Motif::restless_piece:
        return phrase("the {0} has made three moves running, with nothing to show for them",
                      "{1}的{0}连走三步，没有得到实惠，白费步数", kind(0), them());
      case Motif::idle_sortie:
        return phrase("the {0} has crossed the river and come back with nothing, which costs {1} time",
                      "{0}过河后无功而返，{1}白费步数", kind(0), them());
      case Motif::wandering_general:
        return phrase("{0}'s general has left its place, and is easy to attack", "{1}不安于位，容易受攻", them(),
                      kind(0));
      case Motif::needless_trade: return trade();
      case Motif::repetition: return phrase("{} holds a draw by repeating moves", "{}重复着法即可守和", us());
      case Motif::hasty_capture:
        return phrase("there was no hurry to take {}, which falls anyway", "{}迟早能吃到，不必急于一时", prey());
      case Motif::wrong_piece: return wrong_piece();
      case Motif::stranded_horse: return stranded_horse();
      case Motif::pawn_grab:
        return phrase("taking the {0} costs {1} time that was needed elsewhere", "{1}只顾吃{0}，耽误了更要紧的棋",
                      kind_of(line_.taken(0)), them());
      case Motif::withdrawn_cannon:
        return phrase("the cannon has left the centre file, which eases the pressure there",
                      "卸掉中炮，放松了对中路的压力");
      case Motif::loosened_guards:
        return phrase("the {0} has left the centre, and {1}'s defence is looser", "中{0}离位，{1}的防线松动", kind(0),
                      them());
      case Motif::spent_pawn:
        return phrase("on the last rank the pawn has lost most of its power", "{0}沉底成了老{0}，威力大减", kind(0));
      case Motif::edge_pawn:
        return phrase("there is no time to push the edge pawn", "挺边{}过于缓慢，不是当务之急", kind(0));
      default: assert(finding_.sighting.motif == Motif::pin); return pinned_piece();
    }
  }

  // Here it is the attacker whom the motif stood against.
  Phrase relief() const {
    const Phrase freed = piece_on(line_.before(ply_), points_.front());
    switch (finding_.sighting.motif) {
      case Motif::hollow_cannon: return phrase("{} is rid of the hollow cannon", "{}解除空头炮的威胁", us());
      case Motif::central_cannon: return phrase("{} is rid of the central cannon's grip", "{}摆脱中炮的牵制", us());
      case Motif::bottom_cannon: return phrase("{} is rid of the threat on the back rank", "{}化解沉底炮的威胁", us());
      case Motif::smothered_horse: return phrase("{} has freed the palace of the horse", "{}解决了窝心马的弱点", us());
      case Motif::crossed_pawn: return phrase("{} is rid of {}", "{}消除{}的威胁", us(), freed);
      case Motif::invading_horse:
      case Motif::invading_chariot: return phrase("{} is rid of {}, the intruder", "{}清除入侵的{}", us(), freed);
      case Motif::sealed_chariot: return phrase("{1} is no longer shut in", "{0}{1}得以出动", us(), freed);
      case Motif::hobbled_horse: return phrase("{1} is no longer hobbled", "{0}{1}不再受压", us(), freed);
      case Motif::slow_development: return phrase("{} catches up in development", "{}大子及时出动", us());
      default: return phrase("{1} is no longer pinned", "{0}{1}摆脱牵制", us(), freed);
    }
  }
};

}  // namespace

Clause quiet_clause(const Finding& finding, const PlayedLine& line) { return QuietWording(finding, line).clause(); }

}  // namespace chuhe
