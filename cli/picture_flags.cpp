#include "cli/picture_flags.hpp"

#include "core/text/keywords.hpp"

namespace chuhe {

std::vector<Flag> with_look_flags(std::vector<Flag> flags) {
  flags.insert(
      flags.end(),
      {{"style",
        "colour|print",
        {"of a picture: in colour, or in black and white", "图片的样式：彩色，或适合印刷的黑白"}},
       {"pieces",
        "NAME",
        {"in a picture: chinese (default), traditional or pictures",
         "图片里的棋子：chinese（简体，默认）、traditional（繁体）或 pictures（图形）"},
        keywords_of(kPieceFaces, "|")},
       {"bottom", "red|black", {"the side at the bottom of a picture (default red)", "图片下方是哪一方（默认 red）"}},
       {"no-numbers", "", {"leave the files' numbers out of a picture", "图片里不标纵线的号码"}},
       {"caption", "TEXT", {"under a picture, or over a worksheet", "图片下方的图注，或练习卷的标题"}},
       {"width", "PIXELS", {"of a picture (default 940, or 470 for a GIF)", "图片的宽度（默认 940，GIF 为 470）"}},
       {"delay", "TIME", {"for each move of a GIF (default 1s)", "GIF 里每着棋停留的时间（默认 1s）"}}});
  return flags;
}

Json read_picture_fields(const Arguments& arguments, const Console& console, int most_width) {
  Json fields{{"lang", console.say({"en", "zh"})},
              {"notation", keyword_of(read_page_notation(arguments, console))},
              {"numbers", !arguments.has("no-numbers")}};
  if (const auto style = arguments.choice<BoardStyle>(
          "style", {{"colour", BoardStyle::colour}, {"color", BoardStyle::colour}, {"print", BoardStyle::print}})) {
    fields["style"] = keyword_of(*style);
  }
  if (const auto faces = arguments.keyword("pieces", kPieceFaces)) fields["pieces"] = keyword_of(*faces);
  if (const auto side = arguments.keyword("bottom", kSides)) fields["bottom"] = keyword_of(*side);
  if (const auto delay = arguments.duration("delay")) {
    if (*delay < api::kLeastFrameDelay || *delay > api::kMostFrameDelay) {
      throw Refusal{phrase("--delay should be from {}ms to {}s", "--delay 应在 {}ms 到 {}s 之间",
                           api::kLeastFrameDelay.count(), api::kMostFrameDelay.count() / 1000)};
    }
    fields["delay"] = delay->count();
  }
  if (const auto width = arguments.number("width", api::kLeastPictureWidth, most_width)) fields["width"] = *width;
  if (const auto move = arguments.text("last-move")) fields["last_move"] = *move;
  if (const auto caption = arguments.text("caption")) fields["caption"] = *caption;
  for (const char* name : {"arrows", "marks"}) fields[name] = arguments.all(name);
  return fields;
}

AnimationPlan read_animation_plan(const Arguments& arguments, const Console& console) {
  return api::animation_plan(api::Request(read_picture_fields(arguments, console, AnimationPlan::kMostWidth)));
}

void refuse_flags(const Arguments& arguments, std::initializer_list<std::string_view> flags, const Phrase& their_use) {
  for (const std::string_view flag : flags) {
    if (arguments.has(flag)) throw Refusal{phrase("--{} is only for {}", "--{} 只用于{}", flag, their_use)};
  }
}

void refuse_picture_on_terminal(const Arguments& arguments, const Console& console) {
  if (!console.is_terminal() || arguments.text("output").value_or("-") != "-") return;
  throw Refusal{{"a terminal cannot show that; give --output a file", "终端无法显示这种格式；请用 --output 指定文件"}};
}

}  // namespace chuhe
