#pragma once

// The flags that name tablebases, books, networks and stored analysis.

#include "api/sources.hpp"
#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"

namespace chuhe {

namespace flag {
Flag tablebases();
Flag book();
Flag book_to_browse();
Flag store();
Flag remember();
}  // namespace flag

Path read_tablebase_folder(const Arguments& arguments);
std::shared_ptr<const Tablebases> read_tablebases(const Arguments& arguments);
void warn_of_damaged_tables(const Tablebases* tablebases, Console& console);

std::shared_ptr<const Book> read_book(const Arguments& arguments);
// Null without --network.
std::shared_ptr<const Network> read_named_network(const Arguments& arguments);
// Null without --store or --remember.
std::shared_ptr<AnalysisStore> read_store(const Arguments& arguments);

}  // namespace chuhe
