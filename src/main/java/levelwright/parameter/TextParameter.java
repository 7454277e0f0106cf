package levelwright.parameter;

import levelwright.core.Names;

/** A name or another short text of the user's, kept exactly as given. It may be empty only if it starts so. */
public record TextParameter(ParameterInfo info, String initial) implements Scalar {
    private static final int LONGEST = 1000;

    @Override
    public Value defaultValue() {
        return new Value.Text(initial);
    }

    @Override
    public void check(Value value) {
        String text = text(value);
        if ((text.isBlank() && !initial.isEmpty()) || text.length() > LONGEST) {
            throw invalid("the " + Names.fold(label()) + (text.isBlank() ? " is empty" : " is too long"));
        }
    }

    @Override
    public String legalValues() {
        return (initial.isEmpty() ? "up to " : "1 to ") + LONGEST + " characters";
    }
}
