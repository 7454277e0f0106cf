package levelwright.parameter;

/** What every kind of parameter declares. The id is in users' files and scripts, and never changes. */
public record ParameterInfo(String id, String label, Group group, Origin origin, String help) {
    public ParameterInfo in(Group other) {
        return new ParameterInfo(id, label, other, origin, help);
    }
}
