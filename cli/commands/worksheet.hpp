#pragma once

#include "cli/arguments.hpp"

namespace chuhe {

// What `diagram` does with files of problems. It writes HTML if not PDF.
ExitStatus write_worksheet(bool is_pdf, const Arguments& arguments, Console& console);

}  // namespace chuhe
