#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "base/problem.hpp"

namespace parlour {

BOOST_DEFINE_ENUM_CLASS(ListReason, empty_list, file_too_large, old_workbook, locked_workbook,
                        other_spreadsheet, damaged_workbook, workbook_too_large, pdf, document,
                        web_page, picture, archive, not_text, bad_json, unclosed_quote, ragged_row,
                        table_too_large, header_only, no_text_column, no_such_column, empty_column,
                        row_too_long, too_many_items, no_such_encoding, bad_groups, not_a_group)

}  // namespace parlour

// Every way in which a list cannot be read. Each is bad_list, with its own name as the reason.
namespace parlour::lists::failure {

Problem empty_list();
Problem file_too_large();
Problem old_workbook();
Problem locked_workbook();
Problem other_spreadsheet();
Problem damaged_workbook();
Problem workbook_too_large();
Problem pdf();
Problem document();
Problem web_page();
Problem picture();
Problem archive();
Problem not_text();
Problem bad_json();
Problem unclosed_quote(std::size_t line);
Problem ragged_row(std::size_t line);
Problem table_too_large();
Problem header_only();
Problem no_text_column();
Problem no_such_column(std::string_view wanted, std::span<const std::string> columns);
Problem empty_column(std::string_view column);
Problem row_too_long(std::size_t row, std::string_view text);
Problem too_many_items();
Problem no_such_encoding(std::string_view wanted);
Problem bad_groups();
Problem not_a_group(std::size_t group);

}  // namespace parlour::lists::failure
