#include "lists/archive.hpp"

#include <zip.h>

#include <array>

#include "lists/failures.hpp"

namespace parlour::lists {

Archive::Archive(zip* opened) : zip_(opened, zip_discard) {}

Result<Archive> Archive::open(std::string_view bytes) {
  zip_source_t* source = zip_source_buffer_create(bytes.data(), bytes.size(), 0, nullptr);
  zip_t* opened = source ? zip_open_from_source(source, ZIP_RDONLY, nullptr) : nullptr;
  if (!opened) {
    zip_source_free(source);
    return failure::damaged_workbook();
  }
  Archive archive{opened};

  // An honest directory saves unpacking anything; unpack() holds a lying one to the same limit.
  zip_uint64_t claimed = 0;
  for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
    zip_stat_t entry;
    if (zip_stat_index(opened, index, 0, &entry) != 0) return failure::damaged_workbook();
    if (entry.encryption_method != ZIP_EM_NONE) return failure::locked_workbook();
    if (entry.size > max_unpacked_bytes - claimed) return failure::workbook_too_large();
    claimed += entry.size;
  }
  return archive;
}

std::vector<std::string> Archive::names() const {
  std::vector<std::string> names;
  for (zip_int64_t index = 0; index < zip_get_num_entries(zip_.get(), 0); ++index) {
    if (const char* name = zip_get_name(zip_.get(), index, 0)) names.emplace_back(name);
  }
  return names;
}

bool Archive::holds(const std::string& name) const {
  return zip_name_locate(zip_.get(), name.c_str(), 0) >= 0;
}

Result<std::string> Archive::unpack(const std::string& name) {
  const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file{
      zip_fopen(zip_.get(), name.c_str(), holds(name) ? 0 : ZIP_FL_NOCASE), zip_fclose};
  if (!file) return failure::damaged_workbook();

  std::string bytes;
  std::array<char, 1 << 16> piece;
  while (const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size())) {
    if (count < 0) return failure::damaged_workbook();
    if (std::cmp_greater(count, allowance_)) return failure::workbook_too_large();
    allowance_ -= count;
    bytes.append(piece.data(), count);
  }
  return bytes;
}

}  // namespace parlour::lists
