// The Tower of Hanoi.
//   unfold steps Hanoi.java -o hanoi.html
public class Hanoi {
  static void hanoi(int n, char source, char spare, char target) {
    if (n >= 1) {
      hanoi(n - 1, source, target, spare);
      System.out.println("Move disk " + n + " from " + source + " to " + target);
      hanoi(n - 1, spare, source, target);
    }
  }

  public static void main(String[] args) {
    hanoi(args.length > 0 ? Integer.parseInt(args[0]) : 3, 'A', 'B', 'C');
  }
}
