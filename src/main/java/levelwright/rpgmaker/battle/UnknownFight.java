package levelwright.rpgmaker.battle;

import levelwright.core.Names;
import levelwright.rpgmaker.data.Skill;

/** The fight cannot be played, because of a formula. Its result is then unknown, and never 0. */
public final class UnknownFight extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int skillId;
    private final boolean ofItem;

    public UnknownFight(Skill skill, String cause) {
        super(
                "The formula of " + Names.quote(skill.title()) + " cannot be followed, since " + cause,
                null,
                false,
                false);
        skillId = skill.id();
        ofItem = skill.isItem();
    }

    /** A sentence without its full stop. */
    public String cause() {
        return String.valueOf(getMessage());
    }

    public int skillId() {
        return skillId;
    }

    public boolean isOfItem() {
        return ofItem;
    }
}
