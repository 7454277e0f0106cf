package levelwright.games.nwn.text;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import levelwright.core.BadInputException;
import levelwright.files.PatchableText;

/** Follows the calls of a module's scripts, to find which give XP. It reads no conditions, so any call counts as made. */
public final class CallGraph {
    /** The game's usual OnDeath script. */
    public static final String STOCK_DEATH = "nw_c2_default7";

    private static final Set<String> GIVES_XP = Set.of("GiveXPToCreature", "SetXP");

    /** The one of the game's own that runs the usual one. */
    private static final String STOCK_FORWARDER = "x2_def_ondeath";
    /** The game's own OnDeath scripts, which a module need not hold. None gives XP. */
    private static final Set<String> STOCK = Set.of(STOCK_DEATH, STOCK_FORWARDER, "nw_ch_ac7", "nw_s3_balordeth");

    private record Defined(String script, ScriptOutline.Function function) {}

    private final Function<String, Optional<byte[]>> sources;
    private final Map<String, Optional<ScriptOutline>> outlines = new HashMap<>();

    /** {@code sources} gives a script's source by its resref, if the module has it. */
    public CallGraph(Function<String, Optional<byte[]>> sources) {
        this.sources = sources;
    }

    /** Empty text stands for no script, which gives nothing. */
    public DeathScript follow(String script) {
        List<String> run = new ArrayList<>(script.isEmpty() ? List.of() : List.of(script));
        Set<String> reached = new LinkedHashSet<>();
        List<String> payers = new ArrayList<>();
        boolean known = true;
        for (int next = 0; next < run.size(); next++) {
            String each = run.get(next);
            known &= outline(each).isPresent() || STOCK.contains(each);
            List<String> stock = each.equals(STOCK_FORWARDER) ? List.of(STOCK_DEATH) : List.of();
            Collection<String> further = outline(each).isPresent() ? walkMain(each, reached, payers) : stock;
            further.stream().filter(name -> !run.contains(name)).toList().forEach(run::add);
        }
        return new DeathScript(
                known || !payers.isEmpty(),
                payers.stream().findFirst(),
                run.stream().skip(1).toList(),
                reached);
    }

    /** Returns the scripts that it runs, and adds to the other two. */
    private Set<String> walkMain(String script, Set<String> reached, List<String> payers) {
        Map<String, Defined> functions = new HashMap<>();
        breadthFirst(script, file -> {
            ScriptOutline outline = outline(file).orElse(new ScriptOutline(List.of(), Map.of()));
            reached.add(file);
            outline.functions().forEach((name, function) -> functions.putIfAbsent(name, new Defined(file, function)));
            return outline.includes();
        });
        Set<String> runs = new LinkedHashSet<>();
        breadthFirst("main", name -> {
            Defined defined = functions.get(name);
            if (defined == null) {
                return Set.of();
            }
            if (!Collections.disjoint(defined.function().calls(), GIVES_XP)) {
                payers.add(defined.script());
            }
            runs.addAll(defined.function().runs());
            return defined.function().calls();
        });
        return runs;
    }

    private static void breadthFirst(String start, Function<String, Collection<String>> visit) {
        Set<String> seen = new HashSet<>(Set.of(start));
        for (Deque<String> waiting = new ArrayDeque<>(seen); !waiting.isEmpty(); ) {
            visit.apply(waiting.remove()).stream().filter(seen::add).forEach(waiting::add);
        }
    }

    private Optional<ScriptOutline> outline(String script) {
        return outlines.computeIfAbsent(script, name -> {
            try {
                return sources.apply(name).map(bytes -> ScriptOutline.of(new PatchableText(bytes).text()));
            } catch (BadInputException e) {
                // The import has named it already, and a script without a source counts as unknown.
                return Optional.empty();
            }
        });
    }
}
