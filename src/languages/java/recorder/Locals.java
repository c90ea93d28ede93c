package unfold.recorder;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The locals that are in scope at some place, and which of them surely have a value. */
final class Locals {
  private final Map<String, Boolean> areSet = new LinkedHashMap<>();

  Locals copy() {
    Locals copy = new Locals();
    copy.areSet.putAll(areSet);
    return copy;
  }

  Locals with(String name) {
    Locals more = copy();
    more.areSet.put(name, true);
    return more;
  }

  /** Moves on past a statement. */
  void pass(Tree statement) {
    areSet.replaceAll((name, isSet) -> isSet || sets(statement, name));
    if (statement instanceof VariableTree) {
      VariableTree variable = (VariableTree) statement;
      areSet.put(variable.getName().toString(), variable.getInitializer() != null);
    }
  }

  /** Those that are set, but not those that the code changes on its way, as f(i++) does. */
  List<String> steadyIn(Tree code) {
    List<String> names = new ArrayList<>(areSet.keySet());
    names.removeIf(name -> name.isEmpty() || !areSet.get(name));
    Tree top = code instanceof ExpressionStatementTree
        ? ((ExpressionStatementTree) code).getExpression() : null;
    new TreeScanner<Void, Void>() {
      @Override
      public Void scan(Tree tree, Void unused) {
        if (tree != top && Survey.assignedBy(tree) != null) {
          names.remove(Survey.assignedBy(tree).toString());
        }
        return super.scan(tree, unused);
      }
    }.scan(code, null);
    return names;
  }

  /** A part of Java's rule of definite assignment: it says yes only where the compiler would. */
  private static boolean sets(Tree statement, String name) {
    switch (statement == null ? Tree.Kind.EMPTY_STATEMENT : statement.getKind()) {
      case EXPRESSION_STATEMENT:
        Tree expression = ((ExpressionStatementTree) statement).getExpression();
        return expression instanceof AssignmentTree
            && Survey.assignedBy(expression).toString().equals(name);
      case BLOCK:
        return ((BlockTree) statement).getStatements().stream().anyMatch(each -> sets(each, name));
      case FOR_LOOP:
        return ((ForLoopTree) statement).getInitializer().stream()
            .anyMatch(each -> sets(each, name));
      case IF:
        IfTree choice = (IfTree) statement;
        return sets(choice.getThenStatement(), name) && sets(choice.getElseStatement(), name);
      case RETURN:
      case THROW:
        return true;
      default:
        return false;
    }
  }
}
