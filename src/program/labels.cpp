#include "unfold/program/labels.hpp"

#include "unfold/core/packing.hpp"

namespace unfold {

void Labels::write(Catalog& catalog) const {
  for (std::uint32_t id = 0; id < catalog.call_count(); ++id) {
    Call& call = catalog.call(id);
    call.text = catalog.keep(spelled_call(call.function->name, arguments_of(call), dialect_));
    if (call.exit->value.empty()) continue;
    call.result = catalog.keep(spelled(unpacked(call.exit->value), dialect_));
  }
}

}  // namespace unfold
