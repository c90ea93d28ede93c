package unfold.recorder;

import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** A method, a constructor, or a lambda that a variable holds. Other lambdas are part of these. */
final class Routine {
  final TreePath path;
  final String name;
  final TypeElement owner;
  /** The method, or the variable that holds the lambda. */
  final Element element;

  /** Its calls, object creations and method references, and what it turns into text. */
  final List<TreePath> calls = new ArrayList<>();
  /** The fields that it uses, of its own object or of a class, and the locals that it captures. */
  final Set<VariableElement> uses = new LinkedHashSet<>();
  final Set<Element> assigns = new HashSet<>();
  final Set<Element> declares = new HashSet<>();
  boolean usesThis;
  boolean loops;

  Routine(TreePath path, TypeElement owner, Element element) {
    this.path = path;
    this.owner = owner;
    this.element = element;
    name = (isConstructor() ? owner : element).getSimpleName().toString();
  }

  String fullName() {
    return owner.getSimpleName() + "." + name;
  }

  boolean isAmong(List<String> names) {
    return names.contains(name) || names.contains(fullName());
  }

  boolean prints() {
    return uses.stream().anyMatch(variable -> variable.getSimpleName().contentEquals("out"));
  }

  boolean isLambda() {
    return path.getLeaf() instanceof LambdaExpressionTree;
  }

  boolean isConstructor() {
    return element.getKind() == ElementKind.CONSTRUCTOR;
  }

  boolean hasThis() {
    return isLambda() ? usesThis : !element.getModifiers().contains(Modifier.STATIC);
  }

  Tree body() {
    return isLambda()
        ? ((LambdaExpressionTree) path.getLeaf()).getBody()
        : ((MethodTree) path.getLeaf()).getBody();
  }

  List<String> parameters() {
    List<String> names = new ArrayList<>();
    for (VariableTree parameter :
        isLambda()
            ? ((LambdaExpressionTree) path.getLeaf()).getParameters()
            : ((MethodTree) path.getLeaf()).getParameters()) {
      names.add(parameter.getName().toString());
    }
    names.removeAll(List.of(""));
    return names;
  }
}
