package levelwright.rpgmaker.data;

import java.util.List;

/** Someone who may be in the party. {@code equips} has the id of the gear in each slot, or 0. */
public record Actor(
        int id,
        String name,
        ActorClass actorClass,
        int firstLevel,
        int maxLevel,
        List<Integer> equips,
        List<Trait> traits)
        implements Entry {}
