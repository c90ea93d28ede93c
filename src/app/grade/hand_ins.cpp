#include "unfold/app/grade/hand_ins.hpp"

#include <algorithm>
#include <map>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

using Path = std::filesystem::path;

constexpr std::uint64_t largest_class = 1'000'000'000;

bool is_whole_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_hidden(const Path& path) {
  const std::string name = path.filename().string();
  return name.starts_with('.') || name == "__MACOSX" || name == "__pycache__";
}

/// Who a platform says that a file or folder is from, and what it was called.
struct Sender {
  std::string student;
  std::string id;
  bool late = false;
  std::string original;
};

/// `Ada Lovelace_123_assignsubmission_file_hanoi.c`
std::optional<Sender> moodle_sender(std::string_view name) {
  constexpr std::string_view mark = "_assignsubmission_";
  const std::size_t at = name.find(mark);
  const std::size_t id = at == std::string_view::npos ? at : name.rfind('_', at - 1);
  if (id >= at || !is_whole_number(name.substr(id + 1, at - id - 1))) return std::nullopt;
  const std::size_t original = std::min(name.find('_', at + mark.size()), name.size() - 1) + 1;
  return Sender{printable(name.substr(0, id)), std::string(name.substr(id + 1, at - id - 1)), false,
                std::string(name.substr(original))};
}

/// `lovelaceada_LATE_123_4567_hanoi-2.c`, where `-2` marks a file that was sent again.
std::optional<Sender> canvas_sender(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, '_');
  for (std::size_t id = 1; id + 2 < parts.size(); ++id) {
    if (!is_whole_number(parts[id]) || !is_whole_number(parts[id + 1])) continue;
    const bool late = id > 1 && lower_case(parts[id - 1]) == "late";
    const auto at = parts.begin() + static_cast<std::ptrdiff_t>(id);
    const Path file = joined({at + 2, parts.end()}, "_");
    std::string stem = file.stem().string();
    const std::size_t dash = stem.rfind('-');
    if (dash != std::string::npos && dash > 0 && is_whole_number(stem.substr(dash + 1)))
      stem.erase(dash);
    return Sender{printable(joined({parts.begin(), at - (late ? 1 : 0)}, "_")),
                  std::string(parts[id]), late, stem + file.extension().string()};
  }
  return std::nullopt;
}

class RollCall {
 public:
  RollCall(Host& host, const std::vector<Path>& others) : host_(host), others_(others) {}

  void add_operand(const Path& path) {
    const FileKind kind = host_.kind_of(path);
    if (kind == FileKind::folder) return add_class(path);
    if (kind != FileKind::file) fail("there is no file or folder {}", in_quotes(path.string()));
    if (is_zip(path) && !sender_of(path)) {
      roster_.zips.emplace_back(path, host_.workbench().unzip(path, largest_class));
      return add_class(inner_folder(*roster_.zips.back().second));
    }
    if (!add_file(path) && !is_markers(path)) {
      fail(
          "{} is not a C, C++, Python or Java file, or a zip; to judge what a program printed, "
          "use 'unfold check'",
          in_quotes(path.string()));
    }
  }

  /// Students whose files have one name, such as `main.c`, go by their folders.
  Roster finish() && {
    std::map<std::string, int> uses;
    for (const HandIn& one : roster_.hand_ins) ++uses[one.student];
    for (HandIn& one : roster_.hand_ins) {
      if (uses[one.student] == 1 || !one.id.empty() || one.files.empty()) continue;
      one.student = roster_.shown(Path(one.files[0].path).replace_extension());
    }
    return std::move(roster_);
  }

 private:
  static std::optional<Sender> sender_of(const Path& path) {
    const std::string name = path.filename().string();
    const auto sender = moodle_sender(name);
    return sender ? sender : canvas_sender(name);
  }

  bool is_markers(const Path& path) const {
    return std::ranges::any_of(others_, [&](const Path& other) {
      return host_.kind_of(other) != FileKind::missing && host_.is_same_file(path, other);
    });
  }

