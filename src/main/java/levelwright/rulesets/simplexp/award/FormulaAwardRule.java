package levelwright.rulesets.simplexp.award;

import java.util.Arrays;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import levelwright.formula.evaluation.RecentPrograms;
import levelwright.parameter.Values;
import levelwright.rulesets.simplexp.game.Award;
import levelwright.rulesets.simplexp.game.AwardRule;
import levelwright.rulesets.simplexp.game.Player;
import levelwright.rulesets.simplexp.game.Victim;

/** Pays by the preset's formula {@code award}. Any thread may use it. */
final class FormulaAwardRule implements AwardRule {
    /** One party's row in a batch that was computed. */
    private record Known(BiFunction<Integer, Integer, Award> batch, int row, Map<Float, Integer> columns) {}

    private final AwardProgram program;
    private final Map<List<Double>, List<Known>> byParty = new ConcurrentHashMap<>();

    FormulaAwardRule(Values values, RecentPrograms recent) {
        program = new AwardProgram(values, recent);
    }

    @Override
    public String title() {
        return "Your formula";
    }

    @Override
    public Function<Victim, Award> pay(Recipient recipient) {
        Optional<String> absent = recipient.whyAbsent();
        if (absent.isPresent()) {
            return victim -> new Award.Unpaid(victim.cr(), absent.get());
        }
        List<Double> party = arguments(recipient);
        List<Known> rows = rowsOf(party);
        return victim -> find(rows, victim.cr())
                .orElseGet(() ->
                        program.compute(List.of(party), List.of(victim.cr())).apply(0, 0));
    }

    @Override
    public boolean prepares() {
        return true;
    }

    @Override
    public void prepare(Supplier<List<Recipient>> recipients, double[] ratings) {
        List<Float> wanted = Arrays.stream(ratings)
                .mapToObj(cr -> (float) cr)
                .distinct()
                .limit(AwardProgram.MAX_KILLS)
                .toList();
        if (wanted.isEmpty()) {
            return;
        }
        List<List<Double>> parties = recipients.get().stream()
                .map(FormulaAwardRule::arguments)
                .distinct()
                .filter(party -> rowsOf(party).stream()
                        .noneMatch(known -> known.columns().keySet().containsAll(wanted)))
                .toList();
        Map<Float, Integer> columns =
                IntStream.range(0, wanted.size()).boxed().collect(Collectors.toMap(wanted::get, Function.identity()));
        int each = AwardProgram.MAX_KILLS / wanted.size();
        for (int from = 0; from < parties.size(); from += each) {
            List<List<Double>> some = parties.subList(from, Math.min(parties.size(), from + each));
            BiFunction<Integer, Integer, Award> batch = program.compute(some, wanted);
            for (int row = 0; row < some.size(); row++) {
                rowsOf(some.get(row)).add(new Known(batch, row, columns));
            }
        }
    }

    private List<Known> rowsOf(List<Double> party) {
        return byParty.computeIfAbsent(party, first -> new CopyOnWriteArrayList<>());
    }

    private static Optional<Award> find(List<Known> rows, float cr) {
        for (Known known : rows) {
            Integer column = known.columns().get(cr);
            if (column != null) {
                return Optional.of(known.batch().apply(known.row(), column));
            }
        }
        return Optional.empty();
    }

    /** In the order of {@link AwardFormula#PARTY}. */
    private static List<Double> arguments(Recipient recipient) {
        List<Player> present = recipient.present();
        IntSummaryStatistics levels = present.stream().mapToInt(Player::level).summaryStatistics();
        return DoubleStream.of(
                        recipient.player().level(),
                        present.size(),
                        levels.getAverage(),
                        levels.getMax(),
                        levels.getMin(),
                        present.stream().mapToInt(Player::henchmen).sum(),
                        present.stream().mapToInt(Player::associates).sum())
                .boxed()
                .toList();
    }
}
