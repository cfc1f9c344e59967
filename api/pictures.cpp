#include "api/pictures.hpp"

#include "api/routes.hpp"
#include "core/fen.hpp"
#include "core/notation/move_list.hpp"
#include "core/text/names.hpp"
#include "core/text/unicode.hpp"
#include "core/text/words.hpp"
#include "pictures/draw/raster.hpp"
#include "pictures/files/pdf.hpp"
#include "pictures/files/png.hpp"
#include "pictures/files/svg.hpp"

namespace chuhe::api {
namespace {

enum class PictureFormat : std::uint8_t { svg, png, pdf, gif };
constexpr std::array kPictureFormats{PictureFormat::svg, PictureFormat::png, PictureFormat::pdf, PictureFormat::gif};
constexpr std::string_view keyword_of(PictureFormat format) {
  return KeyedArray<PictureFormat, std::string_view, kPictureFormats.size()>{"svg", "png", "pdf", "gif"}[format];
}

// Of a field that lists points or moves.
std::vector<std::string> items_of(const Request& request, const char* name) {
  const std::string text = ascii_lower(to_utf8(plain_form(request.words(name))));
  const auto words = split_words(text, " ,;");
  if (words.size() > kSquareCount) {
    throw Refusal{phrase("{} may list up to {}", "{} 最多只能列出 {} 个", name, kSquareCount)};
  }
  return {words.begin(), words.end()};
}

std::optional<Square> point_named(std::string_view name) {
  if (name.size() != 2 || !on_board(name[0] - 'a', name[1] - '0')) return std::nullopt;
  return Square(File{name[0] - 'a'}, Rank{name[1] - '0'});
}

// Any two points will do, since a diagram may show a plan as well as a move.
std::optional<Move> step_named(std::string_view name) {
  const auto from = point_named(name.substr(0, 2));
  const auto to = from ? point_named(name.substr(name.size() == 5 && name[2] == '-' ? 3 : 2)) : std::nullopt;
  return from && to && from != to ? std::optional(Move(*from, *to)) : std::nullopt;
}

Move arrow_named(const std::string& name, const Board& board) {
  if (const auto step = step_named(name)) return *step;
  const auto moves = parse_alternatives(board, name);
  if (moves && moves->size() == 1) return moves->front();
  throw Refusal{phrase("an arrow should be two points, such as h2e2, or a legal move, not \"{}\"",
                       "箭头应为两个位置（例如 h2e2）或一步合法的着法，而不是“{}”", excerpt(name))};
}

Move last_move_of(const Request& request, const Game& game) {
  if (!request.has("last_move")) return game.plies() > 0 ? game.moves().back() : Move{};
  const std::string name = ascii_lower(request.text("last_move"));
  if (name == "none") return Move{};
  if (const auto step = step_named(name)) return *step;
  throw Refusal{phrase("the last move should be two points, such as h2e2, or none, not \"{}\"",
                       "最后一着应为两个位置（例如 h2e2）或 none，而不是“{}”", excerpt(name))};
}

BoardNotes board_notes(const Request& request, const Game& game) {
  BoardNotes notes{.last_move = last_move_of(request, game), .caption = caption_of(request)};
  for (const std::string& name : items_of(request, "arrows")) {
    notes.arrows.push_back(arrow_named(name, game.position().board()));
  }
  for (const std::string& name : items_of(request, "marks")) {
    const auto point = point_named(name);
    if (!point) {
      throw Refusal{phrase("a mark should be a point from a0 to i9, not \"{}\"", "标记应为 a0 到 i9 的位置，而不是“{}”",
                           excerpt(name))};
    }
    notes.marks.push_back(*point);
  }
  return notes;
}

void refuse_fields(const Request& request, std::initializer_list<const char*> names, const Phrase& their_use) {
  for (const char* name : names) {
    if (!trim(request.words(name)).empty()) throw Refusal{phrase("{} is only for {}", "{} 只用于{}", name, their_use)};
  }
}

Json bytes_json(const std::string& bytes) { return {{"bytes", std::vector<std::uint8_t>(bytes.begin(), bytes.end())}}; }

Json still_json(const Drawing& drawing, PictureFormat format, int width, const Request& request) {
  if (format == PictureFormat::svg) return {{"text", to_svg(drawing, width)}};
  constexpr double kPointsPerPixel = 0.24;  // at 300 to the inch
  const double scale = kPointsPerPixel * width / drawing.width;
  Drawing page{drawing.width * scale, drawing.height * scale};
  page.add(drawing, {}, scale);
  Json json = bytes_json(format == PictureFormat::png ? to_png(rasterise(drawing, width)) : to_pdf({&page, 1}));
  if (const auto warning = describe_missing(drawing.missing_characters())) json["warning"] = request.say(*warning);
  return json;
}

}  // namespace

std::string caption_of(const Request& request) {
  constexpr std::size_t kLongestCaption = 200;
  std::string caption = request.text("caption");
  if (to_utf32(caption).size() <= kLongestCaption) return caption;
  throw Refusal{phrase("a caption may have up to {} characters", "图注最多 {} 个字", kLongestCaption)};
}

BoardLook board_look(const Request& request, BoardStyle usual) {
  const PieceFaces faces = request.notation() == Notation::traditional ? PieceFaces::traditional : PieceFaces::chinese;
  return {request.keyword("style", kBoardStyles, usual), request.keyword("pieces", kPieceFaces, faces),
          request.keyword("bottom", kSides, Side::red), !request.has("numbers") || request.is_set("numbers")};
}

AnimationPlan animation_plan(const Request& request) {
  AnimationPlan plan{board_look(request), request.notation(), caption_of(request)};
  plan.width = request.number("width", kLeastPictureWidth, AnimationPlan::kMostWidth).value_or(plan.width);
  plan.milliseconds =
      request.number("delay", kLeastFrameDelay.count(), kMostFrameDelay.count()).value_or(plan.milliseconds);
  return plan;
}

std::string animation_of(const Record& record, AnimationPlan plan, const Signals& signals) {
  Game game(record.game.start());
  for (const int node : record.tree.main_line()) game.play(record.tree[node].move);
  const bool has_players = !record.player(Side::red).empty() && record.player(Side::red) != "?";
  if (plan.title.empty()) {
    plan.title = has_players ? fmt::format("{} - {}", record.player(Side::red), record.player(Side::black))
                             : std::string(record.tags.title());
  }
  auto gif = animate(game, plan, signals);
  if (!gif) throw Refusal{describe(record, {record.line, gif.error()})};
  return std::move(*gif);
}

std::optional<Phrase> describe_missing(const std::u32string& characters) {
  if (characters.empty()) return std::nullopt;
  return phrase("chuhe's font lacks {}, so a box is drawn instead; SVG and HTML can show any character",
                "chuhe 自带的字体里没有“{}”，只能画成方框；SVG 和 HTML 可以显示任何文字", excerpt(to_utf8(characters)));
}

Json scan_json(const ScannedBoard& board, std::optional<Side> to_move, Language language) {
  const Setup setup = board.setup(to_move);
  const auto position = Position::from(setup);
  Json json{{"fen", to_fen(setup)},
            {"doubtful", Json::array()},
            {"bottom", keyword_of(board.bottom)},
            {"corners", Json::array()},
            {"other_boards", board.other_boards},
            {"fault", position ? Json() : Json(position.error().in(language))}};
  for (const Square square : board.doubtful) json["doubtful"].push_back(name_of(square));
  for (const Point corner : board.corners) json["corners"].push_back({std::lround(corner.x), std::lround(corner.y)});
  return json;
}

Task prepare_diagram(Context& /*context*/, const Request& request) {
  const Game game = request.game();
  const PictureFormat format = request.keyword("format", kPictureFormats, PictureFormat::svg);
  if (format == PictureFormat::gif) {
    refuse_fields(request, {"last_move", "arrows", "marks"}, {"a still picture", "静止的图片"});
    return {Work::short_job, true, [game, plan = animation_plan(request)](const Signals& signals, const Progress&) {
              return bytes_json(or_refuse(animate(game, plan, signals)));
            }};
  }
  refuse_fields(request, {"delay"}, {"a GIF", "动图"});
  const int width = request.number("width", kLeastPictureWidth, kMostPictureWidth).value_or(kDrawnBoardWidth);
  return {Work::short_job, false,
          [drawing = board_drawing(game.position().board(), board_look(request), board_notes(request, game)), format,
           width, request](const Signals&, const Progress&) { return still_json(drawing, format, width, request); }};
}

Task prepare_scan(Context& /*context*/, const Request& request) {
  if (!request.has("bytes")) throw Refusal{{"give the picture's file as bytes", "请把图片文件作为 bytes 给出"}};
  const auto to_move = request.has("turn") ? std::optional(request.keyword("turn", kSides, Side::red)) : std::nullopt;
  return {Work::short_job, false, [request, to_move](const Signals&, const Progress&) {
            return scan_json(or_refuse(scan_picture(request.bytes("bytes"))), to_move, request.language());
          }};
}

}  // namespace chuhe::api
