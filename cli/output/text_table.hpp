#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace chuhe {

// Columns that line up, whatever mix of Chinese, Latin and colour they hold.
class TextTable {
 public:
  // `alignment` has a '>' for each column that is set to the right.
  explicit TextTable(std::string_view indent = "", std::string_view alignment = "")
      : indent_(indent), alignment_(alignment) {}

  void add(std::vector<std::string> row) { rows_.push_back(std::move(row)); }
  std::string render() const;

 private:
  std::string indent_;
  std::string alignment_;
  std::vector<std::vector<std::string>> rows_;
};

}  // namespace chuhe
