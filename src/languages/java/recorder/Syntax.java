package unfold.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.function.Predicate;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.TypeMirror;

/** Answers questions about the code of a routine. */
final class Syntax {
  private final Routine routine;
  private final Survey survey;

  Syntax(Routine routine, Survey survey) {
    this.routine = routine;
    this.survey = survey;
  }

  /** Whether it is an entry of a table that the routine fills, and that outlives the call. */
  boolean recalls(ExpressionTree expression) {
    String table = tableOf(expression, "get");
    boolean isOwn = !routine.parameters().contains(table)
        && routine.declares.stream().anyMatch(local -> local.toString().equals(table));
    return !table.isEmpty() && !isOwn && holds(routine.body(), tree ->
        table.equals(tableOf(tree, "put")) && tree instanceof MethodInvocationTree
            || table.equals(tableOf(Survey.assignedBy(tree), "")));
  }

  /** What stands before the brackets of an array's entry, or before a call of the method. */
  private static String tableOf(Tree entry, String method) {
    if (entry instanceof ArrayAccessTree) {
      return entry.toString().substring(0, entry.toString().indexOf('['));
    }
    Tree table = entry instanceof MethodInvocationTree ? CallGraph.receiverOf(entry) : null;
    return table != null && entry.toString().startsWith(table + "." + method + "(")
        ? table.toString() : "";
  }

  /** Whether it is surely no constant. */
  boolean varies(Tree expression) {
    return holds(expression, tree -> {
      Element element = tree instanceof IdentifierTree
          ? survey.trees.getElement(new TreePath(routine.path, tree)) : null;
      return tree instanceof MethodInvocationTree || element instanceof VariableElement
          && ((VariableElement) element).getConstantValue() == null;
    });
  }

  static boolean holds(Tree whole, Predicate<Tree> test) {
    boolean[] found = {false};
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        found[0] |= tree != null && test.test(tree);
        return super.scan(tree, unused);
      }
    }.scan(whole, null);
    return found[0];
  }

  TypeMirror resultType() {
    if (!routine.isLambda()) {
      return ((ExecutableElement) routine.element).getReturnType();
    }
    DeclaredType type = (DeclaredType) survey.trees.getTypeMirror(routine.path);
    for (Element member : survey.elements.getAllMembers((TypeElement) type.asElement())) {
      if (member.getModifiers().contains(Modifier.ABSTRACT)
          && !member.getSimpleName().contentEquals("equals")) {
        return ((ExecutableType) survey.types.asMemberOf(type, member)).getReturnType();
      }
    }
    throw new IllegalStateException(type + " has no abstract method");
  }
}
