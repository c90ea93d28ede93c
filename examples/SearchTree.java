// A binary search tree, whose nodes are objects.
//   unfold steps SearchTree.java --function insert -o insert.html
public class SearchTree {
  static class Node {
    int key;
    Node left;
    Node right;

    Node(int key) {
      this.key = key;
    }
  }

  static Node insert(Node node, int key) {
    if (node == null) {
      return new Node(key);
    }
    if (key < node.key) {
      node.left = insert(node.left, key);
    } else {
      node.right = insert(node.right, key);
    }
    return node;
  }

  static int height(Node node) {
    return node == null ? 0 : 1 + Math.max(height(node.left), height(node.right));
  }

  public static void main(String[] args) {
    Node root = null;
    for (int key : new int[] {50, 30, 70, 40}) {
      root = insert(root, key);
    }
    System.out.println(height(root));
  }
}
