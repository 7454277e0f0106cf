package levelwright.rpgmaker.journey;

import java.util.List;
import java.util.Optional;
import levelwright.rpgmaker.battle.Bag;
import levelwright.rpgmaker.data.Actor;
import levelwright.rpgmaker.data.Outfit;

/** What a party wears and carries at one moment. The outfits are in the party's order. */
public record Kit(List<Outfit> outfits, Bag bag, double worth) {
    public Optional<Outfit> outfitOf(Actor actor) {
        return outfits.stream()
                .filter(outfit -> outfit.actor().id() == actor.id())
                .findFirst();
    }
}
