package unfold.recorder;

import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardLocation;

/** Compiles a file, and those beside it that it needs, into memory. */
final class Workshop extends ForwardingJavaFileManager<JavaFileManager> {
  final Source main;
  final ClassLoader loader = new Loader();
  /** The main file's package, whose other files lie beside it whatever the folder is called. */
  String home = "";
  private final JavaCompiler compiler;
  private final Path folder;
  private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
  private final Map<Path, Source> sources = new HashMap<>();
  private final Map<Source, String> names = new HashMap<>();
  private final Map<String, ByteArrayOutputStream> classes = new HashMap<>();

  Workshop(JavaCompiler compiler, Options options) {
    super(compiler.getStandardFileManager(null, null, null));
    this.compiler = compiler;
    folder = options.home;
    main = new Source(options.source, options.content);
    sources.put(main.path, main);
  }

  /** A new run of the compiler, which sees all the edits so far. */
  JavacTask task() {
    for (Source source : sources.values()) {
      source.applyEdits();
    }
    List<String> options = List.of("-proc:none", "-Xlint:none", "-XDstringConcat=inline");
    return (JavacTask) compiler.getTask(null, this, diagnostics, options, null, List.of(main));
  }

  /** Throws the compiler's own messages, if it has found errors. */
  void check() throws Refusal {
    StringBuilder errors = new StringBuilder();
    for (Diagnostic<?> diagnostic : diagnostics.getDiagnostics()) {
      if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
        errors.append(diagnostic).append('\n');
      }
    }
    if (errors.length() > 0) {
      throw new Refusal("E", errors.toString());
    }
  }

  Source sourceOf(JavaFileObject file) {
    return sources.get(Path.of(file.getName()));
  }

  @Override
  public boolean hasLocation(Location location) {
    return location == StandardLocation.SOURCE_PATH || super.hasLocation(location);
  }

  @Override
  public Iterable<JavaFileObject> list(
      Location location, String packageName, Set<JavaFileObject.Kind> kinds, boolean recurse)
      throws IOException {
    if (location != StandardLocation.SOURCE_PATH) {
      return super.list(location, packageName, kinds, recurse);
    }
    Path wanted = Path.of(packageName.replace('.', '/'));
    Path inside = Path.of(home.replace('.', '/')).relativize(wanted);
    File[] files = folder.resolve(inside).toFile().listFiles();
    List<JavaFileObject> found = new ArrayList<>();
    for (File file : files == null ? new File[0] : files) {
      String name = file.getName();
      boolean isMain = packageName.equals(home) && main.path.endsWith(name);
      if (name.endsWith(".java") && !name.contains("-") && !isMain) {
        Source source = sources.computeIfAbsent(file.toPath(), path -> new Source(path, path));
        String prefix = packageName.isEmpty() ? "" : packageName + ".";
        names.put(source, prefix + name.substring(0, name.length() - ".java".length()));
        found.add(source);
      }
    }
    return found;
  }

  @Override
  public String inferBinaryName(Location location, JavaFileObject file) {
    return file instanceof Source ? names.get(file) : super.inferBinaryName(location, file);
  }

  @Override
  public JavaFileObject getJavaFileForOutput(
      Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
    return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
      @Override
      public OutputStream openOutputStream() {
        return classes.compute(name, (unused, old) -> new ByteArrayOutputStream());
      }
    };
  }

  private final class Loader extends ClassLoader {
    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
      if (!classes.containsKey(name)) {
        throw new ClassNotFoundException(name);
      }
      byte[] bytes = classes.get(name).toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}
