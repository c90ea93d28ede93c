#include "unfold/hanoi/runnable.hpp"

#include <algorithm>

#include "unfold/hanoi/move_format.hpp"

namespace unfold {
namespace {

std::string with_doubled(std::string_view text, std::string_view signs) {
  std::string doubled;
  for (const char sign : text) doubled.append(!signs.contains(sign) ? 1 : 2, sign);
  return doubled;
}

/// The expression that the printing function has for a placeholder.
std::string printed_value(const Puzzle& puzzle, Placeholder placeholder, Scribe& scribe) {
  if (placeholder == Placeholder::step) return scribe.spelled("step");
  if (placeholder == Placeholder::disk) {
    return puzzle.conventions.largest_is_one ? fmt::format("{} - disk", puzzle.disks + 1) : "disk";
  }
  const std::string peg = placeholder == Placeholder::from ? "from" : "to";
  return scribe.spelled(scribe.numbers_pegs() ? "names[" + peg + "]" : peg);
}

std::string print_statement(const Puzzle& puzzle, Scribe& scribe) {
  const Notation notation = puzzle.conventions.notation;
  std::string format;
  std::string values;
  for (const auto& [literal, placeholder] : parse_move_format(puzzle.conventions.move_format)) {
    format += with_doubled(literal, notation == Notation::python ? "{}" : "%");
    if (placeholder == Placeholder::none) break;
    const std::string value = printed_value(puzzle, placeholder, scribe);
    const bool is_peg = placeholder == Placeholder::from || placeholder == Placeholder::to;
    if (notation == Notation::python) {
      format += '{' + value + '}';
    } else {
      format += !is_peg ? "%d" : scribe.numbers_pegs() ? "%s" : "%c";
      values += ", " + value;
    }
  }
  std::string literal = string_literal(format);
  if (notation == Notation::python) return "print(f" + literal + ')';
  literal.insert(literal.size() - 1, "\\n");
  return fmt::format("{}printf({}{})", notation == Notation::java ? "System.out." : "", literal,
                     values);
}

void write_mover(const Puzzle& puzzle, Scribe& scribe) {
  const Conventions& conventions = puzzle.conventions;
  const bool is_python = conventions.notation == Notation::python;
  const bool counts = std::ranges::contains(parse_move_format(conventions.move_format),
                                            Placeholder::step, &FormatPart::placeholder);
  if (scribe.numbers_pegs()) {
    std::vector<std::string> names(conventions.pegs.size());
    std::ranges::transform(conventions.pegs, names.begin(), string_literal);
    scribe.table(conventions.notation == Notation::c ? "const char*" : "String", "names", names);
  }
  if (counts) scribe.statement(is_python ? "step = 0" : "static int step = 0");
  scribe.gap();
  scribe.function(mover_name(conventions), {"disk", "from", "to"});
  if (counts && is_python) scribe.statement("global step");
  if (counts) scribe.statement("step += 1");
  scribe.statement(print_statement(puzzle, scribe));
  scribe.close();
}

void write_other(Notation notation, Scribe& scribe) {
  const std::string from = scribe.spelled("from");
  const std::string to = scribe.spelled("to");
  const std::string_view type = scribe.type_name(Scribe::Type::peg);
  if (notation == Notation::python) {
    scribe.function("other", {"from", "to"});
    scribe.statement(fmt::format("return ({{{}, {}, {}}} - {{{}, {}}}).pop()", scribe.peg(0),
                                 scribe.peg(1), scribe.peg(2), from, to));
  } else {
    scribe.open(fmt::format("static {0} {1}({0} {2}, {0} {3}) {{", type, scribe.spelled("other"),
                            from, to));
    scribe.statement(fmt::format("return ({}) ({} + {} + {} - {} - {})", type, scribe.peg(0),
                                 scribe.peg(1), scribe.peg(2), from, to));
  }
  scribe.close();
}

}  // namespace

std::string_view mover_name(const Conventions& conventions) {
  return conventions.name == "move" && conventions.wants_program() ? "move_disk" : "move";
}

void begin_program(const Puzzle& puzzle, bool with_other, Scribe& scribe) {
  const Notation notation = puzzle.conventions.notation;
  if (notation == Notation::java) scribe.open("class Hanoi {");
  if (notation == Notation::c) {
    scribe.line("#include <stdio.h>");
    scribe.gap();
  }
  write_mover(puzzle, scribe);
  scribe.gap();
  if (with_other) write_other(notation, scribe);
  scribe.gap();
}

void end_program(const Conventions& conventions, std::string_view first_call, Scribe& scribe) {
  scribe.gap();
  if (conventions.notation == Notation::python) {
    if (!first_call.empty()) scribe.statement(first_call);
    return;
  }
  const bool is_java = conventions.notation == Notation::java;
  scribe.open(is_java ? "public static void main(String[] args) {" : "int main(void) {");
  if (!first_call.empty()) scribe.statement(first_call);
  scribe.close();
  if (is_java) scribe.close();
}

}  // namespace unfold
