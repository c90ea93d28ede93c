package unfold.recorder;

/** Why the program cannot run, as an event of the log. */
final class Refusal extends Exception {
  private static final long serialVersionUID = 1;

  final String event;

  Refusal(String event, String message) {
    super(message);
    this.event = event;
  }
}
