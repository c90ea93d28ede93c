// The verdict on one run of a student's program.
#pragma once

#include "unfold/app/grade/marking.hpp"
#include "unfold/app/with/comparison.hpp"

namespace unfold::app {

/// For a program that crashed, or was stopped.
CaseResult judge_failure(const Captured& captured);

/// Also gives the moves' wordings, if it learnt them.
CaseResult judge_moves(const Captured& captured, const Assignment& assignment, bool with_pegs,
                       std::vector<std::string>& patterns);

/// White space counts only where it parts two words or numbers.
CaseResult judge_output(const Captured& captured, std::string_view model_output);

/// The first line of a message, or of a compiler's the first that names an error; printable.
std::string gist_of(std::string_view message);
/// Its first lines, each printable.
std::string printable_lines(std::string_view text);

std::string as_account(const std::function<void(Document&)>& write);
/// Says which of the student's calls printed it, and notes the line of code.
void add_own_stack(const Printout& printout, std::size_t piece, CaseResult& result,
                   Document& document);

}  // namespace unfold::app
