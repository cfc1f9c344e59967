#include "study/motifs/motif.hpp"

#include <array>

namespace chuhe {
namespace {

struct MotifWords {
  const char* keyword;
  const char* english;
  const char* chinese;
};

// In the order of the enum.
constexpr auto kMotifWords = std::to_array<MotifWords>({
    {"stalemate", "stalemate", "困毙"},
    {"horse-cannon", "horse-and-cannon mate", "马后炮"},
    {"double-cannons", "double-cannon mate", "重炮杀"},
    {"smothered-cannon", "smothered cannon mate", "闷宫"},
    {"heaven-and-earth-cannons", "heaven-and-earth cannon mate", "天地炮"},
    {"iron-bolt", "iron-bolt mate", "铁门栓"},
    {"double-horses", "double-horse mate", "双马饮泉"},
    {"octagonal-horse", "octagonal-horse mate", "八角马"},
    {"angler-horse", "angler-horse mate", "钓鱼马"},
    {"tiger-silhouette", "tiger-silhouette mate", "侧面虎"},
    {"elbow-horse", "elbow-horse mate", "卧槽马"},
    {"palcorner-horse", "palace-corner horse mate", "挂角马"},
    {"cannons-sandwiching-chariot", "chariot-between-cannons mate", "夹车炮"},
    {"double-chariots", "double-chariot mate", "双车错"},
    {"moon-scooping", "moon-scooping mate", "海底捞月"},
    {"two-devils", "two-devils mate", "二鬼拍门"},
    {"repatriation-of-buddha", "marching-pawn mate", "送佛归殿"},
    {"throat-cutting", "throat-cutting mate", "大胆穿心"},
    {"detonating-mine", "detonating-mine mate", "炮碾丹砂"},
    {"spring-horse", "spring-horse mate", "拔簧马"},
    {"headhunter-cannon", "headhunter-cannon mate", "空头炮杀"},
    {"double-check", "double-check mate", "双将杀"},
    {"white-faced-general", "facing-generals mate", "对面笑"},
    {"smothered-mate", "smothered mate", "闷杀"},
    {"flanking-trio", "flanking-trio mate", "三子归边"},
    {"fork", "fork", "捉双"},
    {"double-threat", "double threat", "双重打击"},
    {"capture-with-check", "check that wins a piece", "抽将"},
    {"discovered-check", "discovered check", "闪将"},
    {"discovered-attack", "discovered attack", "闪击"},
    {"pin", "pin", "牵制"},
    {"skewer", "skewer", "串打"},
    {"deflection", "deflection", "引离"},
    {"attraction", "decoy", "引入"},
    {"blocking", "forced block", "堵塞"},
    {"clearance", "clearance", "腾挪"},
    {"interference", "interference", "拦截"},
    {"trapped-piece", "trapped piece", "围困"},
    {"sacrifice", "sacrifice", "弃子"},
    {"zwischenzug", "in-between move", "顿挫"},
    {"removing-the-defender", "removal of the defender", "去根"},
    {"hanging-piece", "hanging piece", "吃无根子"},
    {"losing-trade", "losing trade", "兑子亏损"},
    {"hollow-cannon", "hollow cannon", "空头炮"},
    {"smothered-horse", "smothered horse", "窝心马"},
    {"bottom-cannon", "bottom cannon", "沉底炮"},
    {"crossed-pawn", "pawn across the river", "过河兵"},
    {"missing-advisor", "raid on the advisors", "破士"},
    {"missing-elephant", "raid on the elephants", "破象"},
    {"sealed-chariot", "shut-in chariot", "封车"},
    {"slow-development", "lead in development", "出子领先"},
    {"hobbled-horse", "hobbled horse", "压马"},
    {"central-cannon", "central cannon", "炮镇中路"},
    {"invading-horse", "invading horse", "跃马进攻"},
    {"invading-chariot", "invading chariot", "车占要道"},
    {"exposed-general", "attack on the general", "逼将离位"},
    {"mating-threat", "threat of mate", "叫杀"},
    {"initiative", "run of threats", "连续先手"},
    {"lost-tempo", "gain of time", "抢先"},
    {"wasted-move", "wasted move", "空走一步"},
    {"simplification", "relieving trade", "兑子简化"},
    {"drawn-ending", "drawn ending", "兑成和棋"},
    {"repetition", "draw by repetition", "循环作和"},
    {"loose-pawn", "loose pawn", "吃兵卒"},
    {"guard-raid", "raid on the guards", "破士象"},
    {"pawn-grab", "greedy capture", "贪吃"},
    {"hasty-capture", "hasty capture", "急于吃子"},
    {"wrong-piece", "wrong choice of piece", "用错子力"},
    {"detour", "detour", "白亏一步"},
    {"restless-piece", "restless piece", "一子多动"},
    {"idle-sortie", "idle sortie", "无功而返"},
    {"wandering-general", "wandering general", "将帅离位"},
    {"needless-trade", "needless trade", "轻易兑子"},
    {"allowed-trade", "unwelcome trade", "未能避兑"},
    {"stranded-horse", "stranded horse", "马位不佳"},
    {"dropped-pawn", "dropped pawn", "白丢兵卒"},
    {"allowed-check", "check that gains time", "将军抢先"},
    {"withdrawn-cannon", "withdrawn central cannon", "卸中炮"},
    {"loosened-guards", "loosening of the guards", "撤士象"},
    {"edge-pawn", "slow edge pawn", "挺边兵"},
    {"spent-pawn", "pawn on the last rank", "老兵"},
    {"deserted-post", "deserted post", "擅离要位"},
    {"released-pin", "released pin", "放弃牵制"},
    {"self-block", "self-block", "自相阻塞"},
    {"king-hunt", "run of checks", "连将抢攻"},
    {"prevention", "preventive move", "预先防范"},
    {"timely-trade", "timely trade", "及时兑子"},
    {"timely-capture", "timely capture", "及时吃子"},
    {"spared-piece", "spared piece", "该吃不吃"},
    {"linked-guards", "linking of the guards", "补士象"},
    {"idle-chariot", "idle chariot", "出车"},
    {"riverbank", "post on the riverbank", "抢占河口"},
    {"freed-horse", "freeing of a horse", "挺兵活马"},
    {"central-break", "break in the centre", "中路突破"},
    {"move-order", "move order", "行棋次序"},
    {"mate", "mate", "杀棋"},
    {"forbidden-repetition", "forbidden repetition", "循环违例"},
    {"ignored-threat", "ignored threat", "漏看威胁"},
    {"missed-recapture", "recapture", "吃回"},
    {"returned-material", "lasting gain", "保住多子"},
    {"won-piece", "win of a piece", "得子"},
    {"won-pawn", "win of a pawn", "谋兵"},
});
static_assert(kMotifWords.size() == static_cast<std::size_t>(Motif::won_pawn) + 1);

}  // namespace

std::string_view keyword_of(Motif motif) { return kMotifWords[static_cast<std::size_t>(motif)].keyword; }

Phrase name_of(Motif motif) {
  const MotifWords& words = kMotifWords[static_cast<std::size_t>(motif)];
  return {words.english, words.chinese};
}

}  // namespace chuhe
