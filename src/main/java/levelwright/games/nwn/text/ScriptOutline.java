package levelwright.games.nwn.text;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import levelwright.core.Names;

/**
 * What one script includes, and what each of its functions calls.
 *
 * @param functions by name
 */
record ScriptOutline(List<String> includes, Map<String, Function> functions) {
    /** {@code runs} are the scripts that it names in a call of ExecuteScript. */
    record Function(Set<String> calls, Set<String> runs) {}

    static ScriptOutline of(String text) {
        List<String> includes = new ArrayList<>();
        Map<String, Function> functions = new HashMap<>();
        ScriptLexer lexer = new ScriptLexer(text);
        Function current = new Function(new LinkedHashSet<>(), new LinkedHashSet<>());
        String declared = "";
        String previous = "";
        int braces = 0;
        int brackets = 0;
        for (ScriptLexer.Token token = lexer.next(); !token.isEnd(); token = lexer.next()) {
            switch (token.text()) {
                case "include" -> {
                    if (previous.equals("#")) {
                        scriptName(lexer.peek()).ifPresent(includes::add);
                    }
                }
                case "(" -> {
                    if (braces > 0) {
                        current.calls().add(previous);
                        if (previous.equals("ExecuteScript")) {
                            scriptName(lexer.peek()).ifPresent(current.runs()::add);
                        }
                    } else if (brackets == 0) {
                        declared = previous;
                    }
                    brackets++;
                }
                case ")" -> brackets = Math.max(0, brackets - 1);
                case "{" -> {
                    if (braces == 0) {
                        current = new Function(new LinkedHashSet<>(), new LinkedHashSet<>());
                        functions.put(previous.equals(")") ? declared : "", current);
                    }
                    braces++;
                }
                case "}" -> braces = Math.max(0, braces - 1);
                default -> {}
            }
            previous = token.text();
        }
        return new ScriptOutline(includes, functions);
    }

    private static Optional<String> scriptName(ScriptLexer.Token token) {
        return token.text().matches("\"[^\"]+\"")
                ? Optional.of(Names.fold(token.text().substring(1, token.text().length() - 1)))
                : Optional.empty();
    }
}
