/* What the instrumented program calls. It follows unfold/probe.h in front of the user's code, so it
 * is C89 and C++98, includes nothing, and has no name that does not start with "unfold". */
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
/* A call: `unfold_clear_values`, then each argument and `unfold_end_value`, then `unfold_enter`. */
void unfold_clear_values(void);
void unfold_end_value(void);
/* Returns the call's depth, which `unfold_leave` takes. */
int unfold_enter(int function);
/* The value that was just put is the innermost call's result. */
void unfold_result(void);
void unfold_leave(const int* depth);
/* For a constexpr function, which can have no variable that leaves it. */
void unfold_leave_innermost(void);
/* The next call is made on this line. */
void unfold_at(int line);

/* A function that lacks its `return` often works by luck, passing on the last result. */
void unfold_keep_result(const void* result, __SIZE_TYPE__ size);
void* unfold_missing_result(void);

/* A function that is not traced, but watched in case it recurses by way of a library. */
int unfold_watch(int function);
void unfold_unwatch(const int* function);

/* An exception or a longjmp has arrived in a function that began at `depth`. */
int unfold_depth(void);
void unfold_caught(int depth);
int unfold_landed(int jumped, const volatile int* depth);

/* Calls `put`, and shows a placeholder if that meets a bad address. */
void unfold_put_guarded(void (*put)(const void*), const void* value);
void unfold_put_guarded_string(const char* letters);
/* `names` is as in "0=RED,1=GREEN,". */
void unfold_put_enumerator(long long number, const char* names);
#ifdef __cplusplus
}

namespace unfold_probe {

template <class T>
void put_erased(const void* value) {
  unfold_probe::put(*(const T*)value);
}

template <class T>
void guarded(const T& value) {
  unfold_put_guarded(&put_erased<T>, (const void*)__builtin_addressof(value));
}

template <class T>
void result(const T& value, bool leaves) {
  unfold_clear_values();
  unfold_probe::guarded(value);
  unfold_result();
  if (leaves) unfold_leave_innermost();
}

/* The end of a function whose result, in a template, may turn out to be void. */
template <class T>
struct Missing {
  static void result() { unfold_missing_result(); }
};
template <>
struct Missing<void> {
  static void result() {}
};

#if __cplusplus >= 201103L
#define UNFOLD_CONSTEXPR constexpr
#define UNFOLD_AT_RUN_TIME(...) (__builtin_is_constant_evaluated() ? 0 : (__VA_ARGS__, 0))
#define UNFOLD_FORWARD(T, value) static_cast<T&&>(value)
#else
#define UNFOLD_CONSTEXPR
#define UNFOLD_AT_RUN_TIME(...) (__VA_ARGS__, 0)
#define UNFOLD_FORWARD(T, value) value
#endif

/* Each of these records a result on its way out. This is for any whose moves cannot be seen. */
template <class T>
UNFOLD_CONSTEXPR T pass(T value, bool leaves) {
  return UNFOLD_AT_RUN_TIME(unfold_probe::result(value, leaves)), UNFOLD_FORWARD(T, value);
}

template <class T>
T pass_scalar(T value) {
  unfold_keep_result(&value, sizeof value);
  unfold_probe::result(value, false);
  return value;
}

template <class T>
T pass_enumerator(T value, const char* names) {
  unfold_keep_result(&value, sizeof value);
  unfold_clear_values();
  unfold_put_enumerator((long long)value, names);
  unfold_result();
  return value;
}

#if __cplusplus >= 201103L
/* For a result of deduced type. If that is void, the built-in comma is used in place of this. */
struct Tap {
  bool leaves;
};
template <class T>
constexpr T operator,(Tap tap, T&& value) {
  return UNFOLD_AT_RUN_TIME(unfold_probe::result(value, tap.leaves)), UNFOLD_FORWARD(T, value);
}

/* For a result that must be neither copied nor moved: `compute` builds it in its final place. */
template <class Compute>
auto make(const Compute& compute, Rank<1>)
    -> decltype(static_cast<void (*)(decltype(compute()))>(0), compute()) {
  decltype(compute()) value = compute();
  unfold_probe::result(value, false);
  return value;
}
template <class Compute>
void make(const Compute& compute, Rank<0>) {
  compute();
}

inline void pack() {}
template <class First, class... Rest>
void pack(const First& first, const Rest&... rest) {
  unfold_probe::guarded(first);
  unfold_end_value();
  unfold_probe::pack(rest...);
}
#endif

#undef UNFOLD_CONSTEXPR
#undef UNFOLD_AT_RUN_TIME
#undef UNFOLD_FORWARD

}  // namespace unfold_probe

/* Tells the instrumenter which standard the compiler is following. */
enum { unfold_standard = __cplusplus };
#elif defined(__STDC_VERSION__)
enum { unfold_standard = __STDC_VERSION__ };
#endif
