#pragma once

// Where the commands find tablebases, books and stored analysis.

#include <memory>

#include "cli/output/console.hpp"
#include "cli/shared_flags.hpp"
#include "endgames/tablebases.hpp"
#include "study/book/book.hpp"
#include "study/store/analysis_store.hpp"

namespace chuhe {

namespace flag {
Flag tablebases();
Flag book();
Flag book_to_browse();
Flag store();
Flag remember();
}  // namespace flag

std::filesystem::path tablebase_folder(const Arguments& arguments);
// Null if the folder holds none, or with "--tablebases none". One that was named must exist.
std::unique_ptr<Tablebases> read_tablebases(const Arguments& arguments);
void warn_of_damaged_tables(const Tablebases* tablebases, Console& console);

// Where `book build` writes, unless it is told otherwise.
std::string usual_book_path();
// Without a path, or with "builtin", the built-in book.
Result<std::shared_ptr<const Book>> open_book(const std::string& path);
// For opponents and reviews, which building a book must not change: --book, or the built-in one.
std::string book_path(const Arguments& arguments);
// For looking at a book: --book; or the usual one, if it has been built; or the built-in one.
std::string path_of_book_to_browse(const Arguments& arguments);

// Null without --network.
std::unique_ptr<const Network> read_named_network(const Arguments& arguments);

// Null without --store or --remember. The file, and the usual store's folder, are made if need be.
std::unique_ptr<AnalysisStore> read_store(const Arguments& arguments);
std::unique_ptr<AnalysisStore> open_store(const std::string& path);

}  // namespace chuhe
