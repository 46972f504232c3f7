#include "net/qr.hpp"

#include <array>
#include <qrcodegen.hpp>

namespace parlour::net {
namespace {

using qrcodegen::QrCode;

constexpr int quiet_margin = 4;

QrCode encode_qr(const std::string& text) {
  return QrCode::encodeBinary({text.begin(), text.end()}, QrCode::Ecc::MEDIUM);
}

}  // namespace

std::string qr_svg(const std::string& text) {
  using std::to_string;
  const QrCode code = encode_qr(text);
  std::string path;
  for (int y = 0; y < code.getSize(); ++y) {
    for (int x = 0; x < code.getSize(); ++x) {
      const int start = x;
      while (code.getModule(x, y)) ++x;
      if (x == start) continue;
      const std::string run = to_string(x - start);
      path.append("M").append(to_string(start + quiet_margin));
      path.append(" ").append(to_string(y + quiet_margin));
      path.append("h").append(run).append("v1h-").append(run).append("z");
    }
  }
  const std::string side = to_string(code.getSize() + 2 * quiet_margin);
  return R"(<svg xmlns="http://www.w3.org/2000/svg" shape-rendering="crispEdges" viewBox="0 0 )" +
         side + " " + side + R"("><rect width="100%" height="100%" fill="#fff"/><path d=")" + path +
         R"("/></svg>)";
}

std::string qr_for_terminal(const std::string& text) {
  // A character is about twice as tall as it is wide, so each shows two modules.
  constexpr std::array halves{" ", "▀", "▄", "█"};
  const QrCode code = encode_qr(text);
  std::string lines;
  for (int y = -quiet_margin; y < code.getSize() + quiet_margin; y += 2) {
    lines += "\x1b[30;107m";
    for (int x = -quiet_margin; x < code.getSize() + quiet_margin; ++x) {
      lines += halves[(code.getModule(x, y) ? 1 : 0) + (code.getModule(x, y + 1) ? 2 : 0)];
    }
    lines += "\x1b[0m\n";
  }
  return lines;
}

}  // namespace parlour::net
