#include <algorithm>

#include "unfold/app/grade/judging.hpp"
#include "unfold/core/words.hpp"

namespace unfold::app {

std::vector<ModelAnswer> answers_of(Host& host, const std::filesystem::path& model,
                                    const Exercise& exercise) {
  const bool is_folder = host.kind_of(model) == FileKind::folder;
  if (!is_folder && (!is_source_file(model) || host.kind_of(model) != FileKind::file)) {
    fail("--against cannot be {}; give a C, C++, Python or Java file, or a folder with one",
         in_quotes(model.string()));
  }
  std::vector<HandedFile> files = {{model, model.filename()}};
  if (is_folder) files = files_within(host, model);
  Submission submission(host, std::move(files), exercise.request);
  std::vector<ModelAnswer> answers;
  for (const Case& given : exercise.cases) {
    Captured captured = submission.run(given);
    if (!ran_to_its_end(captured))
      fail("the model fails for {}: {}", given.name, gist_of(captured.run.failure));
    answers.push_back({std::move(captured.output)});
    if (captured.is_traced) answers.back().size = captured.run.source->size();
  }
  if (std::ranges::all_of(answers,
                          [](const ModelAnswer& one) { return trimmed(one.output).empty(); }))
    fail("the model prints nothing, so there is nothing to compare; make it print its result");
  return answers;
}

}  // namespace unfold::app
