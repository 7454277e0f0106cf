package levelwright.rpgmaker.data;

import java.util.List;

/**
 * The enemies of one fight.
 *
 * @param isScripted a battle event of its own does more than talk, which we do not follow
 */
public record Troop(int id, String name, List<Member> members, boolean isScripted) implements Entry {
    /** A hidden one takes no part until an event shows it. */
    public record Member(Enemy enemy, boolean isHidden) {}

    /** Those who are there from the start. */
    public List<Enemy> enemies() {
        return members.stream()
                .filter(member -> !member.isHidden())
                .map(Member::enemy)
                .toList();
    }
}
