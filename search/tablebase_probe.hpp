#pragma once

#include <optional>
#include <vector>

#include "search/analysis.hpp"
#include "search/request.hpp"

namespace chuhe {

struct NodeProbe {
  bool is_hit = false;
  // Empty even after a hit where the table does not settle it: a chase could matter, or the move limit could come
  // first.
  std::optional<Score> score;
};

struct RootProbe {
  std::vector<Move> moves;           // those that hold the best result
  std::optional<Analysis> analysis;  // the whole answer, if the tables can give it
  bool is_drawn = false;
};

// All that the search asks of tablebases. Any thread may call it.
class TablebaseProbe {
 public:
  virtual ~TablebaseProbe() = default;
  virtual NodeProbe probe_node(const Position& position, const Rules& rules) const = 0;
  virtual RootProbe probe_root(const SearchRequest& request, std::vector<Move> moves) const = 0;
};

}  // namespace chuhe
