// A call in each kind of place where the probe marks its line.
#include <cstdio>

int f(int n) { return n <= 0 ? 0 : f(n - 1); }
// clang-format off
int g(int n){return(n?g(n-1):0);}
// clang-format on

int main() {
  if (f(-1))
    return 1;
  else
    f(-2);
  if (int x = f(-3))
    return x;
  else
    std::puts("else");
  if (f(-4) == 0)
    if (f(-5))
      return f(-6);
    else
      std::puts("inner");
  while (f(-7)) {
  }
  while (int x = f(-8)) f(x);
  do f(-9);
  while (f(-10));
  for (int i = f(-11); i < 1 + f(-12); i += 2) f(-13);
  switch (f(-14)) {
    case 0: f(-15); break;
    default: int y = f(-16);
  }
  goto end;
end:
  int z = f(-17), w = g(0);
  return z + w;
}

/* expect:
f(-1) = 0
f(-2) = 0
f(-3) = 0
else
f(-4) = 0
f(-5) = 0
inner
f(-7) = 0
f(-8) = 0
f(-9) = 0
f(-10) = 0
f(-11) = 0
f(-12) = 0
f(-13) = 0
f(-12) = 0 (repeat)
f(-14) = 0
f(-15) = 0
f(-17) = 0
g(0) = 0
*/
