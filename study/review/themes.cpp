#include "study/review/themes.hpp"

#include "study/review/motif_words.hpp"

namespace chuhe {
namespace {

Phrase missed_theme(Motif motif) {
  switch (motif) {
    case Motif::loose_pawn:
    case Motif::won_pawn: return {"missed the win of a pawn", "错过谋兵的机会"};
    case Motif::losing_trade: return {"missed a winning trade", "错过兑子占便宜的机会"};
    case Motif::smothered_horse: return {"missed a chance to smother a horse", "错过逼成窝心马的机会"};
    case Motif::crossed_pawn: return {"missed a pawn's crossing", "错过渡兵的机会"};
    case Motif::trapped_piece: return {"missed a trapped piece", "错过困死对方一子的机会"};
    case Motif::linked_guards: return {"neglected the centre", "没有及时补士象"};
    case Motif::idle_chariot: return {"left a chariot at home", "出车太慢"};
    case Motif::freed_horse: return {"left a horse blocked", "没有及时活马"};
    case Motif::riverbank: return {"missed a post on the riverbank", "没有及时抢占河口"};
    case Motif::timely_trade: return {"missed a timely trade", "没有及时兑子"};
    case Motif::spared_piece: return {"left a piece untaken", "该吃的子没有吃"};
    case Motif::timely_capture: return {"put off a capture", "该吃子时没有及时吃"};
    default: return phrase("missed {}", "错过{}的机会", with_article(name_of(motif)));
  }
}

Phrase allowed_theme(Motif motif) {
  const Phrase name = with_article(name_of(motif));
  switch (motif) {
    case Motif::hanging_piece: return {"hung a piece", "白送一子"};
    case Motif::losing_trade: return {"made a losing trade", "换子吃亏"};
    case Motif::ignored_threat: return {"ignored a threat", "漏看对方的威胁"};
    case Motif::returned_material: return {"gave material back", "得子后被吃回"};
    case Motif::forbidden_repetition: return {"broke a repetition rule", "循环违例"};
    case Motif::won_piece: return {"lost a piece", "丢子"};
    case Motif::trapped_piece: return {"had a piece trapped", "大子被困死"};
    case Motif::loose_pawn:
    case Motif::dropped_pawn:
    case Motif::won_pawn: return {"lost a pawn", "丢兵卒"};
    case Motif::smothered_horse: return {"smothered a horse", "走成窝心马"};
    case Motif::slow_development: return {"developed slowly", "出子太慢"};
    case Motif::wandering_general: return {"walked the general out", "将帅轻易离位"};
    case Motif::needless_trade: return {"traded needlessly", "轻易兑子"};
    case Motif::allowed_trade: return {"let a piece be traded off", "该避兑时没有避兑"};
    case Motif::hasty_capture: return {"captured too soon", "急于吃子"};
    case Motif::wrong_piece: return {"moved the wrong piece", "用错子力"};
    case Motif::pawn_grab: return {"was greedy", "贪吃"};
    case Motif::stranded_horse: return {"had a horse stranded", "马走到边角或底线"};
    case Motif::withdrawn_cannon: return {"withdrew the central cannon", "过早卸中炮"};
    case Motif::loosened_guards: return {"loosened the guards", "轻易撤士象"};
    case Motif::edge_pawn: return {"spent a move on an edge pawn", "挺边兵太缓"};
    case Motif::spent_pawn: return {"pushed a pawn to the last rank", "兵卒过早沉底"};
    case Motif::deserted_post: return {"left a post unguarded", "防守子力擅离要位"};
    case Motif::released_pin: return {"let go of a pin", "轻易放弃牵制"};
    case Motif::self_block: return {"blocked one's own piece", "挡住自己的大子"};
    case Motif::move_order: return {"played moves in the wrong order", "次序有误"};
    case Motif::prevention: return {"allowed a strong reply", "疏于防范"};
    case Motif::crossed_pawn: return {"let a pawn across the river", "放兵卒过河"};
    case Motif::invading_horse: return {"let a horse in", "放马过河"};
    case Motif::restless_piece: return {"moved one piece too often", "一子多动"};
    case Motif::idle_sortie:
    case Motif::detour:
    case Motif::wasted_move: return {"wasted a move", "空走一步"};
    case Motif::missing_advisor:
    case Motif::missing_elephant:
    case Motif::guard_raid: return {"lost a guard", "丢了士象"};
    case Motif::mate: return {"allowed a mate", "漏看杀着"};
    case Motif::hollow_cannon:
    case Motif::bottom_cannon: return phrase("allowed {}", "让对方走成{}", name);
    default: return phrase("allowed {}", "遭到对方{}", name);
  }
}

}  // namespace

Phrase theme_of(const Finding& finding) {
  if (finding.stake == Finding::Stake::relief) return {"left a weakness standing", "没有及时消除隐患"};
  const Motif motif = finding.stake == Finding::Stake::mate ? Motif::mate : finding.sighting.motif;
  return finding.is_missed ? missed_theme(motif) : allowed_theme(motif);
}

}  // namespace chuhe
