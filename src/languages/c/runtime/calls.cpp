// The hooks that follow each thread's calls, and the variables and objects that each call has.
#include <algorithm>
#include <cstring>
#include <memory>

#include <pthread.h>

#include "unfold/languages/c/runtime/blocks.hpp"
#include "unfold/languages/c/runtime/data.hpp"
#include "unfold/languages/c/runtime/log.hpp"

namespace unfold::capture {
namespace {

using Role = Variable::Role;

struct OpenCall {
  int function;
  unsigned exceptions;  ///< those in flight as it began, as in a destructor
  unfold_scope outer;
  unsigned first_variable;
  int line;        ///< of its own statement that is running
  unsigned place;  ///< of the same
  int stepped_line;
  unsigned stepped_place;
  int exit;
  bool has_shown_exit;
  /// A short result waits for the record of the return, which saves one of its own.
  std::uint8_t result_size;
  char result[22];
  /// The lines of calls whose arguments it is working out, innermost last.
  int call_lines[4];
  unsigned call_line_count;
};

struct Thread {
  int depth;
  int inherited;     ///< how many of the open calls began before a fork, and are the parent's
  OpenCall* calls;   ///< by depth, so the first stands for the code outside them
  int* open_counts;  ///< by function
  Variable* variables;
  unsigned variable_count;
  unsigned first_argument;  ///< of the call that is beginning
  unsigned capacity;        ///< for variables
  EventText* text;
  alignas(long double) char last_result[sizeof(long double)];
};
thread_local constinit Thread self{};

struct Global {
  Variable variable;
  std::atomic<Global*> next;
};
// These are filled before any constructor of ours could run.
constinit Global globals[1 << 12]{};
constinit std::atomic<std::size_t> global_count{};
constinit std::atomic<Global*> globals_of[most_functions]{};

template <typename Item>
Item* reserve_for(std::size_t count) {
  return static_cast<Item*>(reserve(count * sizeof(Item)));
}

Thread& this_thread() {
  if (self.calls != nullptr) return self;
  const KeptErrno kept;
  const int depth = log_header().most_depth;
  self.capacity = static_cast<unsigned>(std::min(32LL * depth + 4096, 1LL << 26));
  self.open_counts = reserve_for<int>(most_functions);
  self.variables = reserve_for<Variable>(self.capacity);
  self.text = reserve_for<EventText>(1);
  self.calls = reserve_for<OpenCall>(depth + 1);
  speaker.number = ++log_header().threads;
  return self;
}

[[gnu::constructor(101)]] void follow_forks() {
  pthread_atfork(nullptr, nullptr, [] {
    speaker.number = ++log_header().threads;
    self.inherited = self.depth;
  });
}

OpenCall& innermost() { return this_thread().calls[self.depth]; }

std::span<Variable> variables_from(unsigned first) {
  return {self.variables + first, self.variables + self.variable_count};
}

bool is_in_scope(const Variable& variable, const OpenCall& call) {
  return variable.role != Role::local || (variable.from <= call.place && call.place < variable.to);
}

void add_locals(std::span<Variable> variables, const OpenCall& call, bool all) {
  for (Variable& variable : variables) {
    if (variable.role == Role::shared || (variable.hints & unfold_no_variable) != 0) continue;
    if (all ? !is_in_scope(variable, call)
            : variable.role != Role::parameter || !variable.has_identity) {
      continue;
    }
    bool is_hidden = false;
    for (const Variable* later = &variable + 1; all && later != std::to_address(variables.end());
         ++later) {
      is_hidden |= later->role == Role::local && is_in_scope(*later, call) &&
                   strcmp(later->name, variable.name) == 0;
    }
    if (!is_hidden) self.text->add_member(variable);
  }
}

void add_globals(std::span<Variable> variables, const OpenCall& call) {
  for (Global* global = globals_of[call.function]; global != nullptr; global = global->next) {
    Variable own = global->variable;
    self.text->add_member(own);
  }
  for (Variable& variable : variables) {
    if (variable.role == Role::shared) self.text->add_member(variable);
  }
}

/// Logs the innermost call's variables. With `all` false, only those that outlive it.
void show_variables(Sighting sighting, bool all) {
  const OpenCall& call = self.calls[self.depth];
  const std::span<Variable> variables = variables_from(call.first_variable);
  bool has_any = all || globals_of[call.function].load(std::memory_order_relaxed) != nullptr;
  for (const Variable& variable : variables) {
    has_any |= variable.role == Role::shared || variable.has_identity;
  }
  if (!has_any) return;
  const KeptErrno kept;
  EventText& text = *self.text;
  text.begin(variables);
  text.add('{');
  if (sighting != Sighting::entry) add_locals(variables, call, all);
  text.add({"}\0{", 3});
  add_globals(variables, call);
  text.add('}');
  if (all || text.view().size() > sizeof "{}{}") {
    append(Event::variables, static_cast<std::uint32_t>(sighting), call.line, text.view());
  }
}

void show_step(Sighting sighting) {
  constexpr int most_steps = 100'000;
  static std::atomic<int> steps;
  if (self.depth <= self.inherited || steps.load(std::memory_order_relaxed) >= most_steps) return;
  ++steps;
  note_output();
  show_variables(sighting, true);
}

/// Its locals are seen before their destructors run.
void show_exit() {
  if (unfold_records_locals == 0) return;
  show_variables(Sighting::exit, true);
  self.calls[self.depth].has_shown_exit = true;
}

void return_to(int depth, Event event, std::string_view text = {}) {
  note_output();
  const OpenCall& last = self.calls[self.depth];
  const bool returns = event == Event::leave && self.depth == depth + 1;
  if (returns && !last.has_shown_exit) show_variables(Sighting::exit, false);
  if (depth < self.inherited) self.inherited = depth;
  append(event, depth - self.inherited, returns ? last.exit : 0,
         returns ? std::string_view(last.result, last.result_size) : text);
  while (self.depth > depth) {
    const OpenCall& call = self.calls[self.depth--];
    --self.open_counts[call.function];
    self.variable_count = call.first_variable;
    forget_objects(call.outer.objects);
    speaker.line = call.outer.line;
  }
}

Variable& set(Variable& variable, const char* name, const volatile void* address,
              const unfold_type* type, int hints, Role role) {
  variable.name = name;
  variable.address = const_cast<const void*>(address);
  variable.type = type;
  variable.hints = hints;
  variable.role = role;
  variable.has_identity = false;
  variable.array_end = 0;
  return variable;
}

Variable& new_variable() {
  if (self.variable_count == self.capacity) stop(Stop::depth);
  return self.variables[self.variable_count++];
}

void write_arguments(const OpenCall& caller, bool is_same_function) {
  const KeptErrno kept;
  const std::span<Variable> variables = variables_from(self.first_argument);
  const Variable* earlier = self.variables + caller.first_variable;
  EventText& text = *self.text;
  text.begin(variables);
  text.add('[');
  for (Variable& variable : variables) {
    if (variable.role != Role::parameter) break;
    if (&variable != variables.data()) text.add(',');
    text.add_value(variable, is_same_function ? earlier++->array_end : 0);
  }
  text.add(']');
}

}  // namespace
}  // namespace unfold::capture

