#pragma once

// Reading back the JSON that batches wrote. A file of some other kind is thrown as a Refusal.

#include <functional>
#include <span>
#include <string>

#include "study/report/report.hpp"

namespace chuhe {

using Complaint = std::function<void(const Phrase&)>;

// Gives `take` each item of the file; it returns why an item is of no use. Returns how many lines were unusable; each
// has been complained of.
int read_saved_items(const std::string& path, const Complaint& complain,
                     const std::function<std::optional<Phrase>(const Json&)>& take);

// Returns whether the files are sound and their runs complete. What is missing becomes a notice in the report too.
bool add_saved_runs(Report& report, std::span<const std::string> files, Language language, const Complaint& complain);

}  // namespace chuhe
