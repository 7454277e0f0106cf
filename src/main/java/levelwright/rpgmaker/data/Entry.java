package levelwright.rpgmaker.data;

/** A row of the database, or a map. */
public interface Entry {
    int id();

    /** As the project has it, which may be empty. */
    String name();

    /** Its name, or else its number. */
    default String title() {
        return name().isBlank() ? "No. " + id() : name();
    }
}
