package levelwright.formula.binding;

import java.util.ArrayList;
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
        List<FormulaProblem> problems = new ArrayList<>();
        try {
            Parser parser = Parser.charging(budget, text, resolver);
            Expression expression = parser.formula();
            List<NameReference> references = parser.references();
            List<Symbol> symbols = resolver.resolve(location, references, problems);
            return new BoundFormula(name, location, text, expression, references, symbols, parser.traits(), problems);
        } catch (SyntaxException e) {
            problems.add(e.at(location));
            Expression nothing = new Expression.Constant(0);
            return new BoundFormula(name, location, text, nothing, List.of(), List.of(), Traits.NONE, problems);
        }
    }
}
