// The log of the recorders that are written in their programs' own languages.
//
// A recorder's command line is KEY=VALUE words, then `--`, then the program's arguments: see
// scripted_program.cpp. Its log has an event a line, with tabs between the fields. Values and texts
// are JSON. A line of the source is 10,000,000 times its file's number, plus its own.
//
// The first field is a strand. Each outermost call and each generator has one, as their events may
// mix with those of others, and is read whole where it began. The second field is the kind:
//
//   D name...                    the program defines a function, with these names
//   P name...                    a traced function has these parameters
//   S name text                  the next source file, from 1
//   F name line cycle sure p...  the next traced function, from 0; or `suspected` for `sure`
//   X text                       the next returned expression, from 1
//   R function                   the next is an entry of a table that this function fills
//   V name...                    the program's variables, once its functions are all listed
//   E text                       the program has these errors
//   I text                       it has them only with its probes
//   M                            it has no main
//   N name                       this class's main or --call has no object
//   b strand                     a strand begins here
//   c function line mark a...    a call, marked m if it sees more, or h if a cache answers it
//   v when line locals globals   the innermost call's variables
//   r line expression value      it returns, with a value or none
//   t number type                an exception leaves it
//   o line size end              these bytes of the output are printed
//   d                            a call was too deep, and got an exception
//   u number type                nothing caught this exception
//   s depth|calls                the recorder stops the program
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace unfold {

/// The fields of a line that have not yet been read. Those that it lacks are empty, or 0.
class LogLine {
 public:
  explicit LogLine(std::string_view line);

  std::string_view next();
  std::uint64_t number();
  /// Of a JSON string.
  std::string text();
  std::vector<std::string> names();
  std::string_view rest() const { return rest_; }

  std::uint64_t strand = 0;
  char kind = 0;

 private:
  std::string_view rest_;
};

/// A log's lines, with each strand in its place, between lines of the kinds `[` and `]`.
class TextLog {
 public:
  /// The program may have left the log half written, or scribbled on it.
  explicit TextLog(std::string_view bytes);

  /// Those whose kind is a capital letter, which say what the program is and not what it did.
  const std::vector<LogLine>& declarations() const { return declarations_; }
  std::size_t size() const { return size_; }
  /// How much had been printed at the last call or return.
  std::uint64_t printed_by_last_call() const { return printed_by_last_call_; }

  template <typename Reader>
  void play(Reader&& read) const {
    for (std::string_view lines : stretches_) {
      while (!lines.empty()) {
        const std::size_t end = lines.find('\n');
        read(LogLine(lines.substr(0, end)));
        lines.remove_prefix(end + 1);
      }
    }
  }

 private:
  std::vector<std::string_view> stretches_;
  std::vector<LogLine> declarations_;
  std::size_t size_ = 0;
  std::uint64_t printed_by_last_call_ = 0;
};

}  // namespace unfold
