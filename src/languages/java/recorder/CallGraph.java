package unfold.recorder;

import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds which routines may call each other. */
final class CallGraph {
  /** The routines that each call may run. */
  final Map<Tree, List<Routine>> targets = new HashMap<>();
  final Map<Routine, Set<Routine>> reaches = new HashMap<>();
  final Set<Routine> surelyRecursive = new HashSet<>();
  private final Survey survey;

  CallGraph(Survey survey) {
    this.survey = survey;
    Map<Routine, List<Routine>> possible = new HashMap<>();
    Map<Routine, List<Routine>> sure = new HashMap<>();
    for (Routine caller : survey.routines) {
      possible.put(caller, new ArrayList<>());
      sure.put(caller, new ArrayList<>());
      for (TreePath call : caller.calls) {
        List<Routine> found = targetsOf(call);
        targets.put(call.getLeaf(), found);
        possible.get(caller).addAll(found);
        if (found.size() == 1 && found.get(0).element == survey.trees.getElement(call)) {
          sure.get(caller).addAll(found);
        }
      }
    }
    for (Routine routine : survey.routines) {
      reaches.put(routine, reachable(routine, possible));
      if (reachable(routine, sure).contains(routine)) {
        surelyRecursive.add(routine);
      }
    }
  }

  /** What stands before the dot of a call, or null. */
  static Tree receiverOf(Tree call) {
    if (call instanceof MemberReferenceTree) {
      return ((MemberReferenceTree) call).getQualifierExpression();
    }
    Tree method = call instanceof MethodInvocationTree
        ? ((MethodInvocationTree) call).getMethodSelect() : call;
    return method instanceof MemberSelectTree ? ((MemberSelectTree) method).getExpression() : null;
  }

  /** Those that are one or more steps away. */
  private static Set<Routine> reachable(Routine start, Map<Routine, List<Routine>> edges) {
    Set<Routine> reached = new LinkedHashSet<>();
    List<Routine> waiting = new ArrayList<>(List.of(start));
    for (int next = 0; next < waiting.size(); next++) {
      for (Routine callee : edges.get(waiting.get(next))) {
        if (reached.add(callee)) {
          waiting.add(callee);
        }
      }
    }
    return reached;
  }

  private List<Routine> targetsOf(TreePath call) {
    Element method = survey.trees.getElement(call);
    boolean isJoined = call.getParentPath().getLeaf().getKind() == Tree.Kind.PLUS;
    TypeMirror type = survey.trees.getTypeMirror(call);
    List<Routine> found = new ArrayList<>();
    for (Routine routine : survey.routines) {
      if (method instanceof ExecutableElement && runs(call, (ExecutableElement) method, routine)
          || isJoined && routine.name.equals("toString") && type.getKind() == TypeKind.DECLARED
              && isKindOf(routine.owner.asType(), type)) {
        found.add(routine);
      }
    }
    return found;
  }

  private boolean runs(TreePath call, ExecutableElement method, Routine routine) {
    if (routine.isLambda()) {
      return method.getModifiers().contains(Modifier.ABSTRACT)
          && isKindOf(survey.trees.getTypeMirror(routine.path),
              method.getEnclosingElement().asType());
    }
    Tree receiver = receiverOf(call.getLeaf());
    boolean dispatches = !(call.getLeaf() instanceof NewClassTree)
        && !(Survey.isThis(receiver) && receiver.toString().equals("super"));
    return routine.element == method || dispatches
        && survey.elements.overrides((ExecutableElement) routine.element, method, routine.owner);
  }

  boolean isKindOf(TypeMirror type, TypeMirror general) {
    return survey.types.isSubtype(survey.types.erasure(type), survey.types.erasure(general));
  }

  /** The routines that may recurse, each with its cycle. */
  Map<Routine, List<Routine>> cycles() {
    Map<Routine, List<Routine>> cycles = new LinkedHashMap<>();
    for (Routine routine : survey.routines) {
      if (reaches.get(routine).contains(routine) && !cycles.containsKey(routine)) {
        List<Routine> cycle = cycleOf(routine);
        cycle.forEach(member -> cycles.put(member, cycle));
      }
    }
    return cycles;
  }

  /** Those to show beside a recursion: see ProgramRequest::loops. */
  List<Routine> withLoops() {
    List<Routine> looping = new ArrayList<>(survey.routines);
    looping.removeIf(routine -> !routine.loops);
    List<Routine> printing = new ArrayList<>(looping);
    printing.removeIf(
        each -> !each.prints() && reaches.get(each).stream().noneMatch(Routine::prints));
    looping.removeIf(routine -> routine.name.equals("main"));
    if (!Collections.disjoint(printing, looping)) {
      printing.retainAll(looping);
    }
    return printing.isEmpty() && cycles().isEmpty() ? looping : printing;
  }

  /** With every override, since those hold the base cases. */
  private List<Routine> cycleOf(Routine routine) {
    Set<Routine> cycle = new LinkedHashSet<>(reaches.get(routine));
    cycle.removeIf(other -> !reaches.get(other).contains(routine));
    Set<Routine> whole = new LinkedHashSet<>(cycle);
    for (Routine member : cycle) {
      for (TreePath call : member.calls) {
        List<Routine> overrides = targets.get(call.getLeaf());
        if (!Collections.disjoint(overrides, cycle)) {
          overrides.stream().filter(each -> !each.isLambda()).forEach(whole::add);
        }
      }
    }
    return new ArrayList<>(whole);
  }
}
