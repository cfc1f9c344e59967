#include "endgames/endgame_index.hpp"

#include <algorithm>
#include <utility>

#include "tables/geometry.hpp"

namespace chuhe {
namespace {

constexpr std::array kAttackerTypes{PieceType::chariot, PieceType::horse, PieceType::cannon, PieceType::pawn};
constexpr int kMostAlike = kStartingCount[PieceType::pawn];

// [k][n] is n choose k.
constexpr auto kChoices = [] {
  std::array<std::array<std::uint32_t, kSquareCount + 1>, kMostAlike + 1> choices{};
  choices[0].fill(1);
  for (int k = 1; k <= kMostAlike; ++k) {
    for (int n = 1; n <= kSquareCount; ++n) choices[k][n] = choices[k][n - 1] + choices[k - 1][n - 1];
  }
  return choices;
}();

// A point's number among those that the piece can reach.
constexpr auto kPointNumber = [] {
  PerPiece<PerSquare<std::uint8_t>> numbers{};
  for (const Side side : kSides) {
    for (const PieceType type : kPieceTypes) {
      for (std::uint8_t next = 0; const Square square : kReachable[Piece(side, type)]) {
        numbers[Piece(side, type)][square] = next++;
      }
    }
  }
  return numbers;
}();

// A home's code is the sum of these: the general's point, five bits for advisors and seven for elephants.
constexpr int kHomeCodes = 9 * 32 * 128;
constexpr int code_of(PieceType type, Square square) {
  const int number = kPointNumber[Piece(Side::red, type)][square];
  return type == PieceType::king ? number : type == PieceType::advisor ? 9 << number : 9 * 32 << number;
}

// In the order in which the sum of kChoices numbers them.
std::vector<Bitboard> combinations_of(Bitboard points, int count) {
  if (count == 0) return {Bitboard{}};
  std::vector<Bitboard> all;
  for (const Square last : points) {
    for (const Bitboard rest : combinations_of(points & kSquaresBefore[last], count - 1)) {
      all.push_back(rest | Bitboard::of(last));
    }
  }
  return all;
}

}  // namespace

EndgameIndex::Homes::Homes(int advisors, int elephants) : number_of_code(kHomeCodes) {
  const auto points_of = [](PieceType type) { return kReachable[Piece(Side::red, type)]; };
  for (const Bitboard king : combinations_of(points_of(PieceType::king), 1)) {
    for (const Bitboard guards : combinations_of(points_of(PieceType::advisor).without(king), advisors)) {
      for (const Bitboard others : combinations_of(points_of(PieceType::elephant).without(king), elephants)) {
        all.push_back({king, guards, others});
      }
    }
  }
  const auto code = [](const Home& home, bool is_mirrored) {
    int sum = 0;
    for (const auto& [type, points] : {std::pair{PieceType::king, home.king},
                                       {PieceType::advisor, home.advisors},
                                       {PieceType::elephant, home.elephants}}) {
      for (const Square square : points) sum += code_of(type, is_mirrored ? square.mirrored() : square);
    }
    return sum;
  };
  const auto leads = [&code](const Home& home) { return code(home, false) <= code(home, true); };
  leading = std::stable_partition(all.begin(), all.end(), leads) - all.begin();
  for (std::uint16_t number = 0; const Home& home : all) number_of_code[code(home, false)] = number++;
  for (const Home& home : all) mirror_image.push_back(number_of_code[code(home, true)]);
}

double EndgameIndex::positions_a_side(const Endgame& endgame) {
  const auto homes_of = [&](Side side) {
    return Homes(endgame.count(side, PieceType::advisor), endgame.count(side, PieceType::elephant));
  };
  const Homes red = homes_of(Side::red);
  const Homes black = homes_of(Side::black);
  auto positions = static_cast<double>(red.all.size() > black.all.size() ? red.leading * black.all.size()
                                                                         : black.leading * red.all.size());
  for (const Side side : kSides) {
    for (const PieceType type : kAttackerTypes) {
      positions *= kChoices[endgame.count(side, type)][kReachable[Piece(side, type)].count()];
    }
  }
  return positions;
}

EndgameIndex::EndgameIndex(const Endgame& endgame)
    : homes_{Homes(endgame.count(Side::red, PieceType::advisor), endgame.count(Side::red, PieceType::elephant)),
             Homes(endgame.count(Side::black, PieceType::advisor), endgame.count(Side::black, PieceType::elephant))},
      leader_(homes_[Side::red].all.size() > homes_[Side::black].all.size() ? Side::red : Side::black),
      size_a_side_(static_cast<std::uint32_t>(positions_a_side(endgame))) {
  for (const Side side : kSides) {
    for (const PieceType type : kAttackerTypes) {
      const Piece piece(side, type);
      if (endgame.count(side, type) > 0) {
        attackers_.push_back({piece, combinations_of(kReachable[piece], endgame.count(side, type))});
      }
    }
  }
}

std::uint32_t EndgameIndex::home_number(const Board& board, Side side, bool is_swapped) const {
  static constexpr auto kCodes = [] {
    PerSide<PerPieceType<PerSquare<std::uint16_t>>> codes{};
    for (const Side each : kSides) {
      for (const PieceType type : {PieceType::king, PieceType::advisor, PieceType::elephant}) {
        for (const Square square : kReachable[Piece(each, type)]) {
          codes[each][type][square] = code_of(type, square.seen_by(each));
        }
      }
    }
    return codes;
  }();
  const Side owner = is_swapped ? opponent(side) : side;
  int code = 0;
  for (const Square square : board.pieces(owner).without(board.attacking_pieces(owner))) {
    code += kCodes[owner][board.at(square).type()][square];
  }
  return homes_[side].number_of_code[code];
}

std::uint32_t EndgameIndex::index_of(const Board& board, bool is_swapped, bool wants_mirror_image) const {
  const Homes& leaders = homes_[leader_];
  const Homes& others = homes_[opponent(leader_)];
  const std::uint32_t lead = home_number(board, leader_, is_swapped);
  const std::uint32_t other = home_number(board, opponent(leader_), is_swapped);
  const bool is_mirrored = wants_mirror_image || lead >= leaders.leading;
  std::uint32_t index = is_mirrored ? leaders.mirror_image[lead] * others.all.size() + others.mirror_image[other]
                                    : lead * others.all.size() + other;
  for (const auto& [piece, combinations] : attackers_) {
    Bitboard points;
    for (const Square square : board.pieces(is_swapped ? opponent(piece.side()) : piece.side(), piece.type())) {
      const Square turned = is_swapped ? square.flipped() : square;
      points |= Bitboard::of(is_mirrored ? turned.mirrored() : turned);
    }
    index *= combinations.size();
    for (int chosen = 0; const Square square : points) index += kChoices[++chosen][kPointNumber[piece][square]];
  }
  return index + ((board.side_to_move() == Side::black) != is_swapped ? size_a_side_ : 0);
}

std::optional<std::uint32_t> EndgameIndex::index_of_mirror_image(const Board& board) const {
  const std::uint32_t lead = home_number(board, leader_, false);
  if (homes_[leader_].mirror_image[lead] != lead) return std::nullopt;
  return index_of(board, false, true);
}

std::optional<Board> EndgameIndex::board_at(std::uint32_t index) const {
  const Side to_move = side_to_move_at(index);
  index %= size_a_side_;
  PerSquare<Piece> pieces{};
  bool is_crowded = false;
  const auto place = [&](Piece piece, Bitboard points, Side seen_by) {
    for (const Square square : points) {
      Piece& standing = pieces.values.at(square.seen_by(seen_by).index());
      is_crowded |= static_cast<bool>(std::exchange(standing, piece));
    }
  };
  const auto next_digit = [&index](std::size_t base) {
    return std::exchange(index, index / static_cast<std::uint32_t>(base)) % static_cast<std::uint32_t>(base);
  };
  for (std::size_t left = attackers_.size(); left > 0; --left) {
    const auto& group = attackers_[left - 1];
    place(group.piece, group.combinations[next_digit(group.combinations.size())], Side::red);
  }
  for (const Side side : {opponent(leader_), leader_}) {
    const Home& home = homes_[side].all[next_digit(homes_[side].all.size())];
    place({side, PieceType::king}, home.king, side);
    place({side, PieceType::advisor}, home.advisors, side);
    place({side, PieceType::elephant}, home.elephants, side);
  }
  if (is_crowded) return std::nullopt;
  return Board(pieces, to_move);
}

}  // namespace chuhe
