// Every kind of method and statement. Each call that should be traced counts itself.
import java.io.IOException;
import java.math.BigInteger;
import java.util.*;
import java.util.function.*;

public class Forms {
  static int calls;

  static boolean isEven(int n) { calls++; return n == 0 || isOdd(n - 1); }

  static boolean isOdd(int n) { calls++; return n != 0 && isEven(n - 1); }

  static long sum(int... a) { return sum(a, 0); }

  static long sum(int[] a, int from) {
    calls++;
    if (from == a.length) return 0;
    else return a[from] + sum(a, from + 1);
  }

  static <T extends Comparable<? super T>> List<T> sorted(List<T> items) {
    calls++;
    if (items.isEmpty()) return new ArrayList<>();
    T least = Collections.min(items);
    var rest = new ArrayList<>(items);
    rest.remove(least);
    List<T> result = sorted(rest);
    result.add(0, least);
    return result;
  }

  static char letter(int n) { calls++; if (n == 0) return 65; return letter(n - 1); }

  static int[] pair(int n)[] { calls++; return n == 0 ? new int[][] {{1}} : pair(n - 1); }

  static void statements(int n) throws IOException {
    calls++;
    final int fixed;
    int unset, a = 1,
        b = 2;
    if (n == 0) return;
    if (n > 1) fixed = 1; else fixed = 2;
    outer:
    for (int i = 0, j = 3; i < j; i++, j--)
      for (int k : new int[] {1, 2}) {
        if (k == 2) continue outer;
        do a++; while (a < 3);
      }
    switch (n) {
      case 1:
        int inside = 4;
        b += inside;
      default:
        inside = 5;
        ;
    }
    try (Scanner words = new Scanner("x")) {
      if (n == 2) throw new IOException(words.next());
    } catch (IOException error) {
      System.out.printf("%s %d%n", error.getMessage(), fixed + b);
    } finally {
      a = 0;
    }
    class Local { int get() { return fixed; } }
    Runnable inner = () -> { if (fixed > 0) return; };
    inner.run();
    synchronized (Forms.class) { assert new Local().get() > 0; }
    while (true) {
      statements(--n);
      return;
    }
  }

  static int careful(int n) {
    calls++;
    try {
      if (n == 0) throw new IllegalStateException();
      return careful(n - 1);
    } catch (IllegalStateException error) {
      if (n < 2) throw error;
      return -1;
    } finally {
      System.out.println("leaving " + n);
    }
  }

  static Function<Integer, BigInteger> factorial = n -> calls++ < 0 || n == 0
      ? BigInteger.ONE : Forms.factorial.apply(n - 1).multiply(BigInteger.valueOf(n));

  interface Expression { int evaluate(); }

  static class Number implements Expression {
    int value = 2;

    public int evaluate() { calls++; return value; }

    @Override public String toString() { System.out.println("toString was run"); return ""; }

    @Override public int hashCode() { System.out.println("hashCode was run"); return 1; }
  }

  static class Tree implements Expression {
    final Expression left, right;

    Tree(int depth) {
      super();
      calls++;
      left = depth > 0 ? new Tree(depth - 1) : new Number();
      right = new Number();
    }

    @Override
    public int evaluate() { calls++; return left.evaluate() + right.evaluate(); }
  }

  private final Map<String, List<String>> graph = new TreeMap<>();

  class Walker {
    final Set<String> seen = new TreeSet<>();

    void walk(String at, StringBuilder path) {
      calls++;
      if (!seen.add(at)) return;
      path.append(at);
      graph.getOrDefault(at, List.of()).forEach(next -> walk(next, path));
    }
  }

  public static void main(String[] args) throws Exception {
    System.out.println(isEven(3) + " " + sum(1, 2) + sorted(List.of("b", "a")) + letter(1));
    statements(2);
    System.out.println(careful(3) + " " + factorial.apply(25) + pair(1).length + " é");
    System.out.println(new Tree(1).evaluate());
    Forms forms = new Forms();
    forms.graph.put("a", List.of("b", "a"));
    StringBuilder path = new StringBuilder();
    forms.new Walker().walk("a", path);
    int step = args.length + 2;
    IntConsumer[] down = new IntConsumer[1];
    down[0] = n -> { calls++; if (n > 0) down[0].accept(n - step); };
    down[0].accept(4);
    Thread worker = new Thread(() -> System.out.println(isEven(2)));
    worker.start();
    worker.join();
    System.out.println(path + new Scanner(System.in).next());
    System.err.println(calls);
  }
}
