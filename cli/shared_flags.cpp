#include "cli/shared_flags.hpp"

#include <fmt/ranges.h>

#include <filesystem>

#include "cli/output/console.hpp"
#include "cli/picture_input.hpp"
#include "core/notation/move_list.hpp"
#include "core/position_text.hpp"
#include "core/rules/rule_sets.hpp"
#include "core/text/keywords.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "engines/network_file.hpp"
#include "platform/environment.hpp"
#include "platform/folders.hpp"
#include "search/parameters.hpp"
#include "search/searcher.hpp"

namespace chuhe {
namespace {

void refuse_path_as_position(const std::string& text) {
  if (parse_position(text)) return;
  if (std::error_code ignored; std::filesystem::exists(text, ignored)) {
    if (names_picture({&text, 1})) throw Refusal{phrase("{}: {}", "{}：{}", text, advice_to_scan())};
    throw Refusal{phrase("{0} is a file or a folder, and this command takes one position; try: chuhe batch {0}",
                         "{0} 是文件或文件夹，而这个命令只接受一个局面；请试试：chuhe batch {0}", text)};
  }
  const std::string extension = extension_of(text);
  if (extension.size() < 3 || text.find("://") != std::string::npos ||
      !std::all_of(extension.begin() + 1, extension.end(), is_letter)) {
    return;
  }
  throw Refusal{phrase("{} is not a FEN, and there is no such file; chuhe batch reads files",
                       "{} 不是 FEN，也没有这个文件；读取文件请用 chuhe batch", text)};
}

}  // namespace

std::vector<Flag> with_universal_flags(std::vector<Flag> flags) {
  flags.push_back({"lang", "en|zh", {"language of messages (default: from the locale)", "提示的语言（默认跟随系统）"}});
  flags.push_back({"help", "", {"show this help", "显示本帮助"}});
  return flags;
}

namespace flag {

Flag moves() { return {"moves", "MOVES", {"moves to play first, in any notation", "先走这些着法，任何记法都可以"}}; }
Flag depth() { return {"depth", "N", {"search this many plies deep", "搜索的深度（层）"}}; }
Flag nodes() { return {"nodes", "N", {"search this many positions", "搜索的节点数"}}; }
Flag time() { return {"time", "TIME", {"search this long: 1.5s, 300ms", "搜索的时间：1.5s、300ms"}}; }
Flag threads() { return {"threads", "N", {"threads to use (default: every core)", "线程数（默认使用全部核心）"}}; }
Flag hash() { return {"hash", "MB", {"size of the hash table", "置换表的大小"}}; }
Flag notation() {
  return {"notation",
          "NAME",
          {"iccs, wxf, chinese or traditional", "记法：iccs、wxf、chinese（简体）或 traditional（繁体）"},
          keywords_of(kNotations, "|")};
}
Flag pieces() {
  return {"pieces",
          "chinese|latin",
          {"how the board is drawn (default: as the notation)", "棋盘用汉字还是字母（默认跟随记法）"}};
}
Flag rules() {
  std::optional<Phrase> help;
  for (const RuleSet* set : rule_sets()) {
    help = help ? phrase("{0}, {1}", "{0}、{1}（{2}）", *help, set->keyword, set->name())
                : phrase("the repetition rules: {0} (default)", "{0}（{1}，默认）", set->keyword, set->name());
  }
  return {"rules", "NAME", help.value_or(Phrase{}), keywords_of(rule_sets(), "|")};
}
Flag move_limit() {
  return {"move-limit",
          "PLIES",
          {"plies with no capture that draw (default 120; 0: never)",
           "自然限着的着数（默认 120，即 60 回合；0 表示不限）"}};
}
Flag encoding() {
  return {"encoding",
          "NAME",
          {"of the input, such as utf-8, gbk, big5 or any name that iconv knows (default: detected)",
           "输入文件的编码，例如 utf-8、gbk、big5，或 iconv 认识的任何名字（默认自动识别）"},
          "utf-8|gbk|big5|utf-16le|utf-16be|windows-1252|windows-1258"};
}
Flag patience() {
  return {"patience",
          "TIME",
          {"how long another engine may stay silent (default 20s)", "外部引擎最多可以沉默多久（默认 20s）"}};
}
Flag protocol() {
  return {"protocol", "uci|ucci", {"what another engine speaks (default: detected)", "外部引擎的协议（默认自动识别）"}};
}
Flag network() {
  return {"network", "FILE", {"a network to use instead of the built-in one", "用这个网络代替内置网络"}};
}
Flag seed() { return {"seed", "N", {"fixes the random choices (default 1)", "随机种子（默认 1）"}}; }
Flag output() { return {"output", "FILE", {"write to a file instead of stdout", "把结果写入文件"}}; }
Flag force() { return {"force", "", {"replace the output file if it exists", "输出文件已存在时覆盖它"}}; }
Flag json() { return {"json", "", {"print one JSON object", "输出一个 JSON 对象"}}; }

}  // namespace flag

Game read_game(const Arguments& arguments, std::span<const std::string> operands, RankBase base) {
  // With --moves h2e2 h9g7, unquoted, all moves but the first arrive as operands.
  std::size_t position_words = operands.size();
  const auto is_move = [](const std::string& word) {
    return scan_move(plain_form(word)) && !looks_like_position(word);
  };
  while (arguments.has("moves") && position_words > 0 && is_move(operands[position_words - 1])) --position_words;
  if (std::find(operands.begin(), operands.end(), "moves") != operands.end()) position_words = operands.size();

  std::string position = fmt::format("{}", fmt::join(operands.first(position_words), " "));
  refuse_path_as_position(position);
  std::string moves =
      fmt::format("{} {}", fmt::join(arguments.all("moves"), " "), fmt::join(operands.subspan(position_words), " "));
  // A position's own moves are otherwise read with ranks 0-9.
  constexpr std::string_view kMovesWord = " moves ";
  if (const std::size_t start = position.find(kMovesWord); base == RankBase::one && start != std::string::npos) {
    moves = position.substr(start + kMovesWord.size()) + " " + moves;
    position.erase(start);
  }
  return or_refuse(play_moves(position_words == 0 ? Game() : or_refuse(parse_position(position)), moves, base));
}

std::optional<RankBase> read_ranks(const Arguments& arguments) {
  return arguments
      .choice<std::optional<RankBase>>("ranks",
                                       {{"auto", std::nullopt}, {"0-9", RankBase::zero}, {"1-10", RankBase::one}})
      .value_or(std::nullopt);
}

std::pair<int, int> read_shard(const Arguments& arguments) {
  const std::string text = arguments.text("shard").value_or("1/1");
  const auto parts = split_words(text, "/");
  const int shard = parts.size() == 2 ? parse_number<int>(parts[0]).value_or(0) : 0;
  const int shards = parts.size() == 2 ? parse_number<int>(parts[1]).value_or(0) : 0;
  if (shard >= 1 && shard <= shards) return {shard, shards};
  throw Refusal{phrase("--shard should be I/N with I from 1 to N, such as 2/8, not \"{}\"",
                       "--shard 应为 I/N（I 从 1 到 N），例如 2/8，而不是“{}”", excerpt(text))};
}

std::string own_or_shared(const Arguments& arguments, const std::string& name, const std::string& suffix) {
  return arguments.has(name + suffix) ? name + suffix : name;
}

Limits read_limits(const Arguments& arguments, const std::string& suffix) {
  const auto flag = [&](const std::string& name) { return own_or_shared(arguments, name, suffix); };
  return {.depth = arguments.number(flag("depth"), 1, kMaxDepth),
          .nodes = arguments.number<std::int64_t>(flag("nodes"), 1, 1'000'000'000'000'000),
          .time = arguments.duration(flag("time"))};
}

int read_threads(const Arguments& arguments) {
  const auto threads = arguments.number("threads", 1, kMaxThreads);
  return obtainable_threads(threads ? *threads : available_cores());
}

int read_hash(const Arguments& arguments, int usual_megabytes, int least) {
  if (!arguments.has("hash")) return usual_megabytes;
  std::string text = ascii_lower(*arguments.text("hash"));
  if (text.ends_with("mb")) text.pop_back();
  if (text.ends_with('m')) text.pop_back();
  const std::size_t megabytes = Arguments::whole_number("--hash", text, least, kMaxHashMegabytes);
  if (megabytes <= installed_memory() / kMegabyte) return static_cast<int>(megabytes);
  throw Refusal{phrase("there is not enough memory for --hash {}: chuhe may use only {} MB here",
                       "内存不足，无法使用 --hash {}：chuhe 在这里最多只能用 {} MB", megabytes,
                       installed_memory() / kMegabyte)};
}

std::optional<int> read_given_hash(const Arguments& arguments) {
  return arguments.has("hash") ? std::optional(read_hash(arguments, 0)) : std::nullopt;
}

Notation read_notation(const Arguments& arguments, const Console& console) {
  if (const auto notation = arguments.keyword("notation", kNotations)) return *notation;
  if (console.language() != Language::chinese) return Notation::iccs;
  return console.script() == Script::simplified ? Notation::chinese : Notation::traditional;
}

Notation read_page_notation(const Arguments& arguments, const Console& console) {
  const Notation notation = read_notation(arguments, console);
  return notation == Notation::iccs && !arguments.has("notation") ? Notation::wxf : notation;
}

std::optional<Script> read_pieces(const Arguments& arguments, Notation notation) {
  const bool reads_chinese = notation == Notation::chinese || notation == Notation::traditional;
  if (!arguments.choice<bool>("pieces", {{"chinese", true}, {"latin", false}}).value_or(reads_chinese)) {
    return std::nullopt;
  }
  return notation == Notation::traditional ? Script::traditional : Script::simplified;
}

Rules read_rules(const Arguments& arguments) {
  const RuleSet* set = arguments.keyword("rules", rule_sets()).value_or(Rules{}.set);
  return {set, arguments.number("move-limit", 0, kMaxGamePlies).value_or(set->move_limit)};
}

std::string read_encoding(const Arguments& arguments) {
  const auto name = arguments.text("encoding");
  if (!name || is_known_encoding(*name)) return name.value_or("");
  throw Refusal{phrase("--encoding should be utf-8, gbk, big5 or another of iconv's usual names, not \"{}\"",
                       "--encoding 应为 utf-8、gbk、big5，或 iconv 的其他常用名字，而不是“{}”", excerpt(*name))};
}

std::uint64_t read_seed(const Arguments& arguments) {
  return arguments.number<std::int64_t>("seed", 0, 1LL << 53).value_or(1);
}

EngineSpec read_engine_spec(const Arguments& arguments, const std::string& command) {
  EngineSpec spec{.command = split_command(command), .rules = read_rules(arguments)};
  if (command == "self" || command == "chuhe" || command == "builtin") {
    spec.command = {path_text(own_program()), "engine"};
  }
  spec.protocol = arguments.choice<Protocol>("protocol", {{"uci", Protocol::uci}, {"ucci", Protocol::ucci}});
  spec.patience = arguments.duration("patience").value_or(spec.patience);
  return spec;
}

void add_engine_options(EngineSpec& spec, const Arguments& arguments, const std::string& flag) {
  for (const std::string& text : arguments.all(flag)) {
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) {
      throw Refusal{
          phrase("--{} should be NAME=VALUE, not \"{}\"", "--{} 应写成 名称=值，而不是“{}”", flag, excerpt(text))};
    }
    spec.options.emplace_back(trim(text.substr(0, equals)), trim(text.substr(equals + 1)));
  }
}

Network read_network(const Arguments& arguments) {
  const auto path = arguments.text("network");
  return path ? or_refuse(read_network_file(*path)) : Network::builtin();
}

void refuse_operands(const Arguments& arguments) {
  if (arguments.operands().empty()) return;
  throw Refusal{phrase("unexpected \"{}\"; this command takes only flags", "多出了“{}”；这个命令只接受选项",
                       excerpt(arguments.operands().front()))};
}

}  // namespace chuhe
