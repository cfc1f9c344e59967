#pragma once

// What the server lets its clients take. docs/api.md lists them.

#include "api/settings.hpp"

namespace chuhe::server_limit {

inline constexpr std::size_t kBodyBytes = 8 << 20;
inline constexpr std::size_t kLibraryFileBytes = 128 << 20;  // from the serving computer, which alone may import
inline constexpr api::Ceilings kCeilings{.time = Milliseconds(60'000),
                                         .nodes = 1'000'000'000,
                                         .lines = 8,
                                         .review_nodes = 50'000,
                                         .review_plies = 600,
                                         .imported_items = 3000,
                                         .imported_moves = 300'000,
                                         .listed = 1000};
inline constexpr int kShortJobs = 4;
inline constexpr int kWaiting = 60;  // for each kind of work
inline constexpr int kWatchers = 200;
inline constexpr Milliseconds kShortestLiveAnalysis{1000};
// Its nodes are limited, but how long they take depends on how busy the cores are.
inline constexpr Milliseconds kLongestReview{600'000};
inline constexpr Milliseconds kLongestImport{3'600'000};
inline constexpr Milliseconds kLongestSilence{10'000};
// More than all who may work or wait, so that a move is always answered.
inline constexpr int kConnections = 800;

}  // namespace chuhe::server_limit
