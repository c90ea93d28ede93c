package unfold.recorder;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Turns what the probes report into events. */
final class Recorder {
  private static final int MOST_PAUSES = 100_000;
  private static final int FULL_CALLS = 20_000;
  private static final int LINES_OF_A_FILE = 10_000_000;
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  final Options options;
  final Log log;
  final Values values;
  final List<Probe> probes = new ArrayList<>();
  final List<Site> sites = new ArrayList<>();
  private final Fields fields;
  private final ThreadLocal<Call> innermost = new ThreadLocal<>();
  private final Map<String, Integer> bases = new HashMap<>();
  private int expressions;
  private int strands;
  private int pauses;
  private int untracedQuestions;
  private long calls;
  private long printed;
  private Object[] printer;

  Recorder(Options options, Log log, ClassLoader loader) {
    this.options = options;
    this.log = log;
    values = new Values(loader);
    fields = new Fields(loader);
    bases.put(options.source.getFileName().toString(), 0);
  }

  void declareFile(Source source) {
    String name = source.path.getFileName().toString();
    if (!bases.containsKey(name)) {
      source.base = bases.size() * LINES_OF_A_FILE;
      bases.put(name, source.base);
      log.emit(0, "S", Log.quoted(name), Log.quoted(source.text()));
    }
  }

  int declareExpression(String kind, Object field) {
    log.emit(0, kind, field);
    return ++expressions;
  }

  synchronized void enter(Call call) {
    Call parent = innermost.get();
    call.parent = parent;
    call.depth = parent == null ? 1 : parent.depth + 1;
    call.strand = parent == null ? ++strands : parent.strand;
    if (call.depth > options.depth) {
      log.emit(call.strand, "d");
      throw new StackOverflowError();
    }
    if (++calls > options.calls) {
      log.emit(call.strand, "s", "calls");
      Runtime.getRuntime().halt(1);
    }
    if (calls == FULL_CALLS) {
      values.shrink();
    }
    int line = lineOf(parent, 1);
    if (parent == null) {
      log.emit(0, "b", call.strand);
    } else {
      pause("pause", parent, line);
    }
    Probe probe = call.probe;
    StringBuilder rest = new StringBuilder(isInNewState(call) || probe.seesMore ? "m" : "");
    List<Object> arguments = Arrays.asList(call.given).subList(0, probe.parameters.size());
    for (String value : values.written(arguments)) {
      rest.append('\t').append(value);
    }
    log.emit(call.strand, "c", probe.number, line, rest);
    show("entry", call, 0, Map.of());
    innermost.set(call);
  }

  synchronized void leave(Call call) {
    innermost.set(call.parent);
    Map<String, Object> own = localsOf(call);
    for (int index = 0; !options.wantsLocals && index < call.probe.parameters.size(); index++) {
      if (values.hasParts(call.given[index])) {
        own.put(call.probe.parameters.get(index), call.given[index]);
      }
    }
    show("exit", call, call.error == null ? call.returnLine : 0, own);
    if (call.error != null) {
      log.emit(call.strand, "t", values.number(call.error), call.error.getClass().getSimpleName());
    } else {
      log.emit(call.strand, "r", call.returnLine, call.expression,
          call.value == Call.NOTHING ? "" : values.written(Arrays.asList(call.value)).get(0));
    }
  }

  synchronized void step(Call call) {
    pause("line", call, call.site.line);
  }

  synchronized void printed(int size) {
    Call call = innermost.get();
    int line = lineOf(call, 0);
    if (call != null && call.locals != printer) {
      printer = call.locals; // each run of a statement has its own
      pause("pause", call, line);
    }
    printed += size;
    log.emit(call == null ? 0 : call.strand, "o", line, size, printed);
  }

  /** The line that a call, or else the untraced code, is at. The stack is slow to ask. */
  private int lineOf(Call call, int framesToSkip) {
    if (call != null && call.site != null && !call.site.spansLines) {
      return call.site.line;
    }
    if (call == null && ++untracedQuestions > MOST_PAUSES) {
      return 0;
    }
    return WALKER.walk(frames -> frames
        .filter(frame -> values.isOwn(frame.getDeclaringClass()))
        .skip(framesToSkip)
        .findFirst()
        .filter(frame -> bases.containsKey(frame.getFileName())
            && !frame.getMethodName().equals(OneCall.METHOD))
        .map(frame -> bases.get(frame.getFileName()) + frame.getLineNumber())
        .orElse(0));
  }

  /** Whether what it uses outside itself may differ from what its first call found. */
  private boolean isInNewState(Call call) {
    Probe probe = call.probe;
    if (probe.fields.isEmpty() && probe.captured.isEmpty()) {
      return false;
    }
    List<String> state = values.written(new ArrayList<>(fields.outerOf(call).values()));
    probe.firstState = probe.firstState == null ? state : probe.firstState;
    String all = String.join("", state);
    return !state.equals(probe.firstState)
        || all.contains("\"cut\":") || all.contains("{\"ref\":") || all.contains("{\"unknown\":");
  }

  private void pause(String when, Call call, int line) {
    if (options.wantsLocals && pauses < MOST_PAUSES) {
      pauses++;
      show(when, call, line, localsOf(call));
    }
  }

  private static Map<String, Object> localsOf(Call call) {
    Map<String, Object> own = new LinkedHashMap<>();
    for (int index = 0; call.locals != null && index < call.locals.length; index++) {
      own.put(call.site.locals.get(index), call.locals[index]);
    }
    return own;
  }

  private void show(String when, Call call, int line, Map<String, Object> own) {
    Map<String, Object> outer = fields.outerOf(call);
    outer.entrySet().removeIf(variable -> !values.hasParts(variable.getValue())
        && !call.probe.alwaysShown.contains(variable.getKey())
        && !options.watched.contains(variable.getKey()));
    if (!own.isEmpty() || !outer.isEmpty() || when.equals("line")) {
      List<Object> all = new ArrayList<>(own.values());
      all.addAll(outer.values());
      List<String> written = values.written(all);
      log.emit(call.strand, "v", when, line, Values.object(own.keySet(), written),
          Values.object(outer.keySet(), written.subList(own.size(), all.size())));
    }
  }
}
