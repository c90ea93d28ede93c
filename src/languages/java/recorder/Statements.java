package unfold.recorder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.LabeledStatementTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.SwitchTree;
import com.sun.source.tree.SynchronizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.List;

/** Makes each statement of a routine report that it is about to run. */
final class Statements extends TreeScanner<Void, Locals> {
  private final Rewriter rewriter;

  Statements(Rewriter rewriter) {
    this.rewriter = rewriter;
  }

  /** Moves the locals on to the end of the list. */
  void rewriteAll(List<? extends StatementTree> statements, Locals locals) {
    for (int first = 0, end = 0; first < statements.size(); first = end) {
      // The variables of `int a = 1, b = 2;` are separate trees that start at one place.
      int start = rewriter.start(statements.get(first));
      while (end < statements.size() && rewriter.start(statements.get(end)) == start) {
        end++;
      }
      rewrite(statements.get(end - 1), locals);
      statements.subList(first, end).forEach(locals::pass);
    }
  }

  private void rewrite(StatementTree statement, Locals locals) {
    StatementTree inner = statement;
    while (inner instanceof LabeledStatementTree) {
      inner = ((LabeledStatementTree) inner).getStatement();
    }
    if (!(inner instanceof BlockTree || inner instanceof DoWhileLoopTree)) {
      boolean isStep = !(inner instanceof TryTree || rewriter.syntax.varies(conditionOf(inner)));
      rewriter.before(statement, rewriter.report(inner, headOf(inner), isStep, locals) + "; ");
    }
    inner.accept(this, locals);
  }

  private static ExpressionTree conditionOf(Tree loop) {
    if (loop instanceof WhileLoopTree) {
      return ((WhileLoopTree) loop).getCondition();
    }
    return loop instanceof ForLoopTree ? ((ForLoopTree) loop).getCondition() : null;
  }

  /** The part that runs before any statement inside it does. */
  private static Tree headOf(Tree statement) {
    switch (statement.getKind()) {
      case IF:
        return ((IfTree) statement).getCondition();
      case SWITCH:
        return ((SwitchTree) statement).getExpression();
      case SYNCHRONIZED:
        return ((SynchronizedTree) statement).getExpression();
      case ENHANCED_FOR_LOOP:
        return ((EnhancedForLoopTree) statement).getExpression();
      case WHILE_LOOP:
        return conditionOf(statement);
      default:
        return statement;
    }
  }

  /** A statement inside another gets braces. Expressions and classes are not entered. */
  @Override
  public Void scan(Tree tree, Locals locals) {
    if (tree instanceof BlockTree || tree instanceof CaseTree || tree instanceof CatchTree) {
      tree.accept(this, locals);
    } else if (tree instanceof StatementTree && !(tree instanceof VariableTree)) {
      rewriter.before(tree, "{ ");
      rewrite((StatementTree) tree, locals);
      rewriter.after(tree, " }");
    }
    return null;
  }

  @Override
  public Void visitBlock(BlockTree block, Locals locals) {
    rewriteAll(block.getStatements(), locals.copy());
    return null;
  }

  @Override
  public Void visitClass(ClassTree tree, Locals locals) {
    return null;
  }

  @Override
  public Void visitCase(CaseTree tree, Locals locals) {
    if (tree.getStatements() == null) {
      return super.visitCase(tree, locals); // a case with an arrow
    }
    rewriteAll(tree.getStatements(), locals.copy());
    return null;
  }

  @Override
  public Void visitCatch(CatchTree tree, Locals locals) {
    return scan(tree.getBlock(), locals.with(tree.getParameter().getName().toString()));
  }

  @Override
  public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Locals locals) {
    return scan(loop.getStatement(), locals.with(loop.getVariable().getName().toString()));
  }

  @Override
  public Void visitForLoop(ForLoopTree loop, Locals outer) {
    Locals locals = outer.copy();
    loop.getInitializer().forEach(locals::pass);
    test(loop.getCondition(), locals);
    for (StatementTree update : loop.getUpdate()) {
      rewriter.before(update, rewriter.report(update, update, false, locals) + ", ");
    }
    return scan(loop.getStatement(), locals);
  }

  @Override
  public Void visitWhileLoop(WhileLoopTree loop, Locals locals) {
    test(loop.getCondition(), locals);
    return scan(loop.getStatement(), locals);
  }

  @Override
  public Void visitDoWhileLoop(DoWhileLoopTree loop, Locals locals) {
    scan(loop.getStatement(), locals);
    test(loop.getCondition(), locals);
    return null;
  }

  /** A constant condition is left alone, since the compiler reasons from it. */
  private void test(ExpressionTree condition, Locals locals) {
    if (rewriter.syntax.varies(condition)) {
      String report = rewriter.report(condition, condition, true, locals);
      rewriter.before(condition, "(" + report + " && (");
      rewriter.after(condition, "))");
    }
  }

  @Override
  public Void visitReturn(ReturnTree tree, Locals locals) {
    rewriter.rewriteReturn(tree);
    return null;
  }
}
