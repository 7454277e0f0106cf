package levelwright.formula.binding;

import java.util.List;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.syntax.Traits;

/** A formula that has been read and its names found. If it has mistakes, its expression is never computed. */
public record BoundFormula(
        String name,
        SourceLocation location,
        String text,
        Expression expression,
        List<NameReference> references,
        List<Symbol> symbols,
        Traits traits,
        List<FormulaProblem> problems) {
    static BoundFormula bind(
            String name, SourceLocation location, String text, NameResolver resolver, CostBudget budget) {
        try {
            if (!budget.spend(text.length())) {
                throw new SyntaxException(0, text.length(), budget.refusal());
            }
            Parser parser = new Parser(text, resolver);
            Expression expression = parser.formula();
            List<NameReference> references = parser.references();
            NameResolver.Resolved resolved = resolver.resolve(location, references);
            return new BoundFormula(
                    name,
                    location,
                    text,
                    expression,
                    references,
                    resolved.symbols(),
                    parser.traits(),
                    resolved.problems());
        } catch (SyntaxException e) {
            return new BoundFormula(
                    name,
                    location,
                    text,
                    new Expression.Constant(0),
                    List.of(),
                    List.of(),
                    Traits.NONE,
                    List.of(e.at(location)));
        }
    }
}
