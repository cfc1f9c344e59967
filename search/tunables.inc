// The search's tuned numbers: TUNABLE(name, value, least, most, step). The step is how far `chuhe train tune` tries a
// value to each side. Margins are in hundredths of a pawn, depths in plies, and reductions in 1024ths of a ply.

TUNABLE(kAspirationDepth, 4, 2, 8, 1)
TUNABLE(kAspirationMargin, 16, 4, 60, 3)
TUNABLE(kAspirationGrowthPercent, 50, 25, 150, 10)
TUNABLE(kDepthPerFailHighPly, 4, 2, 10, 1)

TUNABLE(kReverseFutilityDepth, 8, 4, 14, 1)
TUNABLE(kReverseFutilityMargin, 48, 15, 120, 6)
TUNABLE(kReverseFutilityImproving, 48, 0, 120, 8)
TUNABLE(kRazorDepth, 2, 0, 6, 1)
TUNABLE(kRazorMargin, 190, 60, 400, 20)

TUNABLE(kNullMoveDepth, 3, 1, 6, 1)
TUNABLE(kNullMoveReduction, 4, 2, 7, 1)
TUNABLE(kNullMoveDepthPerPly, 4, 2, 8, 1)
TUNABLE(kNullMoveLeadPerPly, 135, 50, 300, 15)
TUNABLE(kNullMoveMostLeadPlies, 3, 1, 6, 1)
TUNABLE(kNullMoveVerifiedDepth, 14, 8, 20, 1)
TUNABLE(kVerifiedPercent, 75, 40, 100, 5)

TUNABLE(kProbCutDepth, 5, 5, 9, 1)
TUNABLE(kProbCutReduction, 4, 2, 5, 1)
TUNABLE(kProbCutMargin, 140, 50, 300, 15)

TUNABLE(kIirDepth, 4, 2, 8, 1)

TUNABLE(kLmpBase, 4, 1, 10, 1)
TUNABLE(kFutilityDepth, 7, 3, 12, 1)
TUNABLE(kFutilityBase, 65, 10, 200, 10)
TUNABLE(kFutilityMargin, 62, 20, 160, 7)
TUNABLE(kHistoryPruningDepth, 4, 1, 8, 1)
TUNABLE(kHistoryPruningMargin, 2500, 800, 6000, 300)
TUNABLE(kQuietSeeMargin, 28, 5, 80, 4)
TUNABLE(kCaptureSeeMargin, 130, 40, 300, 14)
TUNABLE(kSacrificeDepth, 3, 1, 10, 1)
TUNABLE(kDeltaMargin, 100, 20, 300, 15)

TUNABLE(kSingularDepth, 6, 4, 10, 1)
TUNABLE(kSingularDepthSlack, 3, 1, 5, 1)
TUNABLE(kSingularMarginPer16Plies, 24, 4, 64, 3)
TUNABLE(kNotSingularReduction, 2, 0, 3, 1)
TUNABLE(kDoubleExtensionMargin, 20, 2, 60, 4)
TUNABLE(kMostDoubleExtensions, 6, 2, 12, 1)

TUNABLE(kLmrBase, 819, 0, 2000, 100)
TUNABLE(kLmrSlope, 420, 200, 800, 30)
TUNABLE(kHistoryPerPly, 7000, 3000, 16'000, 600)
TUNABLE(kLmrCapture, 1024, 0, 3000, 150)
TUNABLE(kLmrKiller, 1024, 0, 2048, 150)
TUNABLE(kLmrCheckPercent, 50, 0, 100, 8)
TUNABLE(kLmrCheck, 512, 0, 2048, 150)
TUNABLE(kLmrPv, 512, 0, 2048, 120)
TUNABLE(kLmrWasPv, 512, 0, 2048, 120)
TUNABLE(kLmrCutNode, 1536, 0, 3000, 150)
TUNABLE(kLmrNotImproving, 512, 0, 2048, 120)

TUNABLE(kHistoryBonusPerDepth, 170, 100, 400, 20)
TUNABLE(kHistoryBonusOffset, 90, 0, 100, 15)
TUNABLE(kLargestHistoryBonus, 1500, 600, 3000, 150)
TUNABLE(kUnansweredBonusPercent, 50, 0, 150, 10)
TUNABLE(kCheckOrderingBonus, 5000, 0, 12'000, 600)
TUNABLE(kVictimWeight, 16, 4, 32, 2)
TUNABLE(kCaptureHistoryPercent, 50, 0, 150, 8)
TUNABLE(kCorrectionUnitsPerCentipawn, 160, 60, 400, 16)

// Below this depth a subtree is too small to be worth keeping two threads out of.
TUNABLE(kAbdadaDepth, 4, 2, 8, 1)

// The use of the clock.
TUNABLE(kMovesToPlanFor, 26, 15, 50, 2)
TUNABLE(kIncrementPercent, 45, 20, 100, 6)
TUNABLE(kUnstableTimePercent, 125, 100, 200, 6)
TUNABLE(kStableDepthTimePercent, 6, 0, 12, 1)
TUNABLE(kNoEffortTimePercent, 170, 140, 260, 8)
TUNABLE(kEffortTimePercent, 120, 40, 135, 8)
TUNABLE(kDropThatDoublesTime, 70, 20, 200, 8)
