package levelwright.rulesets.simplexp.game.areas;

import java.util.List;

/**
 * Alike encounters in one area, or alike creatures that are placed there.
 *
 * @param encounter its name; empty for placed creatures
 * @param copies how many of it the area has
 * @param least the fewest creatures that one copy spawns; likewise {@code most}
 * @param respawnSeconds 0 if it does not keep coming back
 */
public record SpawnGroup(String encounter, int copies, int least, int most, int respawnSeconds, List<Member> members) {
    /** A creature of the list. One that is {@code unique} spawns at most once at a time. */
    public record Member(String name, double cr, boolean unique, boolean hostile) {}

    public boolean isPlaced() {
        return encounter.isEmpty();
    }

    /** The game picks the size by the party's strength. We assume the middle of the range. */
    public double usualSize() {
        return (least + most) / 2.0;
    }

    /** The kills of one member, in all copies together, if each spawns this many. We assume an even share of the list. */
    public double kills(Member member, double size) {
        double even = size / members.size();
        if (!member.hostile()) {
            return 0;
        }
        if (even <= 1) {
            return copies * even;
        }
        long unique = members.stream().filter(Member::unique).count();
        return copies * (member.unique() ? 1 : (size - (double) unique) / (double) (members.size() - unique));
    }

    public double kills(double size) {
        return members.stream().mapToDouble(member -> kills(member, size)).sum();
    }
}
