#pragma once

// The search's tuned numbers. Margins are in hundredths of a pawn, and depths in plies.

namespace chuhe {

inline constexpr int kMaxDepth = 100;
inline constexpr int kMaxPly = 160;

namespace tuning {

inline constexpr int kAspirationDepth = 4;
inline constexpr int kAspirationMargin = 16;
inline constexpr int kDepthPerFailHighPly = 4;

inline constexpr int kReverseFutilityDepth = 8;
inline constexpr int kReverseFutilityMargin = 48;
inline constexpr int kRazorDepth = 2;
inline constexpr int kRazorMargin = 190;

inline constexpr int kNullMoveDepth = 3;
inline constexpr int kNullMoveReduction = 4;
inline constexpr int kNullMoveDepthPerPly = 4;
inline constexpr int kNullMoveLeadPerPly = 135;
inline constexpr int kNullMoveMostLeadPlies = 3;
inline constexpr int kNullMoveVerifiedDepth = 14;
inline constexpr int kVerifiedPercent = 75;

inline constexpr int kProbCutDepth = 5;
inline constexpr int kProbCutReduction = 4;
inline constexpr int kProbCutMargin = 140;

inline constexpr int kUnhashedReductionDepth = 4;

inline constexpr int kLateMoveBase = 4;
inline constexpr int kFutilityDepth = 7;
inline constexpr int kFutilityBase = 65;
inline constexpr int kFutilityMargin = 62;
inline constexpr int kHistoryPruningDepth = 4;
inline constexpr int kHistoryPruningMargin = 2500;
inline constexpr int kQuietExchangeMargin = 28;
inline constexpr int kCaptureExchangeMargin = 130;
inline constexpr int kSacrificeDepth = 3;
inline constexpr int kDeltaMargin = 100;

inline constexpr int kSingularDepth = 6;
inline constexpr int kSingularDepthSlack = 3;
inline constexpr int kSingularMarginPerTwoPlies = 3;
inline constexpr int kNotSingularReduction = 2;
inline constexpr int kDoubleExtensionMargin = 20;
inline constexpr int kMostDoubleExtensions = 6;

// Reductions are counted in 1024ths of a ply until the last moment.
inline constexpr int kPly = 1024;
inline constexpr double kReductionBase = 0.8;
inline constexpr double kReductionDivisor = 2.4;
inline constexpr int kHistoryPerPly = 7000;
inline constexpr int kCaptureRelief = kPly;
inline constexpr int kKillerRelief = kPly;
inline constexpr int kCheckRelief = kPly / 2;
inline constexpr int kPrincipalRelief = kPly / 2;
inline constexpr int kExpectedCutoffPenalty = kPly * 3 / 2;
inline constexpr int kNotImprovingPenalty = kPly / 2;

inline constexpr int kHistoryBonusPerDepth = 170;
inline constexpr int kHistoryBonusOffset = 90;
inline constexpr int kLargestHistoryBonus = 1500;
inline constexpr int kCheckOrderingBonus = 5000;
inline constexpr int kVictimWeight = 16;
inline constexpr int kCorrectionUnitsPerCentipawn = 160;

// Below this depth a subtree is too small to be worth keeping two threads out of.
inline constexpr int kSharingDepth = 4;

}  // namespace tuning
}  // namespace chuhe
