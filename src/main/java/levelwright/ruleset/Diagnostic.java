package levelwright.ruleset;

import java.util.Optional;
import levelwright.parameter.Address;
import levelwright.table.CellReference;

/**
 * Something that a ruleset tells the designer about the current settings.
 *
 * @param id for advice, the kind by which a preset mutes it; it is in users' files, and never changes. Empty for a notice
 * @param cell a cell that shows it
 * @param field the setting or field to correct, if the cause is in one
 */
public record Diagnostic(Severity severity, String id, String text, CellReference cell, Optional<Address> field) {
    public enum Severity {
        /** The tables could mislead without it, so it is shown above them and goes with every export. */
        NOTICE,
        /** Such as the margins of sampled numbers. They go with every export. The window gives them with the cells instead. */
        DETAILS,
        /** Something odd that may be intended. It is listed with the checks, and can be muted. */
        ADVICE
    }

    public static Diagnostic notice(String text, CellReference cell) {
        return new Diagnostic(Severity.NOTICE, "", text, cell, Optional.empty());
    }

    public static Diagnostic advice(String id, String text, CellReference cell) {
        return new Diagnostic(Severity.ADVICE, id, text, cell, Optional.empty());
    }

    public Diagnostic inField(Address cause) {
        return new Diagnostic(severity, id, text, cell, Optional.of(cause));
    }
}
