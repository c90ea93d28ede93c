#include "unfold/hanoi/variant.hpp"

#include <algorithm>

#include "unfold/core/error.hpp"
#include "unfold/core/words.hpp"
#include "unfold/hanoi/puzzle.hpp"

namespace unfold {
namespace {

Ways parse_ways(std::string_view text) {
  std::vector<std::string_view> names;
  for (const Ways ways : {Ways::classic, Ways::cyclic, Ways::adjacent}) {
    if (name_of(ways) == lower_case(trimmed(text))) return ways;
    names.push_back(name_of(ways));
  }
  fail("--rules cannot be {}; use {}{}", in_quotes(text), one_of(names), suggestion(text, names));
}

/// Reads `A=3,2 B=1`, or a peg's name alone.
class PoseReader {
 public:
  PoseReader(std::string_view option, std::string_view text, const Conventions& conventions)
      : option_(option), text_(text), conventions_(conventions) {}

  Variant::Pose read() {
    const auto& names = conventions_.pegs;
    const auto alone = std::ranges::find(names, trimmed(text_));
    if (alone != names.end()) return {static_cast<Peg>(alone - names.begin())};
    for (rest_ = text_; skip_separators();) {
      if (!read_peg()) read_disk();
    }
    if (listed_.empty()) refuse_form("it has no disks");
    return {0, arrangement()};
  }

 private:
  struct Listed {
    int label;
    Peg peg;
  };
  static constexpr std::string_view separators = " \t,;";

  bool skip_separators() {
    rest_.remove_prefix(std::min(rest_.find_first_not_of(separators), rest_.size()));
    return !rest_.empty();
  }

  bool read_peg() {
    for (Peg peg = 0; peg < std::ssize(conventions_.pegs); ++peg) {
      const std::string& name = conventions_.pegs[peg];
      if (!rest_.starts_with(name)) continue;
      const std::string_view after = trimmed(rest_.substr(name.size()));
      if (!after.starts_with('=')) continue;
      if (std::ranges::contains(pegs_, peg)) refuse(fmt::format("it names {} twice", name));
      pegs_.push_back(peg);
      rest_ = after.substr(1);
      return true;
    }
    return false;
  }

  void read_disk() {
    const std::string_view word = rest_.substr(0, rest_.find_first_of(separators));
    const auto label = Count::parse(word);
    if (!label || pegs_.empty()) {
      const auto& names = conventions_.pegs;
      refuse_form(fmt::format("{} is not {}, nor a disk on one of them",
                              in_quotes(word.substr(0, word.find('='))),
                              one_of({names.begin(), names.end()})));
    }
    if (*label < 1 || *label > most_disks) {
      refuse(fmt::format("disks are numbered from 1 to at most {}", grouped(most_disks)));
    }
    listed_.push_back({static_cast<int>(label->word()), pegs_.back()});
    rest_.remove_prefix(word.size());
  }

  Arrangement arrangement() const {
    constexpr Peg nowhere = -1;
    const int disks = std::ranges::max(listed_, {}, &Listed::label).label;
    const auto size_of = [&](int label) { return conventions_.disk_label(label, disks); };
    Arrangement found(disks, nowhere);
    Listed below{0, nowhere};
    for (const Listed& disk : listed_) {
      Peg& peg = found[size_of(disk.label) - 1];
      if (peg != nowhere) refuse(fmt::format("it has disk {} twice", disk.label));
      if (below.peg == disk.peg && size_of(below.label) < size_of(disk.label)) {
        refuse(fmt::format("disk {} lies on the smaller disk {}; list each peg from the bottom up",
                           disk.label, below.label));
      }
      peg = disk.peg;
      below = disk;
    }
    for (int label = 1; label <= disks; ++label) {
      if (found[size_of(label) - 1] == nowhere) refuse(fmt::format("disk {} is missing", label));
    }
    return found;
  }

  [[noreturn]] void refuse(std::string_view reason) const {
    fail("--{} cannot be {}: {}", option_, in_quotes(text_), reason);
  }
  [[noreturn]] void refuse_form(std::string_view reason) const {
    refuse(fmt::format("{}; write a peg's name, or a position such as '{}'", reason,
                       position_text({1, 0, 0}, conventions_)));
  }

  std::string_view option_;
  std::string_view text_;
  const Conventions& conventions_;
  std::string_view rest_;
  std::vector<Peg> pegs_;
  std::vector<Listed> listed_;
};

}  // namespace

std::optional<int> Variant::disks() const {
  for (const std::optional<Pose>* pose : {&start, &goal}) {
    if (*pose && !(*pose)->disks.empty()) return static_cast<int>((*pose)->disks.size());
  }
  return std::nullopt;
}

void Variant::set(std::string_view option, std::string_view value, const Conventions& conventions) {
  if (option == "rules") {
    ways = parse_ways(value);
  } else {
    (option == "start" ? start : goal) = PoseReader(option, value, conventions).read();
  }
}

std::string Variant::get(std::string_view option, const Conventions& conventions) const {
  if (option == "rules") return std::string(ways == Ways::classic ? "" : name_of(ways));
  const std::optional<Pose>& pose = option == "start" ? start : goal;
  if (!pose) return "";
  return pose->disks.empty() ? conventions.pegs[pose->tower]
                             : position_text(pose->disks, conventions);
}

std::string position_text(const Arrangement& arrangement, const Conventions& conventions) {
  const int disks = static_cast<int>(arrangement.size());
  std::string text;
  for (Peg peg = 0; peg < std::ssize(conventions.pegs); ++peg) {
    std::string opening = (text.empty() ? "" : " ") + conventions.pegs[peg] + '=';
    for (int disk = disks; disk >= 1; --disk) {
      if (arrangement[disk - 1] != peg) continue;
      text.append(opening).append(std::to_string(conventions.disk_label(disk, disks)));
      opening = ',';
    }
  }
  return text;
}

}  // namespace unfold
