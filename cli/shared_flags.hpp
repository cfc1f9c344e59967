#pragma once

// The flags that mean the same in every command: how each is described, and how it is read.

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "core/notation/write_move.hpp"
#include "core/text/names.hpp"
#include "engines/outside/outside_engine.hpp"
#include "records/io/encoding.hpp"
#include "records/io/file.hpp"

namespace chuhe {

class AnalysisStore;

// Adds --lang and --help.
std::vector<Flag> with_universal_flags(std::vector<Flag> flags);

namespace flag {

Flag moves();
Flag depth();
Flag nodes();
Flag time();
Flag threads();
Flag hash();
Flag notation();
Flag pieces();
Flag rules();
Flag move_limit();
Flag encoding();
Flag patience();
Flag protocol();
Flag network();
Flag seed();
Flag output();
Flag force();
Flag store();
Flag remember();
Flag json();

}  // namespace flag

// The operands as one position, since a FEN need not be quoted, and then --moves.
Game read_game(const Arguments& arguments, std::span<const std::string> operands);
Limits read_limits(const Arguments& arguments);
int read_threads(const Arguments& arguments);
int read_hash(const Arguments& arguments, int usual_megabytes, int least = 1);
Notation read_notation(const Arguments& arguments, const Console& console);
// The board of a page numbers its files as WXF does, so that is the default in English.
Notation read_page_notation(const Arguments& arguments, const Console& console);
// None for letters.
std::optional<Script> read_pieces(const Arguments& arguments, Notation notation);
Rules read_rules(const Arguments& arguments);
std::optional<Encoding> read_encoding(const Arguments& arguments);
std::uint64_t read_seed(const Arguments& arguments);
// "self" is this program.
EngineSpec read_engine_spec(const Arguments& arguments, const std::string& command);
Network read_network(const Arguments& arguments);
void refuse_input_as_output(const std::string& output, std::span<const std::string> inputs);
// Both are empty without --output. They refuse to replace one of `inputs`, or any other file without --force.
std::optional<std::string> checked_output_path(const Arguments& arguments, std::span<const std::string> inputs);
std::optional<OutputFile> open_output(const Arguments& arguments, std::span<const std::string> inputs);
// To the file, all or nothing; with no file, to stdout.
void write_whole(const std::optional<std::string>& path, std::string_view bytes, Console& console);
// Null without --store or --remember. The file, and the usual store's folder, are made if need be.
std::unique_ptr<AnalysisStore> read_store(const Arguments& arguments);
std::unique_ptr<AnalysisStore> open_store(const std::string& path);
void refuse_operands(const Arguments& arguments);

}  // namespace chuhe