using namespace unfold::capture;
using unfold::Stop;

void unfold_begin() {
  Thread& thread = this_thread();
  note_output();
  if (unfold_records_locals != 0) show_step(Sighting::pause);
  thread.first_argument = thread.variable_count;
}

void unfold_variable(const char* name, const volatile void* address, const unfold_type* type,
                     int hints) {
  set(new_variable(), name, address, type, hints,
      (hints & unfold_shared) != 0 ? Role::shared : Role::parameter);
}

int unfold_enter(int function) {
  LogHeader& header = log_header();
  if (self.depth == header.most_depth) stop(Stop::depth);
  const std::uint64_t calls = header.calls.fetch_add(1, std::memory_order_relaxed);
  if (calls >= header.most_calls) stop(Stop::calls);
  if (calls % 64 == 0) note_progress(calls);
  unfold_watch(function);
  // It may have been started there by a call of itself.
  if (speaker.number > 1) header.reentered[function].store(true, std::memory_order_relaxed);

  OpenCall& caller = self.calls[self.depth];
  write_arguments(caller, self.depth > 0 && caller.function == function);
  append(self.text->is_partial() ? Event::partial_call : Event::call, function,
         caller.call_line_count > 0 ? caller.call_lines[--caller.call_line_count] : speaker.line,
         self.text->view());
  self.calls[++self.depth] = {function, exceptions_in_flight(), unfold_open_scope(),
                              self.first_argument};
  speaker.line = 0;
  show_variables(Sighting::entry, false);
  return self.depth - 1;
}

