package levelwright.rulesets.custom.formula;

import java.util.List;

/** A formula that has been read and its names found. If it has mistakes, its expression is never computed. */
record Definition(
        String name,
        Place place,
        String text,
        Expression expression,
        List<Reference> references,
        List<Symbol> symbols,
        int steps,
        boolean usesPrevious,
        List<Mistake> mistakes) {
    static Definition read(String name, Place place, String text, Resolver resolver, Budget budget) {
        try {
            if (!budget.spend(text.length())) {
                throw new TextException(0, text.length(), budget.refusal());
            }
            Parser parser = new Parser(text);
            Expression expression = parser.formula();
            List<Reference> references = parser.references();
            Resolver.Resolved resolved = resolver.resolve(place, references);
            return new Definition(
                    name,
                    place,
                    text,
                    expression,
                    references,
                    resolved.symbols(),
                    parser.steps(),
                    parser.usesPrevious(),
                    resolved.mistakes());
        } catch (TextException e) {
            return new Definition(
                    name,
                    place,
                    text,
                    new Expression.Constant(0),
                    List.of(),
                    List.of(),
                    0,
                    false,
                    List.of(e.at(place)));
        }
    }
}
