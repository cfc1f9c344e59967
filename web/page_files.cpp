#include "web/page_files.hpp"

#include "platform/embed.hpp"

#define EMBED(symbol, name, path) CHUHE_EMBED(symbol, path);
#include "embedded_files.inc"
#undef EMBED

namespace chuhe {

std::optional<std::string_view> page_file(std::string_view name) {
#define EMBED(symbol, own_name, path) \
  if (name == (own_name)) return std::string_view(symbol, symbol##_end);
#include "embedded_files.inc"  // NOLINT(readability-duplicate-include)
#undef EMBED
  return std::nullopt;
}

}  // namespace chuhe
