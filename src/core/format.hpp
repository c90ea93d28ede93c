#pragma once

#include <optional>
#include <string_view>

namespace unfold {

enum class Format { text, markdown, latex, csv, json, jsonl, dot, svg, pdf, png, gif, html };

std::string_view name_of(Format format);

/// The format with this name or file extension, in any letter case: `markdown`, `md`, `TEX`.
std::optional<Format> format_named(std::string_view name);

}  // namespace unfold
