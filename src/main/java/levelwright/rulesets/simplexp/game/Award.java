package levelwright.rulesets.simplexp.game;

/** What one player gets for one kill, under any {@link AwardRule}. */
public interface Award {
    int xp();

    /** The victim's challenge rating. */
    float cr();

    /** Nothing, for a reason that is one sentence. */
    record Unpaid(float cr, String reason) implements Award {
        @Override
        public int xp() {
            return 0;
        }
    }

    /** The rule gives no answer for this kill. That may be the builder's {@code mistake}. Totals count it as 0. */
    record Unknown(float cr, String reason, boolean mistake) implements Award {
        @Override
        public int xp() {
            return 0;
        }
    }
}
