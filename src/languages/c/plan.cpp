#include "unfold/languages/c/plan.hpp"

#include <array>

#include <fmt/format.h>

#include "unfold/core/words.hpp"

namespace unfold::capture {
namespace {

constexpr std::array<std::pair<std::string_view, std::vector<std::string> Plan::*>, 3> lists = {
    {{"defined", &Plan::defined}, {"matched", &Plan::matched}, {"note", &Plan::notes}}};

int number(std::string_view digits) { return std::stoi(std::string(digits)); }

}  // namespace

std::string plan_text(const Plan& plan) {
  std::string text = plan.has_status ? "" : "no-status\n";
  for (const auto& [name, parameters, role, line, cycle, sight, is_template, numbers] :
       plan.functions) {
    text += fmt::format("function\t{}\t{}\t{}\t{}\t{}\t{:d}\t{}", name, static_cast<int>(role),
                        line, cycle, static_cast<int>(sight), is_template, numbers);
    for (const std::string& parameter : parameters) text.append("\t").append(parameter);
    text += '\n';
  }
  for (const auto& [line, recalls, expression] : plan.exits) {
    text += fmt::format("exit\t{}\t{:d}\t{}\n", line, recalls, expression);
  }
  for (const auto& [file, code] : plan.headers) {
    text += fmt::format("header\t{}\n", file);
    for (const std::string_view line : split(code, '\n')) text += fmt::format("text\t{}\n", line);
  }
  for (const auto& [kind, list] : lists) {
    for (const std::string& entry : plan.*list) text += fmt::format("{}\t{}\n", kind, entry);
  }
  return text;
}

Plan read_plan(std::string_view text) {
  Plan plan;
  for (const std::string_view line : split(text, '\n')) {
    const std::vector<std::string_view> fields = split(line, '\t');
    if (fields[0] == "no-status") plan.has_status = false;
    if (fields[0] == "function" && fields.size() >= 8) {
      plan.functions.push_back({std::string(fields.at(1)),
                                {fields.begin() + 8, fields.end()},
                                static_cast<Probed::Role>(number(fields[2])),
                                number(fields[3]),
                                number(fields[4]),
                                static_cast<Probed::Sight>(number(fields[5])),
                                fields[6] == "1",
                                number(fields[7])});
    }
    if (fields[0] == "exit") {
      plan.exits.push_back({number(fields.at(1)), fields.at(2) == "1", std::string(fields.at(3))});
    }
    if (fields[0] == "header") plan.headers.push_back({std::string(fields.at(1))});
    if (line.starts_with("text\t") && !plan.headers.empty()) {
      plan.headers.back().text.append(line.substr(sizeof "text")) += '\n';
    }
    for (const auto& [kind, list] : lists) {
      if (fields[0] == kind) (plan.*list).emplace_back(fields.at(1));
    }
  }
  return plan;
}

}  // namespace unfold::capture
