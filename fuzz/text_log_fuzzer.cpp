#include "fuzzing.hpp"
#include "unfold/languages/log_reader.hpp"
#include "unfold/views/text/trace.hpp"

namespace unfold {

// A Python or Java program can write what it likes in its own log.
void fuzz(std::string_view bytes) {
  const Remains remains{.log = bytes, .log_capacity = 100 * megabyte, .output = "one\ntwo\n"};
  const ProgramText text{.file = "f.py", .code = "a\nb\nc\n", .dialect = Dialect::python};
  const Recording recording = read_text_log(remains, text, {.file = "f.py"});
  require(is_utf8(written([&](Writer& out) {
    Document document(out, Format::text);
    write_trace(recording.run, {}, {.returns = true}, document);
  })));
}

}  // namespace unfold
