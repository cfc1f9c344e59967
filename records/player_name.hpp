#pragma once

#include <string>
#include <string_view>

namespace chuhe {

// One spelling for all the ways of writing a name: 胡榮華 and 胡 荣华, "Hu Ronghua" and "HU RONGHUA". It is empty for
// the placeholders that stand for an unknown player.
std::string name_key(std::string_view name);

}  // namespace chuhe
