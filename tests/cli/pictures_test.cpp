#include "cli/run_chuhe.hpp"
#include "support/positions.hpp"

namespace chuhe {

class PictureCommands : public Test {
 protected:
  static inline const std::string kMate = "3k5/9/9/9/9/9/9/9/R8/4K4";

  std::string drawn_mate() const {
    std::string path = scratch_.path("in/棋.png");
    std::filesystem::create_directory(scratch_.path("in"));
    EXPECT_THAT(run_chuhe({"diagram", kMate, "--width", "260", "--bottom", "black", "--output", path}),
                FieldsAre(0, "", ""));
    return path;
  }

  Scratch scratch_;
};

TEST_F(PictureCommands, ScanPrintsWhatDiagramDrew) {
  const std::string path = drawn_mate();
  EXPECT_THAT(run_chuhe({"scan", path}), FieldsAre(0, kMate + " w - - 0 1\n", StartsWith("Red is taken to move")));
  const auto json = run_chuhe({"scan", "-", "--turn", "black", "--json"}, read_file(path)).json();
  EXPECT_EQ(json["fen"], kMate + " b - - 0 1");
  EXPECT_EQ(json["doubtful"], nlohmann::json::array());
  EXPECT_EQ(json["bottom"], "black");
}

TEST_F(PictureCommands, AnalyzeSolveAndBatchTakeAPicture) {
  const std::string path = drawn_mate();
  EXPECT_EQ(run_chuhe({"analyze", path, "--turn", "black", "--moves", "d9d8", "--depth", "2", "--json"}).json()["fen"],
            "9/3k5/9/9/9/9/9/9/R8/4K4 w - - 1 2");
  EXPECT_EQ(run_chuhe({"solve", path, "--mate", "1", "--json"}).json()["pv"][0], "a1d1");
  EXPECT_THAT(run_chuhe({"diagram", path, "moves", "a1a2"}).out, HasSubstr("/R8/9/4K4 b"));
  EXPECT_THAT(run_chuhe({"batch", path, "--depth", "1"}),
              FieldsAre(0, HasSubstr(".png: " + kMate), HasSubstr("Red is taken to move")));
  scratch_.write("in/spoilt.png", read_file(path).substr(0, 500));
  const Outcome batch = run_chuhe({"batch", scratch_.path("in"), "--depth", "2", "--json"});
  EXPECT_THAT(batch, FieldsAre(1, HasSubstr(kMate), HasSubstr("spoilt.png: the picture is damaged")));
}

TEST_F(PictureCommands, SayWhatIsWrong) {
  const std::string text = scratch_.write("a.png", "startpos");
  const std::string fen = scratch_.write("a.fen", kMate + " w");
  const std::string picture = kSourceDir + "/tests/fixtures/pictures/go.png";
  for (const auto& [words, message] : std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{"scan", text}, "a.png: it is not a PNG or JPEG"},
           {{"analyze", "startpos", "--turn", "red"}, "--turn is for a picture"},
           {{"diagram", "--marks", "j3"}, "not \"j3\""},
           {{"diagram", "--arrows", "e2e2"}, "an arrow should be"},
           {{"diagram", "--width", "99999"}, "--width should be a whole number from 100 to 4000"},
           {{"diagram", "--format", "gif", "--delay", "1ms"}, "--delay should be"},
           {{"diagram", "--format", "gif", "--marks", "e4"}, "--marks is only for a still picture"},
           {{"diagram", "--format", "png", "--delay", "2s"}, "--delay is only for a GIF"},
           {{"diagram", fen, "--turn", "black"}, "--turn is for a picture"},
           {{"diagram", fen, "--format", "html", "--caption", std::string(201, 'a')}, "up to 200 characters"},
           {{"convert", fen, "--style", "print"}, "--style is only for a GIF"},
           {{"convert", picture}, "chuhe scan"},
           {{"perft", "1", picture}, "chuhe scan"},
           {{"diagram", "--per-page", "9"}, "only for a worksheet"},
           {{"diagram", "--output", text}, "already exists"},
           {{"diagram", kSourceDir + "/examples/games.pgn"}, "for a worksheet"},
           {{"convert", kSourceDir + "/examples/games.pgn", "--width", "100", "--output", scratch_.path("a.gif")},
            "one game"}}) {
    EXPECT_THAT(run_chuhe(words), FieldsAre(2, "", HasSubstr(message)));
  }
}

TEST_F(PictureCommands, DiagramWarnsOfACharacterThatOnlySvgCanShow) {
  EXPECT_THAT(run_chuhe({"diagram", "--caption", "장기", "--arrows", "炮二平五"}),
              FieldsAre(0, HasSubstr(">장</text>"), ""));
  EXPECT_THAT(run_chuhe({"diagram", "--caption", "장기", "--format", "pdf"}),
              FieldsAre(0, StartsWith("%PDF"), HasSubstr("lacks 장기")));
}

TEST_F(PictureCommands, AWorksheetHasTheFilesAnswersOrWorksThemOut) {
  // The page names each glyph by its code.
  const auto letters_of = [](const std::string& page) {
    std::string text;
    for (std::size_t at = 0; (at = page.find("#chuhe-1-", at)) != std::string::npos;) {
      text += static_cast<char>(std::stoi(page.substr(at += 9, 5), nullptr, 16));
    }
    return text;
  };
  const std::string problems = scratch_.write("a.epd", kMate + " w - - bm a1a8;\n" + kMate + " w\n");
  const std::string answers = scratch_.path("answers.html");
  const Outcome sheet = run_chuhe(
      {"diagram", problems, "--format", "html", "--answers", answers, "--nodes", "2000", "--notation", "iccs"});
  EXPECT_EQ(letters_of(sheet.out), "11.Redtomove2.Redtomove");
  EXPECT_EQ(letters_of(read_file(answers)), "Answers11.a1a82.(1)a1d1(matein1)");

  const std::string table = scratch_.write("a.tsv", "fen\tsolution_iccs\n" + kMate + " w\ta1a2 d9d8\nstartpos\t\n");
  const Outcome both = run_chuhe({"diagram", table, "--format", "html", "--nodes", "200", "--notation", "iccs"});
  EXPECT_THAT(letters_of(both.out), HasSubstr("Answers21.(1)a1a2d9d82.(1)")) << "on page 2";
  EXPECT_THAT(both.err, HasSubstr("not proved: 1 of 2"));
}

TEST_F(PictureCommands, DiagramAndConvertMakeTheSameAnimation) {
  const std::string game = scratch_.write("a.pgn", "[Red \"a\"]\n[Black \"b\"]\nh2e2 *");
  for (const std::string command : {"diagram", "convert"}) {
    EXPECT_EQ(run_chuhe({command, game, "--width", "100", "--output", scratch_.path(command + ".gif")}).status, 0);
  }
  EXPECT_TRUE(read_file(scratch_.path("diagram.gif")) == read_file(scratch_.path("convert.gif")));
}

TEST_F(PictureCommands, ConvertAnimatesEachGame) {
  const std::vector<std::string> words{"convert",  "-",   "--width",  "100",
                                       "--format", "gif", "--output", scratch_.path("all")};
  EXPECT_EQ(run_chuhe(words, "[Red \"a\"]\nh2e2 *\n\n[Red \"b\"]\nc3c4 *").status, 0);
  EXPECT_THAT(read_file(scratch_.path("all/000002.gif")),
              AllOf(StartsWith("GIF89a"), Ne(read_file(scratch_.path("all/000001.gif")))));
}

}  // namespace chuhe
