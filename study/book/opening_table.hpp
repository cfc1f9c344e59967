#pragma once

#include <array>

#include "study/book/opening_names.hpp"

namespace chuhe {

// Of the entries that fit a position, the last wins.
inline constexpr auto kOpenings = [] {
  using enum Opening::Level;
  return std::to_array<Opening>({
      {'A', first_moves, "Ae1 .f0", 1, "Advisor Opening", "上仕局"},
      {'A', first_moves, "Ni2", 1, "Edge Horse Opening", "边马局"},
      {'A', first_moves, "Ci2", 1, "Edge Cannon Opening", "边炮局"},
      {'A', first_moves, "Ch4", 1, "Riverbank Cannon Opening", "巡河炮局"},
      {'A', first_moves, "Ch6", 1, "Cross-River Cannon Opening", "过河炮局"},
      {'A', first_moves, "Cg2 .h2", 1, "Cannon Behind the Pawn", "兵底炮局"},
      {'A', first_moves, "Cc2 .h2", 1, "Golden Hook Cannon", "金钩炮局"},
      {'A', first_moves, "Pa4", 1, "Edge Pawn Opening", "边兵局"},
      {'A', first_moves, "Be2", 1, "Elephant Opening", "飞相局"},
      {'A', first_moves, "Be2 be7", 2, "Elephant v Elephant", "飞相对飞象"},
      {'A', first_moves, "Be2 nc7", 2, "Elephant v Horse", "飞相对起马"},
      {'A', first_moves, "Be2 pc5", 2, "Elephant v Pawn", "飞相对挺卒"},
      {'A', first_moves, "Be2 cd7 .b7", 2, "Elephant v Palace-Corner Cannon", "飞相对士角炮"},
      {'A', first_moves, "Be2 cd7 .h7", 2, "Elephant v Cross-Palace Cannon", "飞相对过宫炮"},
      {'A', first_moves, "Be2 ce7", 2, "Elephant v Central Cannon", "飞相对中炮"},
      {'A', first_moves, "Ng2", 1, "Horse Opening", "起马局"},
      {'A', first_moves, "Ng2 pg5", 2, "Horse v Pawn", "起马对挺卒"},
      {'A', first_moves, "Cf2 .h2", 1, "Palace-Corner Cannon", "仕角炮局"},
      {'A', first_moves, "Cf2 .h2 ce7", 2, "Palace-Corner Cannon v Central Cannon", "仕角炮对中炮"},
      {'A', first_moves, "Cd2 .h2", 1, "Cross-Palace Cannon", "过宫炮局"},
      {'A', first_moves, "Cd2 .h2 ce7", 2, "Cross-Palace Cannon v Central Cannon", "过宫炮对中炮"},
      {'E', first_moves, "Pc4", 1, "Pawn Opening", "仙人指路"},
      {'E', first_moves, "Pc4 be7", 2, "Pawn v Elephant", "仙人指路对飞象"},
      {'E', first_moves, "Pc4 ce7", 2, "Pawn v Central Cannon", "仙人指路对中炮"},
      {'E', first_moves, "Pc4 ng7", 2, "Pawn v Horse", "仙人指路对起马"},
      {'E', first_moves, "Pc4 pg5", 2, "Pawn v Pawn", "对兵局"},
      {'E', first_moves, "Pc4 cc7 .b7", 2, "Pawn v Cannon Behind the Pawn", "仙人指路对卒底炮"},
      {'B', first_moves, "Ce2", 1, "Central Cannon", "中炮局"},
      {'B', first_moves, "Ce2 .h2 nc7", 2, "Central Cannon v Right Horse", "中炮对进右马"},
      {'B', first_moves, "Ce2 .h2 ng7", 2, "Central Cannon v Left Horse", "中炮对进左马"},
      {'B', system, "Ce2 .h2 ng7 rh9 ci7 nb9", 8, "Central Cannon v Three-Step Tiger", "中炮对左三步虎"},
      {'B', first_moves, "Ce2 .h2 ng7 rh9 ch3 nb9", 8, "Central Cannon v Left Cannon Blockade", "中炮对左炮封车"},
      {'B', first_moves, "Ce2 .h2 nc7 cf7 .h7", 6, "Central Cannon v Sandwiched Horses", "中炮对反宫马"},
      {'C', system, "Ce2 nc7 ng7", 12, "Central Cannon v Screen Horses", "中炮对屏风马"},
      {'B', system, "Ce2 nc7 ni7", 8, "Central Cannon v Single Horse Defence", "中炮对单提马"},
      {'B', system, "Ce2 .h2 nc7 ng7 cf7 .h7", 10, "Central Cannon v Sandwiched Horses", "中炮对反宫马"},
      {'B', system, "Ce2 .h2 nc7 ng7 cd7 .b7 ch7 ri9", 8, "Central Cannon v Sandwiched Horses", "中炮对反宫马"},
      {'D', system, "Ce2 .h2 ce7 .b7", 10, "Opposite Direction Cannons", "列炮"},
      {'D', system, "Ce2 .h2 ce7 .h7 cb7", 6, "Same Direction Cannons", "顺炮"},
      {'E', system, "Pc4 cc7 .b7 Ce2", 3, "Pawn, then Central Cannon, v Cannon Behind the Pawn",
       "仙人指路转中炮对卒底炮"},
      {'C', variation, "Ce2 nc7 ng7 Nc2 Ng2", 10, "Central Cannon and Both Horses v Screen Horses",
       "中炮七路马对屏风马"},
      {'C', variation, "Ce2 Rh4 nc7 ng7", 10, "Central Cannon and Riverbank Chariot v Screen Horses",
       "中炮巡河车对屏风马"},
      {'C', variation, "Ce2 Rh6 nc7 ng7", 12, "Central Cannon and Cross-River Chariot v Screen Horses",
       "中炮过河车对屏风马"},
      {'C', variation, "Ce2 Cb4 nc7 ng7", 12, "Central and Riverbank Cannons v Screen Horses", "中炮巡河炮对屏风马"},
      {'C', variation, "Ce2 Cd2 nc7 ng7", 12, "Five-Six Cannons v Screen Horses", "五六炮对屏风马"},
      {'C', variation, "Ce2 Cc2 nc7 ng7", 12, "Five-Seven Cannons v Screen Horses", "五七炮对屏风马"},
      {'C', variation, "Ce2 Cb6 nc7 ng7", 12, "Five-Eight Cannons v Screen Horses", "五八炮对屏风马"},
      {'C', variation, "Ce2 Rg6 ci7 rh9 nc7 ng7", 12, "Cross-River Chariot v Screen Horses Offering the Exchange",
       "中炮过河车对屏风马平炮兑车"},
      {'C', variation, "Ce2 Rh6 nc7 nf5", 12, "Cross-River Chariot v Screen Horses with a Riverbank Horse",
       "中炮过河车对屏风马左马盘河"},
      {'D', variation, "Ce2 .h2 Rh0 ce7 .h7 cb7 ri8", 8, "Same Direction Cannons: Filed v Ranked Chariot",
       "顺炮直车对横车"},
      {'D', variation, "Ce2 .h2 Ri1 ce7 .h7 cb7 rh9", 8, "Same Direction Cannons: Ranked v Filed Chariot",
       "顺炮横车对直车"},
      {'D', variation, "Ce2 .h2 ce7 .b7 ch3 rh9", 10, "Left Cannon Blockade, then Opposite Direction Cannons",
       "中炮对左炮封车转列炮"},
  });
}();

}  // namespace chuhe
