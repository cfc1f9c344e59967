#include "cli/help/help.hpp"
#include "cli/shared_flags.hpp"
#include "core/text/words.hpp"

namespace chuhe {
namespace {

// Left alone, roff would print hyphens and quotes that no shell takes.
std::string roff(std::string_view text) {
  return "\\&" + replaced(replaced(replaced(text, "\\", "\\e"), "-", "\\-"), "'", "\\(aq");
}

std::string section(const Phrase& title, Language language) { return fmt::format(".SH \"{}\"\n", title.in(language)); }

std::string entry(std::string_view term, std::string_view value, std::string_view meaning) {
  return fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(term), roff(value), roff(meaning));
}

std::string flag_entries(const std::vector<Flag>& flags, Language language) {
  std::string text;
  for (const Flag& flag : flags) text += entry(fmt::format("--{}", flag.name), flag.value_name, flag.help.in(language));
  return text;
}

}  // namespace

std::string man_page(std::span<const Command> commands, Language language) {
  const auto say = [language](const Phrase& words) { return words.in(language); };
  std::string page = fmt::format(".TH CHUHE 1 \"\" \"chuhe {}\"\n.nh\n.ad l\n", CHUHE_VERSION);
  page += section({"NAME", "名称"}, language) +
          say({"chuhe \\- a Xiangqi analysis engine\n", "chuhe \\- 楚河，象棋分析引擎\n"});
  page +=
      section({"SYNOPSIS", "概要"}, language) + say({"\\fBchuhe\\fR COMMAND [FLAGS]\n", "\\fBchuhe\\fR 命令 [选项]\n"});
  page += section({"FLAGS OF EVERY COMMAND", "通用选项"}, language) + flag_entries(with_universal_flags({}), language);
  page += section({"COMMANDS", "命令"}, language);
  for (const Command& command : commands) {
    page += fmt::format(".SS \"{}\"\n{}\n{}.PP\n{}\n", roff(command.usage()), roff(say(command.summary)),
                        flag_entries(command.flags, language),
                        roff(say(phrase("Example: {}", "例如：{}", command.example))));
  }
  page += section({"EXIT STATUS", "退出状态"}, language);
  page += entry("0", "", say({"done", "完成"}));
  page += entry("1", "", say({"done, but some input failed", "完成，但部分输入有问题"}));
  page += entry(
      "2", "",
      say({"wrong usage, unusable input, or output that cannot be written", "用法有误、输入无法使用，或输出无法写入"}));
  page += entry("130", "", say({"interrupted", "被中断"}));
  page += section({"ENVIRONMENT", "环境变量"}, language);
  page += entry("CHUHE_HOME", "",
                say({"where chuhe keeps its own files, instead of the XDG folders",
                     "chuhe 存放自己文件的位置，代替 XDG 文件夹"}));
  return page + entry("NO_COLOR", "", say({"turns colour off", "不使用颜色"}));
}

}  // namespace chuhe
