#pragma once

#include <cstring>

#include "unfold/languages/c/runtime/event_log.hpp"

namespace unfold::capture {

/// The records of a log, which the program may have left half written, or scribbled on.
class Records {
 public:
  explicit Records(std::string_view log)
      : header_(*reinterpret_cast<const LogHeader*>(log.data())),
        log_(log.substr(sizeof(LogHeader))) {}

  const LogHeader& header() const { return header_; }

  const Record* first() const { return at(0); }
  const Record* after(const Record& record) const {
    const auto offset = reinterpret_cast<const char*>(&record) - log_.data();
    return at(offset + Record::size_with(record.text_size));
  }

  std::string_view text_of(const Record& record) const {
    std::uint64_t offset = 0;
    if (record.shares_text == 0 || record.text_size != sizeof offset) return record.own_text();
    std::memcpy(&offset, record.own_text().data(), sizeof offset);
    const Record* owner =
        offset < log_.size() && offset % alignof(Record) == 0 ? at(offset) : nullptr;
    return owner == nullptr ? "" : owner->own_text();
  }

 private:
  const Record* at(std::uint64_t offset) const {
    if (offset + sizeof(Record) > log_.size()) return nullptr;
    const auto* record = reinterpret_cast<const Record*>(&log_[offset]);
    const bool fits = offset + Record::size_with(record->text_size) <= log_.size();
    return fits && record->event != Event::none ? record : nullptr;
  }

  const LogHeader& header_;
  std::string_view log_;
};

}  // namespace unfold::capture
