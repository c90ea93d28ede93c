#include <set>

#include <nlohmann/json.hpp>

#include "support/shell.hpp"
#include "unfold/core/words.hpp"
#include "unfold/host/input.hpp"

namespace unfold::test {
namespace {

struct Sample {
  std::string file, disks, pegs, verdict, first_illegal, first_departure;
  bool may_refuse;
};

std::vector<Sample> samples() {
  std::vector<Sample> all;
  for (const std::string& row :
       lines_of(read_file(project_path("tests/check/listings/index.tsv"), 1 << 20))) {
    const auto views = split(row, '\t');
    const std::vector<std::string> cells(views.begin(), views.end());
    if (cells[0] == "file") continue;
    all.push_back({cells[0], cells[1], cells[2], cells[3], cells[4], cells[5], cells[6] == "yes"});
  }
  return all;
}

nlohmann::json checked(const Shell& shell, const std::string& file, const std::string& options) {
  const auto finished =
      shell.run("unfold check -f json $PROJECT/tests/check/listings/" + file + " " + options);
  auto result = nlohmann::json::parse(finished.output).at(0);
  CHECK(finished.status == (result["verdict"] == "optimal"      ? 0
                            : result["verdict"] == "unreadable" ? 2
                                                                : 1));
  return result;
}

std::string move_in(const nlohmann::json& value) { return value.is_null() ? "-" : value.dump(); }

}  // namespace

TEST_CASE("every sample gets its verdict") {
  const Shell shell;
  std::set<std::string> refused;
  REQUIRE(samples().size() == 64);
  for (const Sample& sample : samples()) {
    INFO(sample.file);
    const auto result =
        checked(shell, sample.file, "-n " + sample.disks + " --pegs " + word(sample.pegs));
    if (sample.may_refuse && result["verdict"] == "unreadable") {
      refused.insert(sample.file);
      continue;
    }
    CHECK(result["verdict"] == sample.verdict);
    CHECK(move_in(result["first_illegal"]) == sample.first_illegal);
    CHECK(move_in(result["first_departure"]) == sample.first_departure);
  }
  CHECK(refused == std::set<std::string>{"destination-only.txt", "prolog-glued.txt"});
}

TEST_CASE(
    "without --pegs the target is the last of the usual names, and other names are asked for") {
  const Shell shell;
  const std::set<std::string> usual = {"a,b,c", "1,2,3", "0,1,2"};
  const std::set<std::string> swapped = {"a,c,b", "1,3,2", "0,2,1"};
  for (const Sample& sample : samples()) {
    INFO(sample.file);
    const auto result = checked(shell, sample.file, "-n " + sample.disks);
    const std::string pegs = lower_case(sample.pegs);
    if (result["verdict"] == "unreadable") {
      CHECK((sample.may_refuse || (!usual.contains(pegs) && !swapped.contains(pegs))));
      CHECK_THAT(result["cause"].get<std::string>(), has("--pegs"));
    } else {
      const bool other_target = swapped.contains(pegs) && sample.verdict == "optimal";
      CHECK(result["verdict"] == (other_target ? "wrong-target" : sample.verdict));
    }
  }
}

TEST_CASE("a pattern settles the samples that name their moves but are refused") {
  const Shell shell;
  CHECK(checked(shell, "prolog-glued.txt",
                "-n 3 --pegs a,c,b --pattern 'from{from}to{to}'")["verdict"] == "optimal");
  CHECK(checked(shell, "destination-only.txt",
                "-n 3 --pegs 1,3,2 --pattern 'disk {disk} to rod {to}'")["verdict"] == "optimal");
  CHECK(checked(shell, "destination-only.txt",
                "-n 3 --pattern 'disk {disk} to rod {to}'")["verdict"] == "wrong-target");
}

}  // namespace unfold::test
