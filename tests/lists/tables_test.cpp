#include "reading.hpp"

namespace parlour::lists::testing {
namespace {

TEST(Tables, SeparatorsTitlesAndBlankRowsChangeNothing) {
  for (const std::string separator : {",", ";", "\t", "|"}) {
    const auto row = [&](std::string left, const std::string& right) {
      return left.append(separator).append(right).append("\n");
    };
    for (const std::string& top :
         {std::string{}, "sep=" + separator + "\n", std::string{"Team night\n\n"},
          row("Team night", "") + row("", ""), row("Class:", "4B"), std::string{"# A\n# B\n"}}) {
      const std::string table = top + row("Name", "Fact") + row("Ada", R"("Sings; hums, too")") +
                                row("", "") + row(" Ben ", " Runs ");
      const ListPreview preview = preview_of(table);
      EXPECT_THAT(preview.items, ElementsAre("Sings; hums, too", "Runs")) << table;
      EXPECT_THAT(preview.owners, ElementsAre("Ada", "Ben")) << table;
      EXPECT_THAT(preview.columns, ElementsAre("Name", "Fact")) << table;
    }
  }
}

TEST(Tables, AFrenchFormGivesItsAnswersAndTheNamesThatGuestsTyped) {
  const ListPreview preview = preview_of(
      "ID;Heure de début;Adresse de messagerie;Nom;Votre nom;Un secret ?;Des commentaires ?\n"
      "1;01/03/2026 10:00;anonymous;;Ada;Je chante;Merci pour cette très belle soirée\n"
      "2;01/03/2026 10:05;anonymous;;Ben;Je cours, vite;\n");
  EXPECT_THAT(preview.items, ElementsAre("Je chante", "Je cours, vite"));
  EXPECT_EQ(preview.column, "Un secret ?");
  EXPECT_EQ(preview.owner_column, "Votre nom");
}

TEST(Tables, NamesAreFoundHoweverTheFormAsksForThem) {
  const auto form = [](const std::string& question, const std::string& first_name) {
    return preview_of("Timestamp," + question + ",Secret\n3/1/2026 18:00:44," + first_name +
                      ",Keeps bees\n3/1/2026 18:01:44,Benjamin Sample,Runs far");
  };
  for (const char* question :
       {"Who are you?", "What should we call you?", "Write your full name (so we can find you)",
        "Comment t’appelles-tu ?"}) {
    EXPECT_THAT(form(question, "ada").items, ElementsAre("Keeps bees", "Runs far")) << question;
    EXPECT_THAT(form(question, "ada").owners, ElementsAre("ada", "Benjamin Sample")) << question;
  }
  const std::string rows = "\n3/1/2026 18:00,Ada Lo,Ich habe Bienen\n3/1/2026 18:01,";
  EXPECT_THAT(preview_of("Zeitstempel,Wie heißt du?,Geheimnis" + rows + "Ben Yu,Ich laufe").owners,
              ElementsAre("Ada Lo", "Ben Yu"));
  EXPECT_THAT(preview_of("Zeitstempel,Stadt,Geheimnis" + rows + "Bonn,Ich laufe").owners,
              IsEmpty());
}

TEST(Tables, FirstAndLastNamesAreJoined) {
  EXPECT_THAT(preview_of("Nom;Prénom;Anecdote\nLo;Ada;Chante").owners, ElementsAre("Ada Lo"));
  EXPECT_THAT(preview_of("First name,Surname,Fact\nAda,,Sings").owners, ElementsAre("Ada"));
}

TEST(Tables, TheSameFactFromTwoPeopleKeepsBoth) {
  const ListPreview preview =
      preview_of("Name,Fact\nAda,Sings\n,Runs\nBen,SINGS\nada,Sings\nCy,Runs");
  EXPECT_THAT(preview.items, ElementsAre("Sings", "Runs"));
  EXPECT_THAT(preview.owners, ElementsAre("Ada", "Cy"));
  EXPECT_THAT(preview.co_owners, ElementsAre(ElementsAre("Ben"), IsEmpty()));
  EXPECT_THAT(preview.notes, ElementsAre(::testing::_, "1 repeat dropped.",
                                         "2 repeats from someone else merged."));
}

TEST(Tables, TheItemsNeedNotBeTheLongestColumn) {
  for (const char* table :
       {"Word,Definition\notter,swims in rivers\nheron,stands in rivers",
        "Email,Your name,Name one animal\na@example.org,Ada Example,otter\nb@example.org,Ben,heron",
        "Ada Example\totter\nBen Sample\theron", "1,otter\n2,heron", ",beast\n0,otter\n1,heron",
        "Word\tHint\notter\t\nheron\t",
        "# Exported\n2026-03-01T18:00:44Z,otter\n\"Mar 2, 2026 6:01 PM\",heron",
        "| # | Word |\n|---|---|\n| 1 | otter |\n| 2 | heron |"}) {
    EXPECT_THAT(items_of(table), ElementsAre("otter", "heron")) << table;
  }
}

TEST(Tables, AHeaderInAnotherLanguageShowsByItsShape) {
  EXPECT_EQ(
      preview_of("Wer,Geheimnis\nAda,Ich singe gut\nBen,Ich laufe weit\nCy,Ich mag Tee").column,
      "Geheimnis");
  EXPECT_EQ(preview_of("タイムスタンプ,秘密\n2026/03/01 9:10:05,猫が好き").column, "秘密");
}

TEST(Tables, WeakEvidenceKeepsLinesWholeAndSaysSo) {
  EXPECT_THAT(items_of("cat,chat\ndog,chien"), ElementsAre("cat,chat", "dog,chien"));
  EXPECT_THAT(remarks_on("cat,chat\ndog,chien"), ElementsAre("maybe_table"));
  EXPECT_THAT(items_of("cat,chat\ndog,chien", "2"), ElementsAre("chat", "chien"));
}

TEST(Tables, AColumnIsNamedByHeaderOrNumber) {
  const std::string table = "x,Été,x,\n1,\"two \n\"\"lines\"\"\",3,4\n5,,7,8";
  EXPECT_THAT(preview_of(table).columns, ElementsAre("x", "Été", "x (3)", "4"));
  EXPECT_THAT(items_of(table, " ÉTÉ"), ElementsAre(R"(two "lines")"));
  EXPECT_THAT(items_of(table, "3"), ElementsAre("3", "7"));
  EXPECT_EQ(failure_of(table, "0"), "no_such_column");
  EXPECT_THAT(read_list(table, {.column = "y"}).problem().message,
              HasSubstr(R"(Choose one of "x", "Été")"));
  EXPECT_EQ(failure_of("otter\nheron", "2"), "no_such_column");
  EXPECT_EQ(failure_of("Name,Fact\nAda,", "Fact"), "empty_column");
}

TEST(Tables, AnUnquotedCommaIsMendedOrRefusedButNeverCutsAnItem) {
  EXPECT_THAT(items_of("Name,Fact\nAda,Tea, not coffee"), ElementsAre("Tea, not coffee"));
  EXPECT_THAT(items_of("Name, Fact\nAda, Tea, not coffee"), ElementsAre("Tea, not coffee"));
  EXPECT_EQ(failure_of("Name,Fact\nBen,Runs\nAda,Has 1,000 stamps"), "ragged_row 3");
}

TEST(Tables, FaultsAreNamedWithTheirPlace) {
  EXPECT_EQ(failure_of("Name,Fact\nAda,\"Two\nlines\"\nBen,\"Oops\nCy,Runs"), "unclosed_quote 4");
  EXPECT_EQ(failure_of("Name,Fact\nAda,\"Oops\nBen,\"Sings, badly\""), "unclosed_quote 2");
  EXPECT_EQ(failure_of("Name,Fact\nAda,\"a\nb\"\nBen," + repeated("x", 201)), "row_too_long 3");
  EXPECT_EQ(failure_of("Timestamp,Name,Fact\n"), "header_only");
  EXPECT_EQ(failure_of("Timestamp,Email\n3/1/2026 18:00,ada@example.org"), "no_text_column");
  EXPECT_EQ(failure_of("a\tb\n" + repeated("c\t", 2000)), "table_too_large");
}

}  // namespace
}  // namespace parlour::lists::testing
