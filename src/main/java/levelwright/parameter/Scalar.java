package levelwright.parameter;

import levelwright.core.BadInputException;

/** A parameter whose value fits in one field. */
public sealed interface Scalar extends Parameter
        permits NumberParameter,
                SwitchParameter,
                ChoiceParameter,
                EntryParameter,
                TextParameter,
                FormulaParameter,
                DataTableParameter,
                SublistParameter,
                FileParameter {
    /** The legal value that this text means, or a {@link BadInputException} that says what is legal. Most kinds keep the text itself. */
    default Value parse(String text) {
        Value value = new Value.Text(text);
        check(value);
        return value;
    }

    /** The text that {@link #parse} reads back as this value. */
    default String text(Value value) {
        return ((Value.Text) value).text();
    }

    /** What is legal, in words that can follow "use". */
    String legalValues();

    /** The value as the window shows it. */
    default String show(Value value) {
        return text(value);
    }

    /** Its text, or a summary of a value that is too large to list. */
    default String brief(Value value) {
        return text(value);
    }

    default BadInputException invalid(String cause) {
        return new BadInputException(cause + "; use " + legalValues());
    }
}
