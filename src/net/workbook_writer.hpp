#pragma once

#include "base/sheet.hpp"
#include "net/list_reader.hpp"

namespace parlour::net {

// Writes workbooks one at a time, away from the rooms. It refuses when too many wait.
class WorkbookWriter {
 public:
  explicit WorkbookWriter(Background background) : background_(std::move(background)) {}

  void write(Sheet sheet, Callback<std::string> answer);

 private:
  Background background_;
  Budget waiting_{limits::waiting_workbooks};
};

}  // namespace parlour::net
