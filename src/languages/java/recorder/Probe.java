package unfold.recorder;

import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;

/** What to record of a traced routine. */
final class Probe {
  private static final List<String> IMPURE = List.of("random", "nanoTime", "currentTimeMillis");

  final int number;
  final List<String> parameters = new ArrayList<>();
  /** The locals that it captures, which it hands over after its parameters. */
  final List<String> captured = new ArrayList<>();
  /** The fields that it uses, itself or through helpers, each with its class's binary name. */
  final Map<String, String> fields = new LinkedHashMap<>();
  /** The fields that are shown even if they hold only a number or a string. */
  final Set<String> alwaysShown = new HashSet<>();
  boolean seesMore;
  List<String> firstState;

  Probe(int number, Routine routine, List<Routine> cycle, Survey survey, CallGraph graph,
      Options options) {
    this.number = number;
    if (routine.hasThis() && !routine.isLambda() && !routine.isConstructor()
        && goesElsewhere(cycle, graph)) {
      parameters.add("this");
    }
    parameters.addAll(routine.parameters());
    parameters.removeAll(options.hidden);

    List<Routine> users = new ArrayList<>(List.of(routine));
    users.addAll(graph.reaches.get(routine));
    for (Routine user : users) {
      for (VariableElement variable : user.uses) {
        if (survey.routines.stream().noneMatch(lambda -> lambda.element == variable)) {
          add(variable, user, routine, survey, graph);
        }
      }
      for (TreePath call : user.calls) {
        seesMore |= call.getLeaf() instanceof MethodInvocationTree
            && IMPURE.contains(survey.trees.getElement(call).getSimpleName().toString());
      }
    }
    for (TypeElement owner : survey.classes) {
      for (Element member : owner.getEnclosedElements()) {
        String name = member.getSimpleName().toString();
        if (member.getKind() == ElementKind.FIELD && options.watched.contains(name)
            && isInside(routine, owner, graph)) {
          fields.put(name, survey.elements.getBinaryName(owner).toString());
          alwaysShown.add(name);
        }
      }
    }
  }

  private void add(
      VariableElement variable, Routine user, Routine routine, Survey survey, CallGraph graph) {
    String name = variable.getSimpleName().toString();
    if (variable.getKind() != ElementKind.FIELD) {
      if (user == routine && !captured.contains(name)) {
        captured.add(name);
      }
      seesMore |= !routine.uses.contains(variable) && !routine.declares.contains(variable);
      return;
    }
    TypeElement owner = (TypeElement) variable.getEnclosingElement();
    boolean isStatic = variable.getModifiers().contains(Modifier.STATIC);
    if (!survey.classes.contains(owner)) {
      seesMore |= name.equals("in");
    } else if (!isInside(routine, owner, graph)) {
      seesMore |= isStatic; // to read it might set its class up too early
    } else if (isStatic || !parameters.contains("this") && !user.isConstructor()) {
      fields.put(name, survey.elements.getBinaryName(owner).toString());
      if (user.assigns.contains(variable)) {
        alwaysShown.add(name);
      }
    }
  }

  private static boolean isInside(Routine routine, TypeElement owner, CallGraph graph) {
    for (Element outer = routine.owner; outer != null; outer = outer.getEnclosingElement()) {
      if (outer instanceof TypeElement && graph.isKindOf(outer.asType(), owner.asType())) {
        return true;
      }
    }
    return false;
  }

  /** Whether the recursion goes to another object, as in left.height(). */
  private static boolean goesElsewhere(List<Routine> cycle, CallGraph graph) {
    for (Routine member : cycle) {
      for (TreePath call : member.calls) {
        Tree receiver = CallGraph.receiverOf(call.getLeaf());
        if (!Collections.disjoint(graph.targets.get(call.getLeaf()), cycle)
            && (receiver != null && !Survey.isThis(receiver) || member.name.equals("toString"))) {
          return true;
        }
      }
    }
    return false;
  }
}
