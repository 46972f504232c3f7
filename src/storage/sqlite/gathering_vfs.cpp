#include "storage/sqlite/gathering_vfs.hpp"

#include <sqlite3.h>

#include <array>
#include <cstddef>
#include <cstring>
#include <new>
#include <utility>

#include "storage/sqlite/scrubbing_vfs.hpp"

namespace parlour::sqlite {
namespace {

// Lies behind the inner VFS's own part of an open WAL.
struct Gatherer : sqlite3_io_methods {
  const sqlite3_io_methods* inner = nullptr;
  sqlite3_int64 offset = 0;
  int size = 0;
  // The default VFS writes less than 128 KiB at a time.
  std::array<std::byte, 120 << 10> bytes;
};

sqlite3_vfs& inner_vfs() {
  static sqlite3_vfs* const vfs = sqlite3_vfs_find(scrubbing_vfs());
  return *vfs;
}

void* behind(sqlite3_file* wal) { return reinterpret_cast<std::byte*>(wal) + inner_vfs().szOsFile; }

Gatherer& gatherer_of(sqlite3_file* wal) { return *static_cast<Gatherer*>(behind(wal)); }

int write_gathered(sqlite3_file* wal) {
  Gatherer& held = gatherer_of(wal);
  if (held.size == 0) return SQLITE_OK;
  return held.inner->xWrite(wal, held.bytes.data(), std::exchange(held.size, 0), held.offset);
}

int gather(sqlite3_file* wal, const void* bytes, int size, sqlite3_int64 offset) {
  Gatherer& held = gatherer_of(wal);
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
  return status == SQLITE_OK ? (gatherer_of(wal).inner->*method)(wal, arguments...) : status;
}

int open_gathering(sqlite3_vfs*, const char* name, sqlite3_file* file, int flags, int* out_flags) {
  const int status = inner_vfs().xOpen(&inner_vfs(), name, file, flags, out_flags);
  if (status != SQLITE_OK || (flags & SQLITE_OPEN_WAL) == 0) return status;

  auto* methods = new (behind(file)) Gatherer{*file->pMethods, file->pMethods};
  methods->xWrite = gather;
  methods->xSync = after_writing<&sqlite3_io_methods::xSync>;
  methods->xRead = after_writing<&sqlite3_io_methods::xRead>;
  methods->xTruncate = after_writing<&sqlite3_io_methods::xTruncate>;
  methods->xFileSize = after_writing<&sqlite3_io_methods::xFileSize>;
  file->pMethods = methods;
  return status;
}

}  // namespace

const char* gathering_vfs() {
  static const char* const name = [] {
    static sqlite3_vfs vfs = inner_vfs();
    vfs.zName = "gathering";
    vfs.szOsFile += sizeof(Gatherer);
    vfs.xOpen = open_gathering;
    sqlite3_vfs_register(&vfs, 0);
    return vfs.zName;
  }();
  return name;
}

}  // namespace parlour::sqlite
