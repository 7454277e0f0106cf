package levelwright.model;

/** What every kind of parameter declares. The id is in users' files and scripts, and never changes. */
public record About(String id, String label, Group group, Origin origin, String help) {}
