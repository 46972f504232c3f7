// Takes the place of open_postgres.cpp in a build that has no libpq.
#include "storage/open.hpp"

namespace parlour {
namespace {

StoreError left_out() {
  return StoreError(
      "this build has no PostgreSQL; leave out --database, or use the Debian package");
}

}  // namespace

std::unique_ptr<Store> open_postgres(const std::string&, Access) { throw left_out(); }

std::size_t copy_rooms(const std::filesystem::path&, const std::string&) { throw left_out(); }

}  // namespace parlour
