#include "cli/output/loss_plot.hpp"

#include <cmath>

namespace chuhe {

std::string loss_plot(std::span<const EpochLoss> losses, const Console& console) {
  constexpr int kRows = 12;
  constexpr std::size_t kColumns = 64;
  const bool has_held_out = losses.back().held_out > 0;
  float least = 1;
  float most = 0;
  for (const EpochLoss& loss : losses) {
    least = std::min({least, loss.training, has_held_out ? loss.held_out : least});
    most = std::max({most, loss.training, loss.held_out});
  }
  const float per_row = std::max(most - least, 1e-6F) / (kRows - 1);
  std::vector<std::string> rows(kRows, std::string(kColumns, ' '));
  for (std::size_t epoch = 0; epoch < losses.size(); ++epoch) {
    const std::size_t column = epoch * (kColumns - 1) / std::max<std::size_t>(losses.size() - 1, 1);
    rows[std::lround((most - losses[epoch].training) / per_row)][column] = '.';
    if (has_held_out) rows[std::lround((most - losses[epoch].held_out) / per_row)][column] = 'o';
  }
  std::string plot = console.say({"Loss: o held out, . training\n", "损失：o 留出集，. 训练集\n"});
  for (float value = most; const std::string& row : rows) {
    plot += fmt::format("{:.5f} |{}\n", value, row.substr(0, row.find_last_not_of(' ') + 1));
    value -= per_row;
  }
  return plot + fmt::format("{:8}+{:-<{}}\n{:9}1{:>{}}\n", "", "", kColumns, "", losses.size(), kColumns - 1);
}

}  // namespace chuhe
