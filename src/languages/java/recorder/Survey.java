package unfold.recorder;

import com.sun.source.tree.ArrayAccessTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** Lists a program's routines, and what each one calls and uses. */
final class Survey extends TreePathScanner<Void, Routine> {
  final Trees trees;
  final Elements elements;
  final Types types;
  final List<TypeElement> classes = new ArrayList<>();
  final List<Routine> routines = new ArrayList<>();
  final Set<String> variables = new TreeSet<>();
  private TypeElement owner;

  Survey(JavacTask task) {
    trees = Trees.instance(task);
    elements = task.getElements();
    types = task.getTypes();
  }

  /** The variable that the tree assigns to, or null. */
  static Tree assignedBy(Tree tree) {
    if (tree instanceof AssignmentTree) {
      return ((AssignmentTree) tree).getVariable();
    }
    if (tree instanceof CompoundAssignmentTree) {
      return ((CompoundAssignmentTree) tree).getVariable();
    }
    boolean steps = tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT");
    return steps ? ((UnaryTree) tree).getExpression() : null;
  }

  static boolean isThis(Tree tree) {
    return tree instanceof IdentifierTree && List.of("this", "super").contains(tree.toString());
  }

  @Override
  public Void visitClass(ClassTree tree, Routine routine) {
    final TypeElement outer = owner;
    owner = (TypeElement) trees.getElement(getCurrentPath());
    classes.add(owner);
    super.visitClass(tree, null);
    owner = outer;
    return null;
  }

  @Override
  public Void visitMethod(MethodTree tree, Routine routine) {
    long end =
        trees.getSourcePositions().getEndPosition(getCurrentPath().getCompilationUnit(), tree);
    if (tree.getBody() == null || end <= 0) {
      return null; // abstract, or written by the compiler
    }
    return super.visitMethod(tree, add(trees.getElement(getCurrentPath())));
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Routine routine) {
    TreePath holder = getCurrentPath().getParentPath();
    if (holder.getLeaf() instanceof AssignmentTree) {
      Tree variable = assignedBy(holder.getLeaf());
      while (variable instanceof ArrayAccessTree) {
        variable = ((ArrayAccessTree) variable).getExpression();
      }
      holder = new TreePath(holder, variable);
    } else if (!(holder.getLeaf() instanceof VariableTree)) {
      return super.visitLambdaExpression(tree, routine);
    }
    Element element = trees.getElement(holder);
    return super.visitLambdaExpression(tree, element == null ? routine : add(element));
  }

  private Routine add(Element element) {
    routines.add(new Routine(getCurrentPath(), owner, element));
    return routines.get(routines.size() - 1);
  }

  @Override
  public Void visitVariable(VariableTree tree, Routine routine) {
    variables.add(tree.getName().toString());
    if (routine != null) {
      routine.declares.add(trees.getElement(getCurrentPath()));
    }
    return super.visitVariable(tree, routine);
  }

  @Override
  public Void scan(Tree tree, Routine routine) {
    if (tree != null && routine != null) {
      note(new TreePath(getCurrentPath(), tree), routine);
    }
    return super.scan(tree, routine);
  }

  private void note(TreePath path, Routine routine) {
    Tree tree = path.getLeaf();
    Tree parent = path.getParentPath().getLeaf();
    if (tree instanceof MethodInvocationTree
        || tree instanceof NewClassTree
        || tree instanceof MemberReferenceTree
        || parent instanceof BinaryTree && parent.getKind() == Tree.Kind.PLUS) {
      routine.calls.add(path);
    }
    routine.loops |= tree.getKind().name().endsWith("_LOOP");
    Element element = trees.getElement(path);
    if (element == null || !(tree instanceof IdentifierTree || tree instanceof MemberSelectTree)) {
      return;
    }
    boolean isOwn = tree instanceof IdentifierTree;
    boolean isStatic = element.getModifiers().contains(Modifier.STATIC);
    boolean isMember = List.of(ElementKind.FIELD, ElementKind.METHOD).contains(element.getKind());
    routine.usesThis |= isOwn && isMember && !isStatic;
    if (element instanceof VariableElement
        && (isOwn || isStatic || isThis(((MemberSelectTree) tree).getExpression()))
        && !isThis(tree)
        && !routine.declares.contains(element)
        && element.getKind() != ElementKind.ENUM_CONSTANT
        && ((VariableElement) element).getConstantValue() == null) {
      routine.uses.add((VariableElement) element);
      if (assignedBy(parent) == tree) {
        routine.assigns.add(element);
      }
    }
  }
}
