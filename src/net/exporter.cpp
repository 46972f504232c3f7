#include "net/exporter.hpp"

#include "net/temporary_file.hpp"
#include "net/xlsx.hpp"

namespace parlour::net {
namespace {

struct Unwanted {};

void check_wanted(const std::weak_ptr<void>& wanted) {
  if (wanted.expired()) throw Unwanted{};
}

// A short text stays in memory, so it needs neither a temporary folder nor space on a disk.
Response spool(std::string_view media_type, const std::function<void(const Write&)>& write,
               const std::weak_ptr<void>& wanted) {
  Response response{200, media_type};
  write([&](std::string_view piece) {
    check_wanted(wanted);
    if (response.body.size() < limits::export_bytes_in_memory) {
      response.body += piece;
      return;
    }
    if (!response.rest) response.rest = std::make_shared<TemporaryFile>();
    response.rest->append(piece);
  });
  if (response.rest) response.rest->rewind();
  return response;
}

Response write_export(const Export& results, Format format, const std::weak_ptr<void>& wanted) {
  check_wanted(wanted);
  if (format == Format::json) return spool(media::json, results.write_json, wanted);
  if (format == Format::csv) {
    return spool(media::csv, [&](const Write& out) { write_csv(out, results.sheet); }, wanted);
  }
  const Sheet while_wanted{[&](const Sheet::Take& add) {
    results.sheet.for_each([&](const SheetRow& row) {
      check_wanted(wanted);
      add(row);
    });
  }};
  return {.media_type = media::xlsx,
          .rest = std::make_shared<TemporaryFile>(to_xlsx(while_wanted))};
}

Problem not_written() {
  return refuse(Code::unavailable,
                "The export could not be written. Try again, and if it still fails, check the "
                "server's log and its temporary folder.");
}

}  // namespace

void Exporter::write(Export results, Format format, const std::weak_ptr<void>& wanted,
                     Callback<Response> answer) {
  const auto place = std::make_shared<Budget::Share>(places_);
  if (!place->resize(1)) {
    return answer(
        refuse(Code::unavailable, "The server is busy with other exports. Try again shortly."));
  }

  const auto outcome = std::make_shared<Result<Response>>(not_written());
  auto job = [=, warn = warn_, results = std::move(results)] {
    try {
      *outcome = write_export(results, format, wanted);
    } catch (const Unwanted&) {
      return;
    } catch (const std::exception& error) {
      warn(std::string{"an export cannot be written: "} + error.what());
    }
  };
  auto send = [outcome, place, closing = closing_, answer = std::move(answer)] {
    if (*outcome && (*outcome)->rest) {
      // The file keeps its place until the client has it all, or has gone.
      TemporaryFile* const held = (*outcome)->rest.get();
      auto close = [place, closing, file = std::move((*outcome)->rest)](TemporaryFile*) mutable {
        closing([file = std::move(file)]() mutable { file.reset(); }, [] {});
      };
      (*outcome)->rest = {held, std::move(close)};
    }
    answer(std::move(*outcome));
  };
  writing_(std::move(job), std::move(send));
}

}  // namespace parlour::net
