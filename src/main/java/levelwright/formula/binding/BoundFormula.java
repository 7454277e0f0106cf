package levelwright.formula.binding;

import java.util.ArrayList;
import java.util.List;
import levelwright.formula.CostBudget;
import levelwright.formula.FormulaProblem;
import levelwright.formula.SourceLocation;
import levelwright.formula.function.Calculation;
import levelwright.formula.function.ExpressionCompiler;
import levelwright.formula.syntax.Expression;
import levelwright.formula.syntax.NameReference;
import levelwright.formula.syntax.Parser;
import levelwright.formula.syntax.SyntaxException;
import levelwright.formula.syntax.Traits;

/** A formula that has been read and compiled, and its names found. If it has mistakes, it is never computed. */
public record BoundFormula(
        String name,
        SourceLocation location,
        String text,
        Expression expression,
        Calculation calculation,
        List<NameReference> references,
        List<Symbol> symbols,
        Traits traits,
        List<FormulaProblem> problems) {
    /** Whether it is one name, one cell, or one MEAN, CHANCE or PERCENTILE, with nothing around it. */
    public boolean isBare() {
        return expression instanceof Expression.Name
                || expression instanceof Expression.Cells
                || (expression instanceof Expression.Call call
                        && call.function().summarisesRolls());
    }

    static BoundFormula bind(
            String name, SourceLocation location, String text, NameResolver resolver, CostBudget budget) {
        List<FormulaProblem> problems = new ArrayList<>();
        try {
            Parser parser = Parser.charging(budget, text, resolver);
            Expression expression = parser.formula();
            List<NameReference> references = parser.references();
            List<Symbol> symbols = resolver.resolve(location, references, problems);
            Calculation compiled = ExpressionCompiler.compile(expression);

            return new BoundFormula(
                    name, location, text, expression, compiled, references, symbols, parser.traits(), problems);
        } catch (SyntaxException e) {
            problems.add(e.at(location));
            return new BoundFormula(
                    name,
                    location,
                    text,
                    new Expression.Constant(0),
                    (frame, row) -> 0,
                    List.of(),
                    List.of(),
                    Traits.NONE,
                    problems);
        }
    }
}
