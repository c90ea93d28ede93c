#include "unfold/views/text/box_tree.hpp"

#include <unordered_map>

#include "unfold/views/text/trace.hpp"

namespace unfold {
namespace {

struct Strokes {
  std::string_view branch;
  std::string_view last_branch;
  std::string_view trunk;
};

/// A first pass, since a branch is drawn before it is known whether another follows.
class ChildCounter : public Sink {
 public:
  explicit ChildCounter(const Window& window) : window_(window) {}

  Answer enter(const Call& call, const Position& at) override {
    ++*open_.back();
    if (!window_.shows_alike(call, at)) {
      open_.push_back(&in_order_.emplace_back());
      return Answer::open;
    }
    const auto [entry, is_new] = by_id_.try_emplace(call.id);
    if (is_new) open_.push_back(&entry->second);
    return is_new ? Answer::open : Answer::skip;
  }
  void leave(const Call& /*call*/, const Position& /*at*/) override { open_.pop_back(); }
  void fold(const Call& /*call*/, const Position& /*at*/) override { ++*open_.back(); }
  void leaf(const Leaf& leaf, const Position& /*at*/) override {
    if (!leaf.is_blank()) ++*open_.back();
  }

  /// To be asked once for each call that is opened, in order.
  int children_of(const Call& call, const Position& at) {
    return window_.shows_alike(call, at) ? by_id_[call.id] : in_order_[asked_++];
  }

 private:
  const Window& window_;
  int roots_ = 0;
  std::vector<int*> open_ = {&roots_};
  std::unordered_map<std::uint32_t, int> by_id_;
  std::deque<int> in_order_;
  std::size_t asked_ = 0;
};

class BoxTree : public Sink {
 public:
  BoxTree(const Run& run, ChildCounter& counter, Strokes strokes, Writer& out)
      : run_(run), counter_(counter), strokes_(strokes), out_(out) {}

  Answer enter(const Call& call, const Position& at) override {
    write_call(call);
    out_ << Ink::plain << '\n';
    const std::size_t length = margin_.size();
    if (!open_.empty() && at.depth < deepest_indent) {
      margin_ += open_.back().children_to_come > 0 ? strokes_.trunk : "    ";
    }
    open_.push_back({counter_.children_of(call, at), length});
    return Answer::open;
  }

  void leave(const Call& /*call*/, const Position& /*at*/) override {
    margin_.resize(open_.back().margin_length);
    open_.pop_back();
  }

  void fold(const Call& call, const Position& at) override {
    write_call(call);
    out_ << Ink::muted << " [" << contents(run_, call, at.moves) << ']' << Ink::plain << '\n';
  }

  void leaf(const Leaf& leaf, const Position& at) override {
    if (leaf.is_blank()) return;
    write_branch();
    out_ << Ink::move << leaf.caption(at.moves + 1) << Ink::plain << '\n';
  }

 private:
  struct OpenCall {
    int children_to_come;
    std::size_t margin_length;
  };

  void write_branch() {
    if (open_.empty()) return;
    out_ << margin_
         << (--open_.back().children_to_come > 0 ? strokes_.branch : strokes_.last_branch);
    if (open_.size() > deepest_indent) out_ << '[' << open_.size() << "] ";
  }

  void write_call(const Call& call) {
    write_branch();
    out_ << (call.is_base() ? Ink::muted : Ink::plain) << call.text;
    if (const std::string text = ending(call); !text.empty()) out_ << ' ' << text;
  }

  const Run& run_;
  ChildCounter& counter_;
  Strokes strokes_;
  Writer& out_;
  std::vector<OpenCall> open_;
  std::string margin_;
};

}  // namespace

void write_box_tree(const Run& run, const Window& window, bool ascii, Writer& out) {
  if (const std::string caption = run.domain->caption(); !caption.empty()) out << caption << '\n';
  ChildCounter counter(window);
  play(*run.source, window, counter);
  BoxTree tree(run, counter,
               ascii ? Strokes{"|-- ", "`-- ", "|   "} : Strokes{"├── ", "└── ", "│   "}, out);
  play(*run.source, window, tree);
}

}  // namespace unfold