void unfold_local(const char* name, const volatile void* address, const unfold_type* type,
                  int hints, unsigned from, unsigned to) {
  // A loop comes to the same declaration again.
  for (; self.variable_count > innermost().first_variable; --self.variable_count) {
    const Variable& last = self.variables[self.variable_count - 1];
    if (last.role != Role::local || last.from < from) break;
  }
  Variable& local = set(new_variable(), name, address, type, hints, Role::local);
  local.from = innermost().place = from;
  local.to = to;
}

void unfold_reshape(char kind, std::size_t size) {
  Variable& variable = self.variables[self.variable_count - 1];
  unfold_type& shape = variable.shapes[variable.type == variable.shapes ? 1 : 0];
  shape = {kind, size, variable.type};
  variable.type = &shape;
}

void unfold_global(int function, const char* name, const volatile void* address,
                   const unfold_type* type, int hints) {
  std::atomic<Global*>* link = &globals_of[function];
  for (; *link != nullptr; link = &link->load()->next) {
    if (strcmp(link->load()->variable.name, name) != 0) continue;
    set(link->load()->variable, name, address, type, hints, Role::shared);
    return;
  }
  if (const std::size_t place = global_count++; place < std::size(globals)) {
    set(globals[place].variable, name, address, type, hints, Role::shared);
    *link = &globals[place];
  }
}

void unfold_global_at_entry(int function, const char* name, const volatile void* address,
                            const unfold_type* type, int hints) {
  const std::size_t known = global_count;
  unfold_global(function, name, address, type, hints);
  if (global_count != known) show_variables(Sighting::entry, false);
}

void unfold_at(int line, unsigned place, int what) {
  OpenCall& call = innermost();
  move_to_line(line);
  if (place != 0) {
    call.line = line;
    call.place = place;
    call.call_line_count = 0;
  }
  if ((what & unfold_steps) != 0) {
    // Statements that share a line are one step, until a loop comes back.
    if (line != call.stepped_line || place <= call.stepped_place) show_step(Sighting::line);
    call.stepped_line = line;
    call.stepped_place = place;
  }
  if ((what & unfold_prints) != 0 && unfold_records_locals != 0) show_step(Sighting::pause);
}

void unfold_call_at(int line) {
  OpenCall& call = innermost();
  if (call.call_line_count < std::size(call.call_lines)) {
    call.call_lines[call.call_line_count++] = line;
  }
}

void unfold_take_exit(int exit, unsigned place) {
  innermost().exit = exit;
  innermost().place = place;
}

void unfold_result(const volatile void* address, const unfold_type* type) {
  const KeptErrno kept;
  Variable result;
  set(result, "", address, type, 0, Role::parameter);
  if (type != nullptr && type->size <= sizeof self.last_result && type->kind != 'o') {
    memset(self.last_result, 0, sizeof self.last_result);
    memcpy(self.last_result, result.address, type->size);
  }
  self.text->begin({});
  self.text->add_value(result);
  OpenCall& call = innermost();
  const std::string_view text = self.text->view();
  const bool is_short = text.size() <= sizeof call.result;
  call.result_size = is_short ? static_cast<std::uint8_t>(text.size()) : 0;
  memcpy(call.result, text.data(), call.result_size);
  if (!is_short) append(Event::result, 0, 0, text);
  show_exit();
}

void unfold_no_result() { show_exit(); }

void* unfold_missing_result() {
  append(Event::missing, 0);
  show_exit();
  return self.last_result;
}

void unfold_leave(const int* depth) {
  const bool threw = exceptions_in_flight() > self.calls[*depth + 1].exceptions;
  return_to(*depth, threw ? Event::unwind : Event::leave);
}

void unfold_leave_innermost() { return_to(self.depth - 1, Event::leave); }

int unfold_watch(int function) {
  if (this_thread().open_counts[function]++ > 0) {
    log_header().reentered[function].store(true, std::memory_order_relaxed);
  }
  return function;
}

void unfold_unwatch(const int* function) { --self.open_counts[*function]; }

int unfold_depth() { return this_thread().depth; }

void unfold_caught(int depth) { return_to(depth, Event::caught, current_exception()); }

int unfold_landed(int jumped, const volatile int* depth) {
  if (jumped != 0) return_to(*depth, Event::jump);
  return jumped;
}
