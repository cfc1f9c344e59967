#pragma once

// The format of dpxq.com and the forums that embed its board: [DhtmlXQ_name]value[/DhtmlXQ_name].

#include <array>
#include <string>

#include "records/draft.hpp"

namespace chuhe {

// Its names, and the tags that they stand for. Other names are kept as they are.
inline constexpr std::array<std::pair<std::string_view, std::string_view>, 21> kDhtmlXqTags{
    {{"title", "Title"},         {"event", "Event"},          {"round", "Round"},
     {"date", "Date"},           {"place", "Site"},           {"red", "Red"},
     {"redteam", "RedTeam"},     {"redname", "RedName"},      {"redrating", "RedElo"},
     {"redtime", "RedTime"},     {"black", "Black"},          {"blackteam", "BlackTeam"},
     {"blackname", "BlackName"}, {"blackrating", "BlackElo"}, {"blacktime", "BlackTime"},
     {"open", "Opening"},        {"timerule", "TimeControl"}, {"remark", "Annotator"},
     {"author", "Author"},       {"result", "Result"},        {"fen", "FEN"}}};

// These are about the web page, not the game.
inline constexpr std::array<std::string_view, 10> kDhtmlXqPageFields{
    "ver", "init", "length", "type", "firstnum", "hidden", "refer", "generator", "gamepreview", "viewurl"};

// Goes before a tag whose name means something else here.
inline constexpr std::string_view kDhtmlXqTagEscape = "tag_";

// Adds moves of four digits each after `parent`, and returns their nodes.
std::vector<int> add_digit_moves(Draft& draft, int parent, std::string_view digits, int line);

std::string to_dhtmlxq(const Record& record);

}  // namespace chuhe
