package levelwright.model;

/** Lets a designer overrule one cell with a number of their own. */
public interface HandSetting {
    boolean isSet(Values values, CellReference cell);

    Values set(Values values, CellReference cell, Rational number);

    Values clear(Values values, CellReference cell);
}
