package unfold.recorder;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.element.Modifier;

/** For --call: puts the call in a method of its own, beside the method that it names. */
final class OneCall {
  static final String METHOD = "$call";

  private OneCall() {}

  static void add(String call, CompilationUnitTree unit, SourcePositions positions, Source source) {
    List<MethodTree> methods = new ArrayList<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitMethod(MethodTree method, Void unused) {
        methods.add(method);
        return null;
      }
    }.scan(unit, null);
    if (methods.isEmpty()) {
      return;
    }
    // Code from a judge's site leaves out the imports that the site adds.
    List<? extends Tree> first =
        unit.getImports().isEmpty() ? unit.getTypeDecls() : unit.getImports();
    source.insert((int) positions.getStartPosition(unit, first.get(0)), "import java.util.*; ");

    MethodTree named = Collections.min(methods, Comparator.comparing(each -> placeOf(each, call)));
    boolean needsObject = placeOf(named, call.strip()) == 0
        && !named.getModifiers().getFlags().contains(Modifier.STATIC);
    source.insert((int) positions.getStartPosition(unit, named), (needsObject ? "" : "static ")
        + "void " + METHOD + "() throws Throwable { " + call.replace('\n', ' ') + "; } ");
  }

  private static int placeOf(MethodTree method, String call) {
    String pattern = "\\b" + Pattern.quote(method.getName().toString()) + "\\s*\\(";
    Matcher name = Pattern.compile(pattern).matcher(call);
    return name.find() ? name.start() : call.length();
  }
}
