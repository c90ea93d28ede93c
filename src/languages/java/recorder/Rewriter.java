package unfold.recorder;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * Puts the probes into one routine. {@code int f(int n) { return n * f(n - 1); }} becomes
 *
 * <pre>
 * int f(int n) { Call $0 = new Call(0, null, new Object[] {n}); try {
 *   $0.at(0, null); { int $0r = n * f(n - 1); $0.result(1, $0r); return $0r; }
 * } catch (Throwable $0e) { $0.threw($0e); throw $0e; } finally { $0.leave(); } }
 * </pre>
 */
final class Rewriter {
  final Syntax syntax;
  private final Routine routine;
  private final Probe probe;
  private final Survey survey;
  private final Source source;
  private final Recorder recorder;
  private final Set<Tree> tracedCalls;
  private final CompilationUnitTree unit;
  private final String call;
  private final TypeMirror resultType;

  Rewriter(Routine routine, Probe probe, Survey survey, Source source, Recorder recorder,
      Set<Tree> tracedCalls) {
    this.routine = routine;
    this.probe = probe;
    this.survey = survey;
    this.source = source;
    this.recorder = recorder;
    this.tracedCalls = tracedCalls;
    unit = routine.path.getCompilationUnit();
    call = "$" + probe.number;
    syntax = new Syntax(routine, survey);
    resultType = syntax.resultType();
  }

  void rewrite() {
    List<String> given = new ArrayList<>(probe.parameters);
    given.addAll(probe.captured);
    final String opening = " unfold.recorder.Call " + call + " = new unfold.recorder.Call("
        + probe.number + (routine.hasThis() ? ", this, " : ", null, ") + array(given) + "); try { ";
    final String closing = " } catch (java.lang.Throwable $e) { $.threw($e); throw $e; }"
        .concat(" finally { $.leave(); } ").replace("$", call);
    Locals locals = new Locals();
    for (String name : probe.parameters) {
      locals = locals.with(name);
    }
    Tree body = routine.body();
    if (body instanceof BlockTree) {
      rewriteBlock((BlockTree) body, opening, locals);
      source.insert(end(body) - 1, closing);
    } else if (resultType.getKind() == TypeKind.VOID) {
      before(body, "{" + opening + report(body, body, true, locals) + "; ");
      after(body, "; " + call + ".result();" + closing + "}");
    } else {
      before(body, "{" + opening + report(body, body, true, locals) + "; " + resultVariable());
      String ending = giveBack((ExpressionTree) body);
      after(body, ";" + ending + closing + "}");
    }
  }

  private void rewriteBlock(BlockTree body, String opening, Locals locals) {
    int start = start(body) + 1;
    List<StatementTree> statements = new ArrayList<>();
    for (StatementTree statement : body.getStatements()) {
      statements.add(statement);
      if (routine.isConstructor() && statement.toString().matches("(?s)(this|super)\\(.*")) {
        start = start(statement) < start ? start : end(statement); // the compiler may have added it
        statements.clear();
      }
    }
    source.insert(start, opening);
    if (resultType.getKind() != TypeKind.VOID) {
      new Statements(this).rewriteAll(statements, locals);
      return;
    }
    // Java refuses code that cannot be reached, but takes any `if` to let control through.
    Tree last = statements.isEmpty() ? null : statements.get(statements.size() - 1);
    boolean mayStop = last != null && !(last instanceof VariableTree || last instanceof ClassTree);
    new Statements(this).rewriteAll(statements.subList(0, statements.size() - (mayStop ? 1 : 0)),
        locals);
    if (mayStop) {
      before(last, "if (true) ");
      new Statements(this).scan(last, locals);
      locals.pass(last);
    }
    Site site = new Site(lineAt(end(body) - 1), false, false, locals.steadyIn(null));
    source.insert(end(body) - 1, " " + report(site) + "; " + call + ".result();");
  }

  void rewriteReturn(ReturnTree tree) {
    if (tree.getExpression() == null) {
      before(tree, call + ".result(); ");
      return;
    }
    source.replace(start(tree), "return", "{ " + resultVariable());
    after(tree, giveBack(tree.getExpression()) + " }");
  }

  private String resultVariable() {
    return resultType + " " + call + "r = ";
  }

  private String giveBack(ExpressionTree value) {
    return " $.result(#, $r); return $r;".replace("$", call).replace("#", numberOf(value));
  }

  /** Code for the number of the expression, or of the side of a conditional that was taken. */
  private String numberOf(ExpressionTree expression) {
    if (!Syntax.holds(expression, tracedCalls::contains)) {
      return syntax.recalls(expression) ? "" + recorder.declareExpression("R", probe.number) : "0";
    }
    if (expression instanceof ParenthesizedTree) {
      return numberOf(((ParenthesizedTree) expression).getExpression());
    }
    if (expression instanceof ConditionalExpressionTree) {
      ConditionalExpressionTree choice = (ConditionalExpressionTree) expression;
      // A pattern's variables would not get through a call.
      if (!Syntax.holds(choice.getCondition(), tree -> tree.getKind() == Tree.Kind.INSTANCE_OF)) {
        before(choice.getCondition(), " " + call + ".chose(");
        after(choice.getCondition(), ")");
        return "(" + call + ".nextChoice() ? " + numberOf(choice.getTrueExpression()) + " : "
            + numberOf(choice.getFalseExpression()) + ")";
      }
    }
    String text = source.text().substring(start(expression), end(expression));
    return "" + recorder.declareExpression("X", Log.quoted(text.replaceAll("\\s*\\R\\s*", " ")));
  }

  /** Code by which the call says that it is at a statement, and about to run the given part. */
  String report(Tree statement, Tree part, boolean isStep, Locals locals) {
    int line = lineAt(start(statement));
    return report(new Site(line, line != lineAt(end(part) - 1), isStep, locals.steadyIn(part)));
  }

  private String report(Site site) {
    recorder.sites.add(site);
    String values = recorder.options.wantsLocals ? array(site.locals) : "null";
    return call + ".at(" + (recorder.sites.size() - 1) + ", " + values + ")";
  }

  private static String array(List<String> names) {
    return "new java.lang.Object[] {" + String.join(", ", names) + "}";
  }

  /** The line of the routine's name, below any annotations. */
  int definedAt() {
    Tree tree = routine.path.getLeaf();
    Tree type = tree instanceof MethodTree ? ((MethodTree) tree).getReturnType() : null;
    return lineAt(start(type == null ? tree : type));
  }

  private int lineAt(int place) {
    return source.base + (int) unit.getLineMap().getLineNumber(place);
  }

  void before(Tree tree, String code) {
    source.insert(start(tree), code);
  }

  void after(Tree tree, String code) {
    source.insert(end(tree), code);
  }

  int start(Tree tree) {
    return (int) survey.trees.getSourcePositions().getStartPosition(unit, tree);
  }

  private int end(Tree tree) {
    return (int) survey.trees.getSourcePositions().getEndPosition(unit, tree);
  }
}
