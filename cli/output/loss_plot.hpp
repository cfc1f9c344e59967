#pragma once

#include <span>
#include <string>

#include "cli/output/console.hpp"
#include "train/checkpoint.hpp"

namespace chuhe {

// Both losses against the epoch, in text. Where the held-out loss turns up as the other falls, there is too little
// data.
std::string loss_plot(std::span<const EpochLoss> losses, const Console& console);

}  // namespace chuhe
