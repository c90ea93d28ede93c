#include "unfold/app/grade/submission.hpp"

#include <algorithm>
#include <array>

#include "unfold/core/unicode.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {
namespace {

constexpr std::uint64_t largest_hand_in = 50'000'000;

std::string replaced_in(std::string_view text, std::string_view old, std::string_view with) {
  std::string result;
  for (std::size_t at = 0; (at = text.find(old)) != std::string_view::npos;) {
    result.append(text.substr(0, at)).append(with);
    text.remove_prefix(at + old.size());
  }
  return result.append(text);
}

struct SourceFile {
  const HandedFile* file;
  std::string text;

  std::string_view language() const { return source_language(file->name); }
  bool has(const std::string& part) const { return text.contains(part); }
  bool has_main() const {
    return has(" main(") || has(" main (") || has("\nmain(") || has("__main__");
  }
  /// Whether it takes in the other file by itself.
  bool includes(const SourceFile& other) const {
    const std::string module = other.file->name.stem().string();
    return has(other.file->name.filename().string() + '"') ||
           (language() == "python" && (has("import " + module) || has("from " + module)));
  }
};

/// The files that no other takes in: those that have `main`, and the rest.
std::array<std::vector<const SourceFile*>, 2> mains_and_parts(const std::vector<SourceFile>& all) {
  std::vector<const SourceFile*> mains;
  std::vector<const SourceFile*> parts;
  for (const SourceFile& source : all) {
    const auto includes_it = [&](const SourceFile& other) {
      return &other != &source && other.includes(source);
    };
    if (std::ranges::none_of(all, includes_it))
      (source.has_main() ? mains : parts).push_back(&source);
  }
  return {mains, parts};
}

}  // namespace

Case case_of(int n, std::string_view call) {
  const std::string number = std::to_string(n);
  // The blank line answers a closing "Press Enter".
  return {"n = " + number, number + "\n\n", {number}, replaced_in(call, "{n}", number), n};
}

Submission::Submission(Host& host, std::vector<HandedFile> files, ProgramRequest request,
                       std::size_t choice)
    : host_(host), request_(std::move(request)) {
  const auto zip = std::ranges::find_if(files, is_zip, &HandedFile::name);
  const bool zipped =
      zip != files.end() && std::ranges::none_of(files, is_source_file, &HandedFile::name);
  const std::filesystem::path archive = zipped ? zip->path : "";
  try {
    folder_ = zipped ? host.workbench().unzip(archive, largest_hand_in)
                     : host.workbench().gather(files, largest_hand_in);
  } catch (const BadFiles& error) {
    throw CompileError(error.what());
  }
  if (zipped) files = files_within(host, *folder_);
  request_.marking = true;
  for (const HandedFile& file : files) request_.companions.push_back(*folder_ / file.name);
  choose_sources(files, choice);
  if (zipped) file_ = archive / file_.lexically_relative(*folder_);
}

/// The program starts in the file that has `main`, and that no other takes in.
void Submission::choose_sources(const std::vector<HandedFile>& files, std::size_t choice) {
  std::vector<SourceFile> all;
  for (const HandedFile& file : files) {
    if (is_source_file(file.name) && all.size() < 100)
      all.push_back({&file, read_all(*host_.open(*folder_ / file.name), largest_hand_in)});
  }
  if (all.empty()) throw CompileError("there is no C, C++, Python or Java file");
  auto [mains, parts] = mains_and_parts(all);
  // A script needs no main.
  std::ranges::copy_if(parts, std::back_inserter(mains),
                       [](const SourceFile* part) { return part->language() == "python"; });
  programs_ = std::max<std::size_t>(mains.size(), 1);
  const SourceFile* start = !mains.empty() ? mains[choice] : !parts.empty() ? parts[0] : all.data();
  std::erase_if(parts, [&](const SourceFile* part) {
    return part == start || part->language() != start->language();
  });
  if (mains.size() > 1) {
    notes_.push_back(fmt::format("there are several programs, and {} did best",
                                 printable(start->file->name.string())));
  }
  // C's other files are linked, but only one is traced: the one beside main's has the function.
  if (start->language() == "c" && !parts.empty()) {
    if (parts.size() == 1) std::swap(start, parts[0]);
    if (!request_.call.empty()) std::erase_if(parts, std::mem_fn(&SourceFile::has_main));
    for (const SourceFile* part : parts) {
      const std::string path = (*folder_ / part->file->name).string();
      request_.flags += fmt::format(" '{}'", replaced_in(path, "'", R"('\'')"));
    }
    partly_traced_ = !parts.empty();
  }
  file_ = start->file->path;
  request_.file = *folder_ / start->file->name;
}

Captured Submission::run(const Case& given) {
  constexpr int many_calls = 5'000;
  Captured traced = run_built(given, true);
  // A closing "Press Enter" needs a line that the case does not have.
  if (traced.run.failure.contains("EOFError") || traced.run.failure.contains("NoSuchElement")) {
    Case longer = given;
    longer.input += given.input.ends_with('\n') ? "\n" : "\n\n";
    if (Captured again = run_built(longer, true); ran_to_its_end(again)) return again;
  }
  if (ran_to_its_end(traced) || traced.run.source->size().calls < many_calls) return traced;
  Captured plain = run_built(given, false);
  if (!ran_to_its_end(plain)) return traced;
  // The calls that were traced still show that it recurses, and at least how much.
  plain.run = std::move(traced.run);
  plain.run.failure.clear();
  return plain;
}

Captured Submission::run_built(const Case& given, bool traces) {
  auto& [call, program] = built_[traces ? 1 : 0];
  try {
    if (!program || call != given.call) {
      request_.call = call = given.call;
      request_.traces = traces;
      program.reset();
      program = host_.workbench().build(request_);
    }
    Captured captured = program->run(given.arguments, given.input);
    captured.run.failure = with_own_names(captured.run.failure);
    captured.errors = with_own_names(captured.errors);
    for (std::string& note : captured.notes) note = with_own_names(note);
    return captured;
  } catch (const MissingMain& error) {
    throw MissingMain(with_own_names(error.what()));
  } catch (const CompileError& error) {
    throw CompileError(with_own_names(error.what()));
  }
}

std::string Submission::with_own_names(std::string_view message) const {
  return replaced_in(message, (*folder_ / "").string(), "");
}

}  // namespace unfold::app
