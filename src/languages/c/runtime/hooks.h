/* What the instrumented program calls. It follows unfold/probe.h in front of the user's code, so it
 * is C89 and C++98, includes nothing, and has no name that does not start with "unfold". */
#ifndef UNFOLD_HOOKS_H
#define UNFOLD_HOOKS_H
#pragma GCC system_header

#ifdef __cplusplus
extern "C" {
#endif
/* More hints about a variable, after those in the probe. */
enum {
  unfold_walks = 8,      /* it is moved along an array, perhaps to just past the end */
  unfold_bounds_it = 16, /* it is compared with another pointer, so may be the end of that array */
  unfold_by_reference = 32,
  unfold_read_only = 64,
  unfold_shared = 128,     /* it is a field or a capture, and is listed with the globals */
  unfold_no_variable = 256 /* it is shown only among the call's arguments */
};

/* The `detail` of a C struct is its name's entry, its fields, and an entry with no name. */
struct unfold_field {
  const char* name;
  const struct unfold_type* type;
  __SIZE_TYPE__ first_bit;
  int bits; /* 0 unless it is a bit-field */
  int hints;
};
void unfold_put_struct(const void* object, const struct unfold_type* type);
/* The `detail` is as in "0=RED,1=GREEN,", and the `element` is the underlying type. */
void unfold_put_enumerator(const void* object, const struct unfold_type* type);

/* The instrumenter defines these at the end of the program. */
extern const struct unfold_type unfold_types[];
extern const int unfold_records_locals;

/* A call: `unfold_begin`, `unfold_variable` for each of its variables, then `unfold_enter`. */
void unfold_begin(void);
void unfold_variable(const char* name, const volatile void* address, const struct unfold_type* type,
                     int hints);
/* Returns the call's depth, which `unfold_leave` takes. */
int unfold_enter(int function);
/* A place in a function is an offset in the program's text. This local is in scope between two. */
void unfold_local(const char* name, const volatile void* address, const struct unfold_type* type,
                  int hints, unsigned from, unsigned to);
/* For a size that only the run knows: the last variable is really an array of what it was said to
 * be, of this many bytes, or else a pointer to it. */
void unfold_reshape(char kind, __SIZE_TYPE__ size);
void unfold_global(int function, const char* name, const volatile void* address,
                   const struct unfold_type* type, int hints);
/* For a static that its function declares before it does anything, and so was not known on entry.
 */
void unfold_global_at_entry(int function, const char* name, const volatile void* address,
                            const struct unfold_type* type, int hints);
void unfold_derived(const char* mangled_name, const struct unfold_type* type);

/* The statement that is about to run. `place` is 0 outside the traced functions. */
enum { unfold_prints = 1, unfold_steps = 2 };
void unfold_at(int line, unsigned place, int what);
/* The call whose argument this is stands on a later line than its statement. */
void unfold_call_at(int line);
/* Says which of the plan's exits the innermost call is about to take. */
void unfold_take_exit(int exit, unsigned place);
void unfold_result(const volatile void* address, const struct unfold_type* type);
void unfold_no_result(void);
/* A function that lacks its `return` often works by luck, passing on the last result. */
void* unfold_missing_result(void);
void unfold_leave(const int* depth);
/* For a constexpr function, which can have no variable that leaves it. */
void unfold_leave_innermost(void);

/* A function that is not traced, but prints or has objects that a traced one may be given. */
struct unfold_scope {
  unsigned objects;
  int line;
};
struct unfold_scope unfold_open_scope(void);
void unfold_close_scope(const struct unfold_scope* scope);
/* An object on the stack, which lives until its function ends. */
void unfold_alive(const volatile void* address, __SIZE_TYPE__ size, int is_unset);
/* An array inside a struct. */
void unfold_member_array(const volatile void* address, __SIZE_TYPE__ size);

/* A function that is not traced, but watched in case it recurses by way of a library. */
int unfold_watch(int function);
void unfold_unwatch(const int* function);

/* An exception or a longjmp has arrived in a function that began at `depth`. */
int unfold_depth(void);
void unfold_caught(int depth);
int unfold_landed(int jumped, const volatile int* depth);
#ifdef __cplusplus
}

namespace unfold_probe {

/* `type` is given if the templates would know less of it than the instrumenter does. */
template <class T>
void field(const char* name, const T& value, int hints, const unfold_type* type = &Type<T>::type) {
  unfold_put_field(name, (const void*)__builtin_addressof(value), type, hints);
}

template <class T>
void base(const T* object, Rank<2>, typename T::unfold_shown* = 0) {
  object->unfold_fields(0);
}
template <class T>
void base(const T* items, Rank<1>, typename T::iterator* = 0) {
  unfold_probe::field("items", *items, 0);
}
inline void base(const void*, Rank<0>) {}

template <class T>
void constant(const T& value) {
  unfold_variable("", __builtin_addressof(value), &Type<T>::type, unfold_no_variable);
}

template <class T>
void result(const T& value, bool leaves) {
  unfold_result((const void*)__builtin_addressof(value), &Type<T>::type);
  if (leaves) unfold_leave_innermost();
}

/* The end of a function whose result, in a template, may turn out to be void. */
template <class T>
struct Missing {
  static void result() { unfold_missing_result(); }
};
template <>
struct Missing<void> {
  static void result() { unfold_no_result(); }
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
T pass_scalar(T value, const unfold_type* type = &Type<T>::type) {
  unfold_result(&value, type);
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
  unfold_variable("", (const void*)__builtin_addressof(first), &Type<First>::type,
                  unfold_no_variable);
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
#endif
