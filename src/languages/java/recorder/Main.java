package unfold.recorder;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.tools.ToolProvider;

/** Compiles and runs a Java program for Unfold, and records its recursive calls. */
public final class Main {
  private Main() {}

  /** What the program throws is thrown on, for Java to report as usual. */
  public static void main(String[] words) throws Throwable {
    Options options = new Options(List.of(words));
    Log log = new Log(options.log);
    Workshop workshop = new Workshop(ToolProvider.getSystemJavaCompiler(), options);
    Recorder recorder = new Recorder(options, log, workshop.loader);
    try {
      final String start = Preparation.prepare(workshop, recorder);
      Call.recorder = recorder;
      System.setOut(new PrintStream(reporting(recorder), true, StandardCharsets.UTF_8));
      Thread.currentThread().setContextClassLoader(workshop.loader);
      run(workshop.loader.loadClass(start), options);
    } catch (Refusal refusal) {
      log.emit(0, refusal.event, Log.quoted(refusal.getMessage()));
      System.exit(1);
    } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
      Throwable error = thrown.getCause();
      log.emit(0, "u", recorder.values.number(error), error.getClass().getSimpleName());
      error.setStackTrace(withoutRecorder(error));
      throw error;
    }
  }

  private static OutputStream reporting(Recorder recorder) {
    return new FileOutputStream(FileDescriptor.out) {
      @Override
      public void write(int letter) throws IOException {
        write(new byte[] {(byte) letter}, 0, 1);
      }

      @Override
      public void write(byte[] bytes, int start, int size) throws IOException {
        super.write(bytes, start, size);
        recorder.printed(size);
      }
    };
  }

  /** From Java 25, main may lack its parameter, or belong to an object. */
  private static void run(Class<?> start, Options options)
      throws ReflectiveOperationException, Refusal {
    String wanted = options.call.isEmpty() ? "main" : OneCall.METHOD;
    Method main = null;
    for (Method method : start.getDeclaredMethods()) {
      List<Class<?>> types = List.of(method.getParameterTypes());
      if (method.getName().equals(wanted)
          && (types.equals(List.of(String[].class)) || types.isEmpty() && main == null)) {
        main = method;
      }
    }
    if (main == null) {
      throw new Refusal("M", "");
    }
    Object object = null;
    if (!Modifier.isStatic(main.getModifiers())) {
      try {
        Constructor<?> constructor = start.getDeclaredConstructor();
        constructor.setAccessible(true);
        object = constructor.newInstance();
      } catch (NoSuchMethodException missing) {
        throw new Refusal("N", start.getSimpleName());
      }
    }
    main.setAccessible(true);
    main.invoke(object, Arrays.copyOf(new Object[] {options.arguments}, main.getParameterCount()));
  }

  /** Of a stack that overflowed, a few frames say as much as a thousand. */
  private static StackTraceElement[] withoutRecorder(Throwable error) {
    return Arrays.stream(error.getStackTrace())
        .filter(frame -> !frame.getClassName().matches(
            "unfold\\.recorder\\..*|(jdk\\.internal|java\\.lang)\\.reflect\\..*"))
        .limit(error instanceof StackOverflowError ? 4 : Long.MAX_VALUE)
        .toArray(StackTraceElement[]::new);
  }
}
