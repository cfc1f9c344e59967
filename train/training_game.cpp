#include "train/training_game.hpp"

#include "core/bytes.hpp"
#include "core/fen.hpp"
#include "core/legal_moves.hpp"

namespace chuhe {
namespace {

constexpr std::string_view kMagic = "CSP";
constexpr char kFormatVersion = 1;
constexpr std::size_t kHeaderSize = 9;
constexpr std::size_t kLargestFrame = kHeaderSize + 0xFFFF + 4 * 0xFFFF + 4;

// The length of the sound frame that `bytes` start with, or 0.
std::size_t frame_length(std::string_view bytes) {
  if (bytes.size() < kHeaderSize || !bytes.starts_with(kMagic) || bytes[kMagic.size()] != kFormatVersion) return 0;
  const std::size_t body = kHeaderSize + get_number(bytes, 4, 2) + std::size_t{4} * get_number(bytes, 6, 2);
  return body + 4 <= bytes.size() && get_number(bytes, body, 4) == fnv1a(bytes.substr(0, body)) ? body + 4 : 0;
}

std::optional<TrainingGame> parse_frame(std::string_view frame) {
  const std::size_t fen_length = get_number(frame, 4, 2);
  const auto start = parse_fen(frame.substr(kHeaderSize, fen_length));
  if (!start || get_number(frame, 8, 1) > 2) return std::nullopt;
  TrainingGame parsed{Game(*start), {}, static_cast<int>(get_number(frame, 8, 1))};
  for (std::size_t at = kHeaderSize + fen_length; at + 4 < frame.size(); at += 4) {
    if (get_number(frame, at, 1) >= kSquareCount || get_number(frame, at + 1, 1) >= kSquareCount) return std::nullopt;
    const Move move = Move::from_bits(static_cast<std::uint16_t>(get_number(frame, at, 2)));
    if (!is_legal(parsed.game.position().board(), move)) return std::nullopt;
    parsed.game.play(move);
    parsed.scores.emplace_back(static_cast<std::int16_t>(get_number(frame, at + 2, 2)));
  }
  return parsed;
}

}  // namespace

std::string serialise(const TrainingGame& game) {
  const std::string fen = to_fen(game.game.start());
  std::string bytes = std::string(kMagic) + kFormatVersion;
  put_number(bytes, fen.size(), 2);
  put_number(bytes, game.game.plies(), 2);
  put_number(bytes, game.red_half_points, 1);
  bytes += fen;
  for (int ply = 0; ply < game.game.plies(); ++ply) {
    put_number(bytes, game.game.moves()[ply].bits(), 2);
    put_number(bytes, game.scores[ply].value(), 2);
  }
  put_number(bytes, fnv1a(bytes), 4);
  return bytes;
}

bool starts_like_training_games(std::string_view bytes) {
  return bytes.starts_with(kMagic) && bytes.size() > kMagic.size() && bytes[kMagic.size()] < '\t';
}

Result<std::uint64_t> read_training_games(ByteSource& source, const std::function<void(const TrainingGame&)>& visit) {
  std::uint64_t skipped = 0;
  std::string buffer;
  for (bool has_ended = false; !has_ended;) {
    const auto piece = source.read();
    if (!piece) return piece.error();
    buffer += *piece;
    has_ended = piece->empty();
    std::string_view rest = buffer;
    while (rest.size() > (has_ended ? 0 : kLargestFrame)) {
      const std::size_t length = frame_length(rest);
      const auto game = length > 0 ? parse_frame(rest.substr(0, length)) : std::nullopt;
      if (game) visit(*game);
      skipped += game ? 0 : 1;
      rest.remove_prefix(game ? length : 1);
    }
    buffer.erase(0, buffer.size() - rest.size());
  }
  return skipped;
}

}  // namespace chuhe
