#include "net/workbook_writer.hpp"

#include "net/xlsx.hpp"

namespace parlour::net {

void WorkbookWriter::write(Sheet sheet, Callback<std::string> answer) {
  const auto place = std::make_shared<Budget::Share>(waiting_);
  if (!place->resize(1)) return answer(too_busy());

  // This stands if the job throws.
  const auto outcome = std::make_shared<Result<std::string>>(workbook_not_written());
  background_([outcome, sheet = std::move(sheet)] { *outcome = to_xlsx(sheet); },
              [outcome, place, answer = std::move(answer)] { answer(std::move(*outcome)); });
}

}  // namespace parlour::net
