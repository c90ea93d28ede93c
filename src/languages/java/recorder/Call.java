package unfold.recorder;

/** A call of a traced routine. The probes use its public part. */
public final class Call {
  /** Stands for the result of a routine that has none. */
  static final Object NOTHING = new Object();
  static Recorder recorder;

  final Probe probe;
  final Object self;
  /** The arguments, then the locals that it captures. */
  final Object[] given;
  Call parent;
  int strand;
  int depth;
  Site site;
  Object[] locals;
  int returnLine;
  int expression;
  Object value = NOTHING;
  Throwable error;
  private long choices;
  private int choiceCount;

  /** Begins the call. */
  public Call(int number, Object self, Object[] given) {
    this.probe = recorder.probes.get(number);
    this.self = self;
    this.given = given;
    recorder.enter(this);
  }

  /** Says where the call is. Returns true, so that it can stand in a condition. */
  public boolean at(int number, Object[] values) {
    site = recorder.sites.get(number);
    locals = values;
    choices = 0;
    choiceCount = 0;
    if (site.isStep && recorder.options.wantsLines) {
      recorder.step(this);
    }
    return true;
  }

  /** Keeps the outcome of a condition in a returned expression. */
  public boolean chose(boolean outcome) {
    choices |= (outcome ? 1L : 0L) << choiceCount++;
    return outcome;
  }

  /** Gives those outcomes back, in their order. */
  public boolean nextChoice() {
    boolean outcome = (choices & 1) != 0;
    choices >>>= 1;
    return outcome;
  }

  /** The call is about to return nothing. */
  public void result() {
    result(0, NOTHING);
  }

  /** The call is about to return the value of an expression, whose number may be 0. */
  public void result(int number, Object result) {
    returnLine = site.line;
    expression = number;
    value = result;
  }

  /** An exception is leaving the call. */
  public void threw(Throwable thrown) {
    error = thrown;
  }

  /** Ends the call. */
  public void leave() {
    recorder.leave(this);
  }
}
