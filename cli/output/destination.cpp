#include "cli/output/destination.hpp"

#include <filesystem>
#include "core/text/unicode.hpp"
#include "platform/terminal.hpp"

namespace chuhe {

void refuse_input_as_output(const std::string& output, std::span<const std::string> inputs) {
  for (const std::string& input : inputs) {
    const Path file = input == "-" ? path_of(StandardStream::input) : Path(input);
    if (std::error_code ignored; std::filesystem::equivalent(file, output, ignored)) {
      throw Refusal{phrase("{} is also an input; choose another name for the output",
                           "{} 同时也是输入文件；请给输出换一个名字", output)};
    }
  }
}

std::optional<std::string> checked_output_path(const Arguments& arguments, std::span<const std::string> inputs,
                                               Replaces replaces) {
  auto path = arguments.text("output");
  if (!path || *path == "-") return std::nullopt;
  check_output_path(*path, arguments, inputs, replaces);
  return path;
}

void check_output_path(const std::string& path, const Arguments& arguments, std::span<const std::string> inputs,
                       Replaces replaces) {
  refuse_input_as_output(path, inputs);
  if (holds_anything(path) && !arguments.has("force")) {
    throw Refusal{phrase("{} already exists; choose another name, or add --force to replace it",
                         "{} 已经存在；请换一个名字，或加上 --force 覆盖它", path)};
  }
  refuse_on(replaces == Replaces::when_whole ? why_irreplaceable(path) : why_unwritable(path));
}

bool wants_side_output(const Arguments& arguments) {
  return arguments.has("output") && !(arguments.has("json") && arguments.text("output") == "-");
}

void write_whole(const std::optional<std::string>& path, std::string_view bytes, Console& console) {
  if (!path) return console.print_data(bytes);
  refuse_on(replace_file(*path, bytes));
}

void refuse_stdout_as_output(const Arguments& arguments) {
  if (arguments.text("output") != "-") return;
  throw Refusal{{"this command cannot write to stdout; give --output a file",
                 "这个命令不能写到标准输出；请用 --output 指定文件"}};
}

Destination::Destination(const Arguments& arguments, std::span<const std::string> inputs, Console& console,
                         Replaces replaces)
    : console_(console), path_(checked_output_path(arguments, inputs, replaces)) {
  if (path_ && replaces == Replaces::when_whole) whole_ = or_refuse(ReplacementFile::open(*path_));
}

void Destination::write(std::string_view text) {
  if (!path_) return console_.print_data(text);
  if (!whole_ && !growing_) growing_ = or_refuse(OutputFile::open(*path_, OutputFile::Mode::replace));
  refuse_on(whole_ ? whole_->write(text) : growing_->write(text));
}

void Destination::finish() {
  write("");
  if (whole_) refuse_on(whole_->finish());
}

void Destination::finish_unless_replacing() {
  if (!path_ || !holds_anything(*path_)) finish();
}

std::string_view csv_start(bool goes_to_stdout) {
  return !goes_to_stdout || output_is_empty_file() ? kByteOrderMark : "";
}

}  // namespace chuhe
