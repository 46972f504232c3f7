#include "storage/postgres/address.hpp"

#include <libpq-fe.h>

#include <boost/algorithm/string/replace.hpp>
#include <memory>
#include <sstream>
#include <string_view>

#include "rooms/store.hpp"

namespace parlour::postgres {
namespace {

// A bare @ or / in a password spills the rest of it into these, which errors do quote.
bool holds_spilt_password(std::string_view keyword, std::string_view value) {
  if (keyword == "port") return value.find_first_not_of("0123456789,") != std::string_view::npos;
  return (keyword == "host" || keyword == "dbname") && value.find('@') != std::string_view::npos;
}

// libpq's own account of a bad URL quotes it.
StoreError malformed_url() {
  return StoreError(
      "the database URL is not of the form postgresql://USER:PASSWORD@HOST:PORT/DATABASE, with "
      "any @, / or % in the password percent-encoded");
}

}  // namespace

Address::Address(std::string url) : url_(std::move(url)) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options(
      PQconninfoParse(url_.c_str(), nullptr), PQconninfoFree);
  if (url_.empty() || !options) throw malformed_url();

  for (const PQconninfoOption* option = options.get(); option->keyword != nullptr; ++option) {
    if (option->val == nullptr) continue;
    if (holds_spilt_password(option->keyword, option->val)) throw malformed_url();
    if (std::string_view(option->keyword) == "password") password_ = option->val;
  }
}

std::string Address::censor(const std::string& message) const {
  // It shows only where it is also the name of the user or the database, and names are quoted.
  std::istringstream words(boost::replace_all_copy(message, '"' + password_ + '"', "\"...\""));
  std::string line;
  for (std::string word; words >> word;) line += (line.empty() ? "" : " ") + word;
  return line;
}

}  // namespace parlour::postgres
