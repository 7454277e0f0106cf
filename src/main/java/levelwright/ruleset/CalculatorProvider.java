package levelwright.ruleset;

import java.util.List;

/** Offers calculators that fill in a setting. */
public interface CalculatorProvider extends Capability {
    List<Calculator> calculators();

    static List<Calculator> calculatorsOf(Ruleset ruleset) {
        return ruleset.capability(CalculatorProvider.class)
                .map(CalculatorProvider::calculators)
                .orElse(List.of());
    }
}
