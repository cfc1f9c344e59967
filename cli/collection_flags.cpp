#include "cli/collection_flags.hpp"

#include <utility>

#include "cli/output/destination.hpp"
#include "cli/own_output.hpp"
#include "cli/picture_input.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "database/filter_text.hpp"
#include "database/library/players.hpp"
#include "database/library/search.hpp"
#include "platform/terminal.hpp"

namespace chuhe {
namespace {

// A command asks for its filters several times, and from places that have no console.
void warn_once(const Arguments& arguments, const Phrase& warning) {
  static bool has_warned = false;
  if (std::exchange(has_warned, true)) return;
  Console console;
  if (const auto language = arguments.text("lang")) console.choose_language(*language);
  console.complain(warning);
}

// A library that was not asked for must not stop the work on files.
Aliases read_aliases(const Arguments& arguments) {
  if (arguments.has("db") || arguments.has("library")) return aliases_in(open_library(arguments));
  try {
    return holds_anything(Library::usual_path()) ? aliases_in(open_library(arguments)) : Aliases{};
  } catch (const Refusal& refusal) {
    warn_once(arguments, phrase("{}; its aliases are not used", "{}；不使用其中的别名", refusal.message));
    return {};
  }
}

}  // namespace

Flag flag::db() {
  return {"db",
          "FILE",
          {"the library (default: the one in chuhe's own folder)", "棋谱库文件（默认是 chuhe 自己文件夹里的那个）"}};
}

std::vector<Flag> with_filter_flags(std::vector<Flag> flags) {
  flags.insert(
      flags.end(),
      {{"player",
        "NAME",
        {"only this player's games, with or without a team's name; may be repeated",
         "只要这位棋手的对局，名字前有没有队名都算；可以重复"}},
       {"red", "NAME", {"the same, for Red's player only", "同上，但只看红方"}},
       {"black", "NAME", {"the same, for Black's player only", "同上，但只看黑方"}},
       {"since", "DATE", {"only games from this year, month or day on", "只要这一年、月或日及以后的对局"}},
       {"until", "DATE", {"only games up to the end of this year, month or day", "只要这一年、月或日及以前的对局"}},
       {"date", "DATE", {"only games of this year, month or day", "只要这一年、月或日的对局"}},
       {"result", "RESULT", {"only games that ended 1-0, 0-1, 1/2-1/2 or *", "只要结果为红胜、黑胜、和棋或未知的对局"}},
       {"event", "TEXT", {"only games whose event has this text in it", "只要赛事名称里有这段文字的对局"}},
       {"ecco", "CODES", {"only these openings, such as C48, C40-C49 or C", "只要这些开局，例如 C48、C40-C49 或 C"}},
       {"material",
        "PIECES",
        {"only games that come down to these pieces, such as KRvKAABB", "只要出现过这种子力的对局，例如 车对士象全"}},
       {"position",
        "FEN",
        {"only games that reach this position or its mirror image", "只要出现过这个局面或其镜像的对局"}},
       {"source", "TEXT", {"only games from files with this text in their path", "只要文件路径里有这段文字的对局"}}});
  return flags;
}

std::vector<Flag> with_library_flags(std::vector<Flag> flags) {
  flags.push_back({"library", "", {"take the games from the library, not from files", "从棋谱库而不是文件里取棋局"}});
  flags.push_back({"db",
                   "FILE",
                   {"the same, from this library; beside files, only its aliases are used",
                    "同上，但用这个棋谱库；如果还指定了文件，则只用它的别名"}});
  return flags;
}

std::vector<Flag> with_collection_flags(std::vector<Flag> flags) {
  flags = with_library_flags(with_filter_flags(std::move(flags)));
  flags.push_back({"unique", "", {"leave out games whose moves have come before", "去掉着法重复的对局"}});
  flags.push_back(flag::encoding());
  return flags;
}

Filters read_filters(const Arguments& arguments) {
  Filters filters = parse_filters([&arguments](const char* flag) { return arguments.all(flag); }, "--");
  filters.drops_duplicates = arguments.has("unique");
  std::tie(filters.shard, filters.shards) = read_shard(arguments);
  --filters.shard;
  if (arguments.has("db") || !names_wanted_by(filters).empty()) filters.aliases = read_aliases(arguments);
  return filters;
}

Filters read_report_filters(const Arguments& arguments) {
  Filters filters = read_filters(arguments);
  filters.aliases = read_aliases(arguments);
  return filters;
}

std::string read_library_path(const Arguments& arguments) {
  return arguments.text("db").value_or(Library::usual_path());
}

Library open_library(const Arguments& arguments) {
  if (!arguments.has("db") && !holds_anything(Library::usual_path())) {
    throw Refusal{{"there is no library yet; make one with chuhe games import",
                   "还没有棋谱库；请先用 chuhe games import 导入棋谱"}};
  }
  return {read_library_path(arguments), Database::IfMissing::refuse};
}

bool reads_library(const Arguments& arguments) {
  if (arguments.has("library") && !arguments.operands().empty()) {
    throw Refusal{{"give --library or files, but not both", "--library 不能和文件同时给出"}};
  }
  return arguments.has("library") || (arguments.has("db") && arguments.operands().empty());
}

Collection open_collection(const Arguments& arguments) {
  if (!reads_library(arguments)) return open_files(arguments);
  if (const auto output = arguments.text("output")) {
    refuse_input_as_output(*output, std::array{read_library_path(arguments)});
  }
  const std::shared_ptr<Library> library(new Library(open_library(arguments)));
  const Query query{read_filters(arguments)};
  return collection_of(library, find_games(*library, query), query.filters.sources);
}

Collection open_files(const Arguments& arguments) {
  std::vector<std::string> paths = arguments.operands();
  if (paths.empty() && is_terminal(StandardStream::input)) {
    throw Refusal{{"name a file or a folder of games or positions", "请指定棋谱或局面的文件或文件夹"}};
  }
  if (paths.empty()) paths = {"-"};
  Collection collection = or_refuse(Collection::open(paths, read_encoding(arguments)));
  collection.read_also(refused_picture);
  for (const std::string& file : std::vector(collection.files())) {
    const OwnOutput own = own_output_in(file);
    if (own != OwnOutput::none && std::find(paths.begin(), paths.end(), file) == paths.end()) {
      collection.leave_out(file);
    } else if (own == OwnOutput::table) {
      throw Refusal{phrase("{} is a table of results that chuhe wrote; give the games themselves",
                           "{} 是 chuhe 输出的结果表；请改用棋谱本身", file)};
    }
  }
  return collection;
}

}  // namespace chuhe
