#pragma once

#include "records/text/json_lines.hpp"

namespace chuhe {

// What a page needs to search this text in either script: {"榮": "荣"}, for each character of it that has two forms.
Json folding_for(std::string_view text);

}  // namespace chuhe
