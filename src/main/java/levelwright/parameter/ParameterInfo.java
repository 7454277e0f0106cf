package levelwright.parameter;

/**
 * What every kind of parameter declares. The id is in users' files and scripts, and never changes.
 *
 * @param optional it is left out of a file while it has its default, which therefore never changes. No search varies it
 */
public record ParameterInfo(String id, String label, Group group, Origin origin, String help, boolean optional) {
    public ParameterInfo(String id, String label, Group group, Origin origin, String help) {
        this(id, label, group, origin, help, false);
    }

    public ParameterInfo in(Group other) {
        return new ParameterInfo(id, label, other, origin, help, optional);
    }

    public ParameterInfo asOptional() {
        return new ParameterInfo(id, label, group, origin, help, true);
    }

    public boolean isInternal() {
        return group.equals(Group.INTERNAL);
    }
}
