// Times the list reader at 500 and 5,000 items, and prints a Markdown table.
#include <algorithm>
#include <cstdio>
#include <ctime>
#include <stdexcept>

#include "lists/read_list.hpp"
#include "workbooks.hpp"

namespace {

namespace xlsx = parlour::lists::testing;

constexpr int runs = 31;

std::string fact(int number) {
  return "I once had a café crème, or two, in town number " + std::to_string(number);
}

std::string lines(int count) {
  std::string text;
  for (int number = 1; number <= count; ++number) {
    text += std::to_string(number) + ". " + fact(number) + "\n";
  }
  return text;
}

std::string forms_csv(int count) {
  std::string text = "Timestamp,Email,Name,Tell us about you\n";
  for (int number = 0; number < count; ++number) {
    text += "3/1/2026 18:00:44,ada@example.org,Ada Example,\"" + fact(number) + "\"\n";
  }
  return text;
}

std::string forms_xlsx(int count) {
  std::string rows = xlsx::row_of({"Timestamp", "Email", "Name", "Tell us about you"});
  for (int number = 0; number < count; ++number) {
    rows += xlsx::row_of({"3/1/2026 18:00:44", "ada@example.org", "Ada Example", fact(number)});
  }
  return xlsx::workbook({{rows}});
}

// In processor time, which a busy machine disturbs less than the clock.
double median_ms(std::string (*make)(int), int count) {
  const std::string bytes = make(count);
  std::vector<double> times;
  for (int run = 0; run < runs; ++run) {
    const std::clock_t start = std::clock();
    const auto preview = parlour::read_list(bytes);
    times.push_back(1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
    if (!preview || std::ssize(preview->items) != count) throw std::runtime_error("misread");
  }
  std::ranges::sort(times);
  return times[runs / 2];
}

}  // namespace

int main() try {
  std::puts("| list | 500 items | 5,000 items | ratio |\n| --- | --- | --- | --- |");
  for (const auto& [name, make] :
       {std::pair{"numbered lines", &lines}, std::pair{"Forms CSV, four columns", &forms_csv},
        std::pair{"the same as .xlsx", &forms_xlsx}}) {
    const double small = median_ms(make, 500);
    const double large = median_ms(make, 5000);
    std::printf("| %s | %.1f ms | %.1f ms | %.1f |\n", name, small, large, large / small);
  }
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
