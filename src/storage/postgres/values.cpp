#include "storage/postgres/values.hpp"

#include <libpq-fe.h>

#include <boost/endian/conversion.hpp>

#include "rooms/store.hpp"

namespace parlour::postgres {
namespace {

// An array starts with these 32-bit fields.
enum HeaderField { dimensions, has_nulls, element_type, element_count, first_index, field_count };

void put_field(std::string& bytes, std::size_t offset, std::int32_t value) {
  boost::endian::store_big_s32(reinterpret_cast<unsigned char*>(&bytes[offset]), value);
}

}  // namespace

std::string bigint(std::int64_t value) {
  std::string bytes(sizeof value, '\0');
  boost::endian::store_big_s64(reinterpret_cast<unsigned char*>(bytes.data()), value);
  return bytes;
}

Array::Array(Of type) : bytes_(4 * field_count, '\0') {
  put_field(bytes_, 4 * dimensions, 1);
  put_field(bytes_, 4 * element_type, static_cast<std::int32_t>(type));
  put_field(bytes_, 4 * first_index, 1);
}

void Array::add(std::string_view bytes) {
  start_element(static_cast<std::int32_t>(bytes.size()));
  bytes_ += bytes;
}

void Array::add_null() {
  put_field(bytes_, 4 * has_nulls, 1);
  start_element(-1);
}

void Array::start_element(std::int32_t length) {
  put_field(bytes_, 4 * element_count, ++size_);
  bytes_.append(4, '\0');
  put_field(bytes_, bytes_.size() - 4, length);
}

Table::Table(pg_result* result) : result_(result, PQclear) {}

int Table::size() const { return PQntuples(result()); }

bool Table::is_null(int row, int column) const { return PQgetisnull(result(), row, column) != 0; }

std::int64_t Table::integer(int row, int column) const {
  if (PQgetlength(result(), row, column) != sizeof(std::int64_t)) {
    throw StoreError("PostgreSQL did not give a bigint where Parlour's tables have one");
  }
  return boost::endian::load_big_s64(
      reinterpret_cast<const unsigned char*>(PQgetvalue(result(), row, column)));
}

std::string Table::text(int row, int column) const {
  return {PQgetvalue(result(), row, column),
          static_cast<std::size_t>(PQgetlength(result(), row, column))};
}

}  // namespace parlour::postgres
