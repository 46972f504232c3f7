#include "rooms/state/documents.hpp"

#include <utility>

namespace parlour {

void Documents::put(int number, std::string text) {
  if (const auto old = texts_.extract(number)) bytes_ -= old.mapped().size();
  bytes_ += text.size();
  if (!text.empty()) texts_.emplace(number, std::move(text));
  unsaved_.insert(number);
}

void Documents::restore(const Record& record) {
  texts_.emplace(record.number, record.text);
  bytes_ += record.text.size();
}

void Documents::take_unsaved(std::vector<Record>& records) {
  for (const int number : std::exchange(unsaved_, {})) {
    records.push_back({RecordKind::document, number, texts_.contains(number) ? get(number) : ""});
  }
}

}  // namespace parlour
