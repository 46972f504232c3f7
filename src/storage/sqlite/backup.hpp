#pragma once

#include <filesystem>

#include "storage/sqlite/data_folder.hpp"

namespace parlour::sqlite {

void back_up(const DataFolder& folder, const std::filesystem::path& file);

}  // namespace parlour::sqlite
