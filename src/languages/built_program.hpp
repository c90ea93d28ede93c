// Traces a user's program without changing its file: see docs/programs.md.
#pragma once

#include "unfold/languages/execution.hpp"
#include "unfold/languages/recording.hpp"
#include "unfold/program/recording.hpp"

namespace unfold {

/// A language says only how to start a program and how to read its log.
class BuiltProgram : public Runnable {
 public:
  /// Nothing, in a language where the names are known only from a run.
  virtual std::optional<Inventory> inventory() const { return std::nullopt; }

  /// Each run has a scratch folder of its own.
  Captured run(const Words& arguments, ProgramInput& input) const;
  Captured run(const Words& arguments, std::string_view input) const override;

 protected:
  explicit BuiltProgram(ProgramRequest request);

  const std::filesystem::path& source() const { return request_.file; }
  const ProgramRequest& request() const { return request_; }
  /// The source's bytes, as UTF-8 if they were UTF-16 or in the encoding that was asked for.
  const std::string& text() const { return text_; }
  bool is_converted() const { return is_converted_; }
  /// The other files that the program may read. A run finds them in the folder where it starts.
  const Paths& companions() const { return companions_; }
  void add_companions(const Paths& more) { companions_.append_range(more); }
  /// For the language's own files. A run may read it, as it may the source and its companions.
  const std::filesystem::path& folder() const { return folder_.path(); }
  void add_note(std::string note) { notes_.push_back(std::move(note)); }

  /// How large a log may grow: it takes memory only as it is written.
  std::size_t log_capacity() const;

 private:
  /// Gives the command without the user's arguments, and its environment, paths and log. A prompt
  /// must be flushed before a read if the input `is_keyboard`.
  virtual Task task(bool is_keyboard) const = 0;
  virtual Recording read(const Execution& execution, ProgramText text) const = 0;

  ProgramRequest request_;
  std::string text_;
  bool is_converted_ = false;
  Paths companions_;
  TemporaryPath folder_ = TemporaryPath::folder();
  std::vector<std::string> notes_;
};

}  // namespace unfold
