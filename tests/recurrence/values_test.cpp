#include <cmath>
#include <random>
#include <regex>

#include "support/catch.hpp"
#include "unfold/core/outline.hpp"
#include "unfold/core/tree.hpp"
#include "unfold/recurrence/growth.hpp"
#include "unfold/recurrence/parser.hpp"
#include "unfold/recurrence/recurrence_domain.hpp"
#include "unfold/recurrence/unrolling.hpp"
#include "unfold/views/text/levels.hpp"

namespace unfold::test {
namespace {

using namespace recurrence;

std::string value_of(const std::string& text, const std::string& n) {
  return Study(text, parse_size(n, "n")).top->value.marked();
}

/// A recurrence of two terms, followed call by call.
struct Plain {
  std::string text() const {
    return fmt::format("T(n) = {}T(n/{}) + T(n - {}) + {}n^2 + 1, T(n) = {} for n <= 2", calls,
                       divisor, step, factor, base);
  }
  long follow(long n, std::size_t depth) {
    levels.resize(std::max(levels.size(), depth + 1));
    long value = n <= 2 ? base : factor * n * n + 1;
    ++levels[depth].first;
    levels[depth].second += value;
    if (n <= 2) return value;
    for (long call = 0; call < calls; ++call) value += follow(n / divisor, depth + 1);
    return value + follow(n - step, depth + 1);
  }

