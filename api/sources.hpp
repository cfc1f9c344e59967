#pragma once

// Finding the book, the tablebases and the store, by the names that a user gives them. Faults are thrown as a Refusal.

#include "api/settings.hpp"
#include "core/result.hpp"
#include "platform/path.hpp"

namespace chuhe {

// The folder that was named, or else chuhe's own.
Path tablebase_folder(const std::optional<std::string>& name);
// Null for "none", and if no folder was named and chuhe's own holds no table.
std::shared_ptr<const Tablebases> open_tablebases(const std::optional<std::string>& name);

// Where `book build` writes, unless it is told otherwise.
std::string usual_book_path();
// For opponents and reviews, which building a book must not change: the one that was named, or else "builtin".
std::string book_path(const std::optional<std::string>& name);
// For looking at a book: the one that was named; or the usual one, if it has been built; or "builtin".
std::string path_of_book_to_browse(const std::optional<std::string>& name);
// Without a path, or with "builtin", the built-in book.
Result<std::shared_ptr<const Book>> open_book(const std::string& path);

// The file, and the usual store's folder, are made if need be.
std::shared_ptr<AnalysisStore> open_store(const std::string& path);

}  // namespace chuhe
