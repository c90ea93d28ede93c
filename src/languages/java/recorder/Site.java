package unfold.recorder;

import java.util.List;

/** A place in a traced routine, which a call reports when it gets there. */
final class Site {
  final int line;
  /** If so, only the stack knows which line makes a call. */
  final boolean spansLines;
  /** Whether it is a step when stepping by line. */
  final boolean isStep;
  final List<String> locals;

  Site(int line, boolean spansLines, boolean isStep, List<String> locals) {
    this.line = line;
    this.spansLines = spansLines;
    this.isStep = isStep;
    this.locals = locals;
  }
}
