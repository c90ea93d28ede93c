// Quicksort, which sorts one array in place.
//   unfold tree QuickSort.java --state -o quicksort.svg
import java.util.Arrays;

public class QuickSort {
  static void sort(int[] a, int low, int high) {
    if (low >= high) {
      return;
    }
    int pivot = partition(a, low, high);
    sort(a, low, pivot - 1);
    sort(a, pivot + 1, high);
  }

  static int partition(int[] a, int low, int high) {
    int next = low;
    for (int i = low; i <= high; i++) {
      if (a[i] <= a[high]) {
        int moved = a[i];
        a[i] = a[next];
        a[next++] = moved;
      }
    }
    return next - 1;
  }

  public static void main(String[] args) {
    int[] a = {5, 2, 7, 1, 6, 4};
    sort(a, 0, a.length - 1);
    System.out.println(Arrays.toString(a));
  }
}