  long calls, divisor, step, factor, base;
  std::vector<std::pair<long, long>> levels;
};

}  // namespace

TEST_CASE("a recurrence is read as books and people write it") {
  const std::string text = GENERATE(
      "T(n) = 2T(n/2) + n", "T(n)=2*T(n/2)+n;T(1)=1", "T(1) = 1 and T(n) = n + T(n/2) + T(n/2).",
      "f(N) = 2 f(N / 2) + N", "T(n) = T(⌊n/2⌋) + T(⌈n/2⌉) + Θ(n)",
      "T(n) = T(floor(n/2)) + T(ceil(n/2)) + O(n), T(1) = Θ(1)",
      R"($T(n) = 2T\left(\lfloor \frac{n}{2} \rfloor\right) + \Theta(n)$)",
      "T(n) = 2·T(n/2) + cn for n > 1, T(n) = c if n ≤ 1",
      "T(n) = 1, n = 1; T(n) = 2T(n/2) + n, n >= 2", "a_n = 2a_{n/2} + n, a_1 = 1",
      "T[n] = 2(T[n/2] + n/2)", "T(n) = aT(n/b) + n^d where a = 2, b = 2, d = 1",
      "T(n) = 2T(0.5n) + √(n²), T(0) = T(1) = 1",
      "T(n) = 1 if n = 0 or n = 1\nT(n) = 2T((1/2)n) + 2^lg n otherwise");
  CAPTURE(text);
  CHECK(value_of(text, "16") == "80");
}

TEST_CASE("values are exact where they are rational") {
  const auto [text, n, value] = GENERATE(table<std::string, std::string, std::string>({
      {"F(n) = F(n-1) + F(n-2), F(0) = 0, F(1) = 1", "100", "354224848179261915075"},
      {"M(n) = 2M(n − 1) + 1", "64", "18446744073709551615"},
      {"H(n) = H(n-1) + 1/n", "10", "7381/2520"},
      {"T(n) = 2T(n/2) + nlogn", "16", "176"},
      {"T(n) = T(n/2) + log_4 n", "8", "4"},
      {"T(n) = T(n/4) + sqrt n", "16", "7"},
      {"T(n) = T(n/2) + n^(log_2 3)", "8", "40"},
      {"T(n) = T(n/2) + sqrt(n)", "2", "≈ 2.41421356"},
      {"T(n) = T(n/2) + 1", "10^18", "60"},
      {"T(n) = 0T(n/2) + floor(lg n) + ceil(sqrt(n + 2))", "2^80 - 1", "1099511627856"},
      {"T(n) = nT(n-1)", "21", "51090942171709440000"},
      {"a(n) = 5a(n-1) - 6a(n-2), a(0) = 0, a(1) = 1", "5", "211"},
  }));
  CHECK(value_of(text, n) == value);
}

TEST_CASE("what cannot be read, or does not shrink, is refused with the place and the reason") {
  const auto [text, place, reason] = GENERATE(table<std::string, std::string, std::string>({
      {"T(n) = T(n) + 1", "column 8", "does not shrink"},
      {"T(n) = T(n/2) + T(2n)", "column 17", "does not shrink"},
      {"T(n) = T(ceil(n/2) + 1) + 1", "column 8", "'T(n) = 1 for n ≤ 3'"},
      {"T(n) = 2T(n/2 + n", "its end", "')' is missing"},
      {"T(n) = 2T(n/2) +", "its end", "is missing"},
      {"T(n) = 2T(n/2) + f(n)", "column 18", "'f' is not known"},
      {"T(n) = 2T(n/2) + n2", "column 19", "such as + or ^"},
      {"T(n) = aT(n/2)", "column 8", "a needs a value"},
      {"T(n) = T(n/2) + n^k", "column 19", "k needs a value"},
      {"T(n) = T(n/2)^2", "column 8", "only be added up"},
      {"T(n+1) = 2T(n)", "column 1", "left side"},
      {"T(n) = n", "column 1", "never calls itself"},
      {"T(n) = T(n-1), T(1) = 1, T(1) = 2", "column 26", "given twice"},
      {"T(n) = T(n-1) for n > 2, T(1) = 1", "column 19", "T(2) without a value"},
      {"T(n) = T(n-1) + 1/(n - 3)", "T(3)", "divides by zero"},
      {"T(n) = T(n-1) + 9^9^n", "T(16)", "4,000 digits"},
  }));
  CHECK_THROWS_WITH(value_of(text, "16"), has(place) && has(reason));
}

TEST_CASE("values, levels and windows agree with making every call") {
  std::mt19937 random(15);
  const auto from = [&](long least, long most) {
    return least + static_cast<long>(random() % (most - least + 1));
  };
  for (int trial = 0; trial < 25; ++trial) {
    Plain plain{from(1, 3), from(2, 4), from(1, 5), from(0, 9), from(0, 3)};
    const long n = from(0, 30);
    CAPTURE(plain.text(), n);
    const Run run = recurrence_run(plain.text(), n);
    const Tree tree = record(*run.source);
    CHECK(tree.call(0).result == std::to_string(plain.follow(n, 0)));
    std::vector<std::pair<long, long>> levels;
    for (const auto& [calls, cost] : levels_of(run).rows)
      levels.emplace_back(calls.word(), std::stol(cost.text()));
    CHECK(levels == plain.levels);
    CHECK(run.source->size().calls == tree.node_count());
    CHECK(run.domain->substitution({}).back().ends_with(fmt::format("= {}", tree.call(0).result)));
    const Count last = from(1, tree.node_count());
    for (const Window& window :
         {Window{.depth = 2, .focus = last}, Window{.range = Range{last / 2 + 1, last}}}) {
      CHECK(outline(*run.source, window).calls == record(*run.source, window).node_count());
    }
  }
}

TEST_CASE("a level's sum in terms of n is what the level costs") {
  const std::string text = GENERATE("T(n) = 3T(n/4) + n^2", "T(n) = T(n/3) + T(2n/3) + n",
                                    "T(n) = 2T(n/2) + n lg n", "T(n) = 2T(n-1) + n^2",
                                    "T(n) = T(n/2) + T(n/4) + n^2 + 1", "T(n) = 4T(n/2) + 3n - 1");
  const Number n = 12 * 12 * 12;
  const Recurrence recurrence = read_recurrence(text);
  const std::vector<Level> levels = levels_of(recurrence_run(text, n)).rows;
  for (int level = 0; level <= 3; ++level) {
    // Reading the formula back checks its brackets too.
    const std::string formula = formula_of(level_sum(recurrence, level));
    CAPTURE(text, formula);
    const Number sum = recurrence.value_of(Parser(formula, {"it", {"n"}}).whole(), n);
    CHECK(std::abs((sum / levels[level].cost).approximation() - 1) < 1e-12);
  }
}

TEST_CASE("each class of growth keeps step with the computed values at large n") {
  const auto [text, order, small, large] =
      GENERATE(table<std::string, std::string, std::string, std::string>({
          {"T(n) = 4T(n/2) + n", "Θ(n^2)", "2^100", "2^300"},
          {"T(n) = 7T(n/2) + n^2", "Θ(n^(log_2 7))", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + n - 1", "Θ(n log n)", "2^100", "2^300"},
          {"T(n) = T(n/2) + 1", "Θ(log n)", "2^100", "2^300"},
          {"T(n) = 2T(n/4) + sqrt(n)", "Θ(√n log n)", "2^100", "2^300"},
          {"T(n) = 3T(n/2) + n^(lg 3)", "Θ(n^(log_2 3) log n)", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + n log n", "Θ(n log^2 n)", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + n/log n", "Θ(n log log n)", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + n/log^2 n", "Θ(n)", "2^100", "2^300"},
          {"T(n) = 3T(n/4) + cn^2", "Θ(n^2)", "2^100", "2^300"},
          {"T(n) = 3T(n/4) + n ln n", "Θ(n log n)", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + O(n)", "O(n log n)", "2^100", "2^300"},
          {"T(n) = 2T(n/2) + O(1)", "Θ(n)", "2^100", "2^300"},
          {"T(n) = T(n/3) + T(2n/3) + n", "Θ(n log n)", "10^9", "10^18"},
          {"T(n) = T(n/5) + T(7n/10 + 6) + n, T(n) = 1 for n < 140", "Θ(n)", "10^15", "10^21"},
          {"T(n) = T(n/2) + T(n/4) + 1", "Θ(n^p), where p ≈ 0.69424", "2^100", "2^300"},
          {"T(n) = T(n-1) + n", "Θ(n^2)", "500", "2000"},
          {"T(n) = T(n-1) + lg n", "Θ(n log n)", "500", "2000"},
          {"T(n) = T(n-1) + 1/n", "Θ(log n)", "100", "600"},
          {"T(n) = 2T(n-1) + n", "Θ(2^n)", "100", "400"},
          {"T(n) = 2T(n-2) + 1", "Θ(2^(n/2))", "100", "400"},
          {"T(n) = 2T(n-1) + 2^n", "Θ(n·2^n)", "100", "400"},
          {"T(n) = 2T(n-1) + 3^n", "Θ(3^n)", "100", "400"},
          {"T(n) = T(n-1) + 2T(n-2)", "Θ(2^n)", "100", "400"},
          {"F(n) = F(n-1) + F(n-2), F(0) = 0, F(1) = 1", "Θ(φ^n), where φ ≈ 1.618", "100", "400"},
          {"a(n) = 5a(n-1) - 6a(n-2), a(0) = 0, a(1) = 1", "Θ(3^n)", "100", "400"},
          {"a(n) = 5a(n-1) - 6a(n-2), a(0) = 1, a(1) = 2", "Θ(2^n)", "100", "400"},
          {"a(n) = 2a(n-1) - a(n-2) + 1", "Θ(n^2)", "100", "400"},
          {"T(n) = 2T(n-1) - 1", "Θ(1)", "100", "400"},
      }));
  CAPTURE(text);
  const Recurrence recurrence = read_recurrence(text);
  REQUIRE(growth_of(recurrence).order.value_or("") == order);
  std::smatch parts;
  const std::string whole = order;
  REQUIRE(std::regex_match(whole, parts, std::regex(R"([^(]+\((.*)\)(, where .* ≈ (.*))?)")));
  const Expression bound =
      Parser(std::regex_replace(parts.str(1), std::regex("p|φ"), parts.str(3) + " "), {"it", {"n"}})
          .whole();
  const auto ratio_at = [&](const std::string& size) {
    const Number n = parse_size(size, "n");
    return Solution(recurrence).at(n).value.approximation() /
           recurrence.value_of(bound, n).approximation();
  };
  CHECK(std::abs(ratio_at(large) / ratio_at(small) - 1) < 0.08);
}

TEST_CASE("where no theorem settles the growth, none is given") {
  const std::string text = GENERATE(
      "T(n) = T(sqrt(n)) + 1", "T(n) = T(n-1) + T(n/2) + n", "T(n) = nT(n-1)", "T(n) = 2T(n/2) - 1",
      "T(n) = 2T(n-2), T(0) = 0, T(1) = 1", "T(n) = T(n/2) + n^n", "T(n) = 4T(n/2) + n - 5",
      "T(n) = T(n-1) - T(n-2)", "T(n) = 2T(n/2), T(1) = 0", "T(n) = 2T(n/2) + cn - dn");
  CAPTURE(text);
  const Growth growth = growth_of(read_recurrence(text));
  CHECK(!growth.order);
  CHECK_THAT(growth.reason, has("do not settle"));
}

}  // namespace unfold::test
