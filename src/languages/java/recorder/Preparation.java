package unfold.recorder;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TaskEvent;
import com.sun.source.util.TaskListener;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Checks the program as it was written, then compiles it with probes. */
final class Preparation {
  private Preparation() {}

  /** Returns the binary name of the class to start. */
  static String prepare(Workshop workshop, Recorder recorder) throws IOException, Refusal {
    Options options = recorder.options;
    if (!options.call.isEmpty()) {
      JavacTask task = workshop.task();
      CompilationUnitTree unit = task.parse().iterator().next();
      workshop.check();
      OneCall.add(options.call, unit, Trees.instance(task).getSourcePositions(), workshop.main);
    }
    Survey survey = analyse(workshop);
    if (!options.isPlain) {
      addProbes(survey, workshop, recorder);
    }
    final String start = startOf(survey, workshop, options);
    workshop.task().generate();
    try {
      workshop.check();
    } catch (Refusal refusal) {
      throw new Refusal("I", refusal.getMessage());
    }
    return start;
  }

  private static Survey analyse(Workshop workshop) throws IOException, Refusal {
    JavacTask task = workshop.task();
    List<CompilationUnitTree> units = new ArrayList<>();
    task.addTaskListener(new TaskListener() {
      @Override
      public void finished(TaskEvent event) {
        if (event.getKind() == TaskEvent.Kind.PARSE) {
          units.add(event.getCompilationUnit());
        }
      }
    });
    Tree home = task.parse().iterator().next().getPackageName();
    workshop.check();
    workshop.home = home == null ? "" : home.toString();
    task.analyze();
    workshop.check();
    Survey survey = new Survey(task);
    for (CompilationUnitTree unit : units) {
      survey.scan(unit, null);
    }
    return survey;
  }

  private static void addProbes(Survey survey, Workshop workshop, Recorder recorder) {
    Options options = recorder.options;
    CallGraph graph = new CallGraph(survey);
    Map<Routine, List<Routine>> cycles = graph.cycles();
    Set<Routine> asked = new HashSet<>(survey.routines);
    asked.removeIf(routine -> !routine.isAmong(options.functions));
    // To name a recursive routine is to leave the other recursive ones out.
    Set<Routine> chosen =
        new HashSet<>(Collections.disjoint(asked, cycles.keySet()) ? cycles.keySet() : asked);
    asked.addAll(options.wantsLoops ? graph.withLoops() : List.of());
    chosen.addAll(asked);
    Set<Tree> tracedCalls = new HashSet<>(graph.targets.keySet());
    tracedCalls.removeIf(call -> Collections.disjoint(graph.targets.get(call), chosen));
    for (Routine routine : survey.routines) {
      recorder.log.emit(0, "D", routine.name, routine.fullName());
      if (!chosen.contains(routine)) {
        continue;
      }
      List<Routine> cycle = cycles.getOrDefault(routine, List.of(routine));
      Probe probe = new Probe(recorder.probes.size(), routine, cycle, survey, graph, options);
      recorder.probes.add(probe);
      Source source = workshop.sourceOf(routine.path.getCompilationUnit().getSourceFile());
      Rewriter rewriter = new Rewriter(routine, probe, survey, source, recorder, tracedCalls);
      recorder.declareFile(source);
      boolean isSure = graph.surelyRecursive.contains(routine) || asked.contains(routine);
      List<Object> fields = new ArrayList<>(List.of("F", routine.name, rewriter.definedAt(),
          survey.routines.indexOf(cycle.get(0)), isSure ? "sure" : "suspected"));
      fields.addAll(probe.parameters);
      recorder.log.emit(0, fields.toArray());
      recorder.log.emit(0, "P", "this", String.join("\t", routine.parameters()));
      rewriter.rewrite();
    }
    recorder.log.emit(0, "V", String.join("\t", survey.variables));
  }

  /** Of several classes with a main, the one that the file is named after, or else the first. */
  private static String startOf(Survey survey, Workshop workshop, Options options) throws Refusal {
    String wanted = options.call.isEmpty() ? "main" : OneCall.METHOD;
    String start = null;
    for (Routine routine : survey.routines) {
      if (routine.name.equals(wanted) && !routine.isLambda()
          && workshop.sourceOf(routine.path.getCompilationUnit().getSourceFile()) == workshop.main
          && (start == null || options.source.endsWith(routine.owner.getSimpleName() + ".java"))) {
        start = survey.elements.getBinaryName(routine.owner).toString();
      }
    }
    if (start == null) {
      throw new Refusal("M", "");
    }
    return start;
  }
}
