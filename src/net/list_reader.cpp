#include "net/list_reader.hpp"

#include <algorithm>

#include "lists/read_list.hpp"

namespace parlour::net {

void ListReader::read(std::string bytes, const ListRequest& request, Callback<Response> answer) {
  constexpr std::size_t least_cost = limits::waiting_list_bytes / limits::waiting_lists;
  const auto place = std::make_shared<Budget::Share>(waiting_);
  if (!place->resize(std::max(bytes.size(), least_cost))) return answer(too_busy());

  // This stands if the job throws.
  const auto outcome = std::make_shared<Result<Response>>(
      refuse(Code::bad_list, "The list could not be read. Paste it instead, one item a line."));
  background_(
      [outcome, bytes = std::move(bytes), request] {
        const Result<ListPreview> list = read_list(bytes, request);
        *outcome = list ? Result<Response>{json_response(*list)} : list.problem();
      },
      [outcome, place, answer = std::move(answer)] { answer(std::move(*outcome)); });
}

}  // namespace parlour::net
