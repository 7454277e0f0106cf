package levelwright.formula.syntax;

import static levelwright.core.Names.fold;

import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;

/** One use of a name in a text. */
public record NameReference(String name, int from, int to, Use use) {
    public enum Use {
        THIS_ROW,
        ROW_ABOVE,
        LOOKUP
    }

    public String key() {
        return fold(name);
    }

    public FormulaProblem problem(SourceLocation location, String message) {
        return new FormulaProblem(location, from, to, message);
    }
}
