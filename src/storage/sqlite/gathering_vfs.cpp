#include "storage/sqlite/gathering_vfs.hpp"

#include <array>
#include <cstddef>
#include <cstring>
#include <utility>

#include "storage/sqlite/scrubbing_vfs.hpp"
#include "storage/sqlite/vfs_layer.hpp"

namespace parlour::sqlite {
namespace {

struct Gatherer : Layer {
  static constexpr int kind = SQLITE_OPEN_WAL;

  explicit Gatherer(const sqlite3_io_methods* inner);

  sqlite3_int64 offset = 0;
  int size = 0;
  // The default VFS writes less than 128 KiB at a time.
  std::array<std::byte, 120 << 10> bytes;
};

int write_gathered(sqlite3_file* wal) {
  Gatherer& held = layer_of<Gatherer>(wal);
  if (held.size == 0) return SQLITE_OK;
  return held.inner->xWrite(wal, held.bytes.data(), std::exchange(held.size, 0), held.offset);
}

int gather(sqlite3_file* wal, const void* bytes, int size, sqlite3_int64 offset) {
  Gatherer& held = layer_of<Gatherer>(wal);
  if (offset != held.offset + held.size || held.size + size > std::ssize(held.bytes)) {
    if (const int status = write_gathered(wal); status != SQLITE_OK) return status;
    held.offset = offset;
  }
  std::memcpy(held.bytes.data() + held.size, bytes, size);
  held.size += size;
  return SQLITE_OK;
}

template <auto method, class... Arguments>
int after_writing(sqlite3_file* wal, Arguments... arguments) {
  const int status = write_gathered(wal);
  return status == SQLITE_OK ? (layer_of<Gatherer>(wal).inner->*method)(wal, arguments...) : status;
}

Gatherer::Gatherer(const sqlite3_io_methods* inner) : Layer(inner) {
  xWrite = gather;
  xSync = after_writing<&sqlite3_io_methods::xSync>;
  xRead = after_writing<&sqlite3_io_methods::xRead>;
  xTruncate = after_writing<&sqlite3_io_methods::xTruncate>;
  xFileSize = after_writing<&sqlite3_io_methods::xFileSize>;
}

}  // namespace

const char* gathering_vfs() {
  static const char* const name = register_layer<Gatherer>("gathering", scrubbing_vfs());
  return name;
}

}  // namespace parlour::sqlite
