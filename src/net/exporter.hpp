#pragma once

#include "net/list_reader.hpp"
#include "rooms/export.hpp"
#include "rooms/settings.hpp"

namespace parlour::net {

enum class Format { json, csv, xlsx };

// Writes exports away from the rooms. Each is whole before its first byte is sent, so a failure is
// an error and never a short file, and a slow client holds neither a thread nor the store.
class Exporter {
 public:
  // `closing` frees sent files, which for a large one takes milliseconds.
  Exporter(Background writing, Background closing, Warn warn)
      : writing_(std::move(writing)), closing_(std::move(closing)), warn_(std::move(warn)) {}

  // It gives up once `wanted` expires. It refuses when too many are being written or sent.
  void write(Export results, Format format, const std::weak_ptr<void>& wanted,
             Callback<Response> answer);

 private:
  Background writing_;
  Background closing_;
  Warn warn_;
  Budget places_{limits::exports};
};

}  // namespace parlour::net
