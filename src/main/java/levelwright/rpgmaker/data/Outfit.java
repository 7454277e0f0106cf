package levelwright.rpgmaker.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** An actor and the gear that it wears. */
public final class Outfit {
    private static final int WEAPON_SLOT = 1;

    /** Players mostly come by the same gear, so they share outfits and their builds, up to this many for an actor. */
    private static final int MAX_SHARED = 200;

    private final Game game;
    private final Actor actor;
    private final @Nullable Gear[] worn;
    private final Traits traits;

    /** The actor's outfits, by the ids of their gear. */
    private final Map<List<Integer>, Outfit> shared;

    private final Map<Integer, Build> builds = new ConcurrentHashMap<>(2);

    /** Gear that cannot be worn is taken off piece by piece, which may in turn change what can be worn. */
    private Outfit(
            Game game, Actor actor, @Nullable Gear[] worn, List<Trait> ofStates, Map<List<Integer>, Outfit> shared) {
        this.game = game;
        this.shared = shared;
        this.actor = actor;
        this.worn = worn;
        Traits now = traitsWith(ofStates);
        Traits atFirst;
        do {
            atFirst = now;
            for (int slot = 0; slot < worn.length; slot++) {
                Gear piece = worn[slot];
                if (piece != null && !(piece.slot() == typeOf(slot, atFirst) && allows(now, piece))) {
                    worn[slot] = null;
                    now = traitsWith(ofStates);
                }
            }
        } while (!now.equals(atFirst));
        traits = ofStates.isEmpty() ? now : traitsWith(List.of());
    }

    private Traits traitsWith(List<Trait> ofStates) {
        List<Trait> all = new ArrayList<>(ofStates);
        all.addAll(actor.traits());
        all.addAll(actor.actorClass().traits());
        for (Gear piece : gear()) {
            all.addAll(piece.traits());
        }
        return new Traits(all);
    }

    public static Outfit starting(Game game, Actor actor) {
        @Nullable Gear[] worn = new Gear[game.rules().slots()];
        Traits bare = new Outfit(game, actor, worn.clone(), List.of(), Map.of()).traits;
        for (int slot = 0; slot < Math.min(worn.length, actor.equips().size()); slot++) {
            Entries<Gear> kind = typeOf(slot, bare) == WEAPON_SLOT ? game.weapons() : game.armour();
            worn[slot] = kind.find(actor.equips().get(slot));
        }
        return new Outfit(game, actor, worn, List.of(), new ConcurrentHashMap<>());
    }

    /** What is left on under states with these traits. */
    Outfit under(List<Trait> ofStates) {
        return new Outfit(game, actor, worn.clone(), ofStates, shared);
    }

    private static int typeOf(int slot, Traits traits) {
        return slot == 1 && traits.has(Trait.DUAL_WIELD, 1) ? WEAPON_SLOT : slot + 1;
    }

    private static boolean allows(Traits traits, Gear gear) {
        return traits.has(gear.isWeapon() ? Trait.WEAPON_TYPE : Trait.ARMOUR_TYPE, gear.type())
                && !traits.has(Trait.SEAL_SLOT, gear.slot());
    }

    public Actor actor() {
        return actor;
    }

    public List<Gear> gear() {
        List<Gear> gear = new ArrayList<>();
        for (Gear piece : worn) {
            if (piece != null) {
                gear.add(piece);
            }
        }
        return gear;
    }

    /** The sum of the stats of all its gear. */
    public double worth() {
        double worth = 0;
        for (int slot = 0; slot < worn.length; slot++) {
            worth += worthIn(slot);
        }
        return worth;
    }

    /** The unlocked slot that it fits and that holds the least, or -1 if there is none. */
    public int slotFor(Gear gear) {
        if (!allows(traits, gear) || traits.has(Trait.LOCK_SLOT, gear.slot())) {
            return -1;
        }
        int slot = gear.slot() - 1;
        if (slot < 0 || slot >= worn.length || typeOf(slot, traits) != gear.slot()) {
            return -1;
        }
        boolean isSecondWeapon = gear.slot() == WEAPON_SLOT
                && worn.length > 1
                && typeOf(1, traits) == WEAPON_SLOT
                && worthIn(1) < worthIn(0);
        return isSecondWeapon ? 1 : slot;
    }

    /** What it would add to the sum of the stats. It is 0 if it cannot be worn. */
    public double gainFrom(Gear gear) {
        int slot = slotFor(gear);
        return slot < 0 ? 0 : gear.worth() - worthIn(slot);
    }

    private double worthIn(int slot) {
        Gear piece = worn[slot];
        return piece == null ? 0 : piece.worth();
    }

    /** It must fit a slot. */
    public Outfit wearing(Gear gear) {
        @Nullable Gear[] changed = worn.clone();
        changed[slotFor(gear)] = gear;
        List<Integer> ids = new ArrayList<>();
        for (Gear piece : changed) {
            ids.add(piece == null ? 0 : piece.isWeapon() ? piece.id() : -piece.id());
        }
        Outfit outfit = shared.get(ids);
        if (outfit == null) {
            outfit = new Outfit(game, actor, changed, List.of(), shared);
            if (shared.size() < MAX_SHARED) {
                shared.put(ids, outfit);
            }
        }
        return outfit;
    }

    /** A level above the actor's highest gives that one. */
    public Build at(int level) {
        return builds.computeIfAbsent(Math.min(level, actor.maxLevel()), this::build);
    }

    private Build build(int reached) {
        double[] base = new double[Stats.COUNT];
        Arrays.setAll(base, stat -> actor.actorClass().curves().get(stat).get(reached));
        return new Build(game.engine(), reached, base, gear(), traits, skillsAt(reached, List.of(), traits), this);
    }

    /** In the engine's order, which decides auto battle's ties: those that it has learned by id, and then those that traits add. */
    List<Skill> skillsAt(int level, List<Skill> alsoLearned, Traits now) {
        List<Skill> known = new ArrayList<>(alsoLearned);
        for (ActorClass.Learning learning : actor.actorClass().learnings()) {
            if (learning.level() <= level) {
                known.add(learning.skill());
            }
        }
        known.sort(Comparator.comparingInt(Skill::id));
        for (Trait added : now.of(Trait.ADD_SKILL)) {
            Optional.ofNullable(game.skills().find(added.id())).ifPresent(known::add);
        }
        BitSet seen = new BitSet();
        List<Skill> skills = new ArrayList<>();
        for (Skill skill : known) {
            if (!seen.get(skill.id())) {
                seen.set(skill.id());
                skills.add(skill);
            }
        }
        return skills;
    }
}