  /// A zip that was made of a class's folder holds just that folder.
  Path inner_folder(const Path& folder) const {
    auto entries = host_.list(folder).value_or(std::vector<FolderEntry>());
    std::erase_if(entries, [](const FolderEntry& entry) { return is_hidden(entry.path); });
    const bool wraps =
        entries.size() == 1 && entries[0].kind == FileKind::folder && !sender_of(entries[0].path);
    return wraps ? entries[0].path : folder;
  }

  void add_class(const Path& folder) {
    const auto entries = host_.list(folder);
    if (!entries) fail("cannot read the folder {}", in_quotes(folder.string()));
    for (const auto& [path, kind] : *entries) {
      if (is_hidden(path) || is_markers(path)) continue;
      if (kind == FileKind::file) add_file(path);
      if (kind != FileKind::folder) continue;
      const std::string name = path.filename().string();
      HandIn& hand_in = of(moodle_sender(name).value_or(Sender{printable(name)}), path);
      for (HandedFile& file : files_within(host_, path)) hand_in.files.push_back(std::move(file));
    }
  }

  /// Returns whether it is a student's. A header goes with the source file of its name.
  bool add_file(const Path& path) {
    if (is_markers(path)) return false;
    auto sender = sender_of(path);
    const Path place = path.parent_path() / path.stem();
    const bool is_header = path.extension() == ".h" || path.extension() == ".hpp";
    if (!sender && (is_source_file(path) || is_zip(path) || (is_header && places_.contains(place))))
      sender = {printable(path.stem().string()), "", false, path.filename().string()};
    if (!sender) return false;
    const Path name = Path(sender->original).filename();
    of(*sender, place).files.push_back({path, name.empty() ? path.filename() : name});
    return true;
  }

  HandIn& of(const Sender& sender, const Path& place) {
    const Path key = sender.id.empty() ? place : Path(sender.id + '\n' + sender.student);
    const auto [entry, fresh] = places_.try_emplace(key, roster_.hand_ins.size());
    if (fresh) roster_.hand_ins.push_back({sender.student, sender.id});
    HandIn& hand_in = roster_.hand_ins[entry->second];
    hand_in.late = hand_in.late || sender.late;
    return hand_in;
  }

  Host& host_;
  const std::vector<Path>& others_;
  Roster roster_;
  std::map<Path, std::size_t> places_;
};

}  // namespace

std::string Roster::shown(const Path& file) const {
  for (const auto& [zip, folder] : zips) {
    if (file.string().starts_with(folder->string()))
      return printable((zip / file.lexically_relative(*folder)).string());
  }
  return printable(file.string());
}

Roster find_hand_ins(Host& host, const std::vector<std::string>& operands,
                     const std::vector<Path>& others) {
  RollCall roll_call(host, others);
  for (const std::string& operand : operands) roll_call.add_operand(operand);
  return std::move(roll_call).finish();
}

Roster as_one_hand_in(Host& host, const std::vector<std::string>& operands) {
  HandIn hand_in{"student"};
  for (const Path path : operands) {
    const FileKind kind = host.kind_of(path);
    if (kind == FileKind::missing) fail("there is no file or folder {}", in_quotes(path.string()));
    if (kind == FileKind::file) hand_in.files.push_back({path, path.filename()});
    for (HandedFile& file : files_within(host, path)) hand_in.files.push_back(std::move(file));
  }
  return {{hand_in}};
}

std::vector<HandedFile> files_within(Host& host, const Path& folder) {
  std::vector<HandedFile> files;
  for (const auto& [path, kind] : host.list(folder).value_or(std::vector<FolderEntry>())) {
    if (is_hidden(path) || host.workbench().is_link(path)) continue;
    if (kind == FileKind::file) files.push_back({path, path.filename()});
    if (kind != FileKind::folder) continue;
    for (const auto& [inner, name] : files_within(host, path))
      files.push_back({inner, path.filename() / name});
  }
  return files;
}

bool is_zip(const Path& file) { return lower_case(file.extension().string()) == ".zip"; }

}  // namespace unfold::app
