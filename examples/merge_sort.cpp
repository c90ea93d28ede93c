// Merge sort: each call sorts its own part of one array, from low to high.
//   unfold tree merge_sort.cpp --state -o merge_sort.svg
//   unfold steps merge_sort.cpp -o merge_sort.html
#include <iostream>

const int size = 6;

void merge(int a[], int low, int middle, int high) {
  int merged[size];
  int left = low, right = middle + 1;
  for (int i = low; i <= high; ++i) {
    const bool from_left =
        right > high || (left <= middle && a[left] <= a[right]);
    merged[i] = from_left ? a[left++] : a[right++];
  }
  for (int i = low; i <= high; ++i) a[i] = merged[i];
}

void merge_sort(int a[], int low, int high) {
  if (low >= high) return;
  const int middle = (low + high) / 2;
  merge_sort(a, low, middle);
  merge_sort(a, middle + 1, high);
  merge(a, low, middle, high);
}

int main() {
  int a[size] = {5, 2, 6, 1, 4, 3};
  merge_sort(a, 0, size - 1);
  for (const int item : a) std::cout << item << ' ';
  std::cout << '\n';
}
