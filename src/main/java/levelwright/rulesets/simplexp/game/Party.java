package levelwright.rulesets.simplexp.game;

import java.util.List;

/**
 * What the script learns about a party before it pays anyone.
 *
 * @param players those present; {@code henchmen} and {@code associates} are theirs, where such count as heads
 * @param weight the member weight, added up over the heads
 * @param highest the highest level of all players, present or not; likewise {@code lowest}
 */
public record Party(int players, int henchmen, int associates, float weight, int highest, int lowest) {
    public static Party of(Script script, List<Player> members) {
        int players = 0;
        int henchmen = 0;
        int associates = 0;
        int highest = 1;
        int lowest = Levels.HIGHEST;
        for (Player member : members) {
            highest = Math.max(highest, member.level());
            lowest = Math.min(lowest, member.level());
            if (member.isPresent(script)) {
                players++;
                henchmen += script.sharing().countHenchmen() ? member.henchmen() : 0;
                associates += script.sharing().countAssociates() ? member.associates() : 0;
            }
        }
        // One addition per head, as in the script: a product would round differently.
        float weight = 0;
        for (int head = 0; head < players + henchmen + associates; head++) {
            weight += script.sharing().memberWeight() / 100f;
        }
        return new Party(players, henchmen, associates, weight, highest, lowest);
    }

    public int heads() {
        return players + henchmen + associates;
    }

    public float divisor() {
        return Math.max(weight, 1f);
    }
}
