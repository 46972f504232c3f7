// A changed zip file fails its checksum, so this zips the input itself. Its three lines are a
// workbook's rows, shared strings and styles.
#include "../lists/workbooks.hpp"
#include "check_list.hpp"

void parlour::fuzz::try_input(std::string_view input) {
  const std::string rows{take_field(input, '\n')};
  const std::string strings{take_field(input, '\n')};
  check_list_for_every_purpose(lists::testing::workbook({{rows}}, strings, std::string{input}));
}
