#pragma once

#include <string>
#include <vector>

#include "engines/protocol/words.hpp"

namespace chuhe {

// One "option" line of another engine's handshake.
class OfferedOption {
 public:
  // The words after "option", in either protocol's form.
  explicit OfferedOption(Words words);

  const std::string& name() const { return name_; }
  // Its type, and its range or choices, as the engine put them.
  std::string description() const;
  bool accepts(std::string_view value) const;

 private:
  std::string name_;
  std::vector<std::string> description_;
};

}  // namespace chuhe
