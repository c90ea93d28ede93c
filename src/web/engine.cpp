// The two functions that the page calls. page/binding.js describes its questions and their replies.
#include <emscripten/emscripten.h>

#include "unfold/app/figure_options.hpp"
#include "unfold/app/subject.hpp"
#include "unfold/core/json.hpp"
#include "unfold/core/unicode.hpp"
#include "unfold/web/by_hand.hpp"
#include "unfold/web/form.hpp"
#include "unfold/web/page_host.hpp"

namespace unfold::web {
namespace {

/// The files for the next question, and those that the last reply points into.
Files given_files;
Files made_files;

const Value& part_of(const Value& question, std::string_view name) {
  static const Value nothing;
  const Value* part = question.field(name);
  return part != nullptr ? *part : nothing;
}

app::Request request_in(const Value& question) {
  std::vector<std::string> operands;
  for (const Value& word : part_of(question, "operands").parts) operands.push_back(word.text);
  const auto settings = [&](std::string_view name) {
    std::vector<app::Setting> list;
    for (const Value& option : part_of(question, name).parts)
      list.push_back({option.name, option.text});
    return list;
  };
  return {part_of(question, "command").text, operands, settings("settings"), settings("defaults")};
}

Value board_for(const Value& question, const Value& hand, Host& host) {
  const app::Request request = request_in(question);
  const app::Job job(request, host);
  const Run run = app::read_subject(job).run;
  return board_after(app::require_puzzle(run, "solving by hand"), part_of(hand, "moves").text,
                     static_cast<Hint>(part_of(hand, "hint").integer().value_or(0)),
                     app::read_theme(job));
}

Value outcome_of(const Value& question, Host& host) {
  const auto refusal = [](std::string_view message) {
    return Value::record({{"status", static_cast<int>(app::Status::trouble)},
                          {"error", in_page_terms(valid_utf8(message))}});
  };
  try {
    if (question.field("form") != nullptr) return Value::record({{"form", form_description()}});
    if (const Value* hand = question.field("hand")) {
      return Value::record({{"board", board_for(question, *hand, host)}});
    }
    return Value::record({{"status", static_cast<int>(perform(request_in(question), host))}});
  } catch (const Errand& errand) {
    return Value::record({{"errand", errand.order}});
  } catch (const std::bad_alloc&) {
    return refusal("there is not enough memory; show less, with --depth or --range");
  } catch (const std::exception& error) {
    return refusal(error.what());
  }
}

std::string reply_to(const Value& question) {
  made_files.clear();
  PageHost host(std::exchange(given_files, {}), part_of(question, "isShown").text == "true");
  Value reply = outcome_of(question, host);
  Value notes = Value::list();
  for (const std::string& note : host.told) notes.add(in_page_terms(valid_utf8(note)));
  made_files = std::move(host.made);
  Value places = Value::list();
  for (const auto& [name, bytes] : made_files) {
    places.add(Value::list({name, reinterpret_cast<std::uintptr_t>(bytes.data()), bytes.size()}));
  }
  return json(reply.add("notes", notes).add("places", places));
}

}  // namespace
}  // namespace unfold::web

/// Makes a file for the next question, and returns where to put its bytes.
extern "C" EMSCRIPTEN_KEEPALIVE char* unfold_file(const char* name, std::size_t size) {
  std::string& bytes = unfold::web::given_files[name];
  bytes.resize(size);
  return bytes.data();
}

/// The question is the file with no name. Both it and the reply are JSON.
extern "C" EMSCRIPTEN_KEEPALIVE const char* unfold_reply() {
  using namespace unfold;
  static std::string reply;
  const auto question = web::given_files.extract("");
  reply = web::reply_to(parse_json(question.mapped()).value_or(Value()));
  return reply.c_str();
}
