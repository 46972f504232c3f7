#pragma once

#include <sqlite3.h>

#include <cstddef>
#include <new>

namespace parlour::sqlite {

// An open file's methods, of which a layer replaces some. Each file has its own.
struct Layer : sqlite3_io_methods {
  explicit Layer(const sqlite3_io_methods* inner) : sqlite3_io_methods(*inner), inner(inner) {}

  const sqlite3_io_methods* inner;
};

template <class L>
L& layer_of(sqlite3_file* file) {
  return *static_cast<L*>(const_cast<sqlite3_io_methods*>(file->pMethods));
}

// Registers a VFS that is the inner one, except that files of `L::kind` get an L. Gives its name.
// Call it once for each L.
template <class L>
const char* register_layer(const char* name, const char* inner_name) {
  static sqlite3_vfs* const inner = sqlite3_vfs_find(inner_name);
  static sqlite3_vfs vfs = *inner;
  vfs.zName = name;
  // The layer lies behind the inner VFS's own part of the file.
  vfs.szOsFile += sizeof(L);
  vfs.xOpen = [](sqlite3_vfs*, const char* path, sqlite3_file* file, int flags, int* out_flags) {
    const int status = inner->xOpen(inner, path, file, flags, out_flags);
    if (status == SQLITE_OK && (flags & L::kind) != 0) {
      file->pMethods = new (reinterpret_cast<std::byte*>(file) + inner->szOsFile) L(file->pMethods);
    }
    return status;
  };
  sqlite3_vfs_register(&vfs, 0);
  return name;
}

}  // namespace parlour::sqlite
