#include <gmock/gmock.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace parlour {
namespace {

TEST(Layers, EachFolderIncludesOnlyThoseBelowIt) {
  namespace fs = std::filesystem;
  const std::vector<std::string> upwards{"state", "views", "live", "saving", "cache", "requests"};
  for (const fs::directory_entry& folder : fs::directory_iterator{PARLOUR_SOURCES "/rooms"}) {
    if (!folder.is_directory()) continue;
    const auto own = std::ranges::find(upwards, folder.path().filename().string());
    ASSERT_NE(own, upwards.end()) << folder << " has no place in the order";

    for (const fs::directory_entry& file : fs::directory_iterator{folder}) {
      std::ifstream text{file.path()};
      for (std::string line; std::getline(text, line);) {
        const auto is_included = [&](const std::string& higher) {
          return line.starts_with("#include \"rooms/" + higher + "/");
        };
        EXPECT_TRUE(std::none_of(own + 1, upwards.end(), is_included)) << file << ": " << line;
      }
    }
  }
}

}  // namespace
}  // namespace parlour
