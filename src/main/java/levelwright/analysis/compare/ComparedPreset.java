package levelwright.analysis.compare;

import java.util.ArrayList;
import java.util.List;
import levelwright.core.ProgressMonitor;
import levelwright.preset.Check;
import levelwright.preset.Preset;
import levelwright.ruleset.Evaluator;
import levelwright.ruleset.Headline;
import levelwright.ruleset.Ruleset;

/** One preset among those compared, under a name that tells it from the others. */
public record ComparedPreset(String name, Evaluator evaluator, List<Check> checks) {
    public ComparedPreset(String name, Evaluator evaluator) {
        this(name, evaluator, List.of());
    }

    public static ComparedPreset of(Preset preset, ProgressMonitor monitor) {
        return new ComparedPreset(preset.name(), new Evaluator(preset.settings(), monitor), preset.checks());
    }

    /** Its figures, to set beside another preset's. In a workbook they are those of the same cells, wherever these now lie. */
    public List<Headline> headlinesBeside(Evaluator own) {
        Evaluator aligned = evaluator.withDisplaySettingsOf(own);
        List<Headline> figures = new ArrayList<>(aligned.headlines());
        for (Headline figure : own.headlines()) {
            String view = figure.cell().view();
            if (aligned.has(view) && own.view(view).isSheet()) {
                figures.removeIf(theirs -> theirs.label().equals(figure.label()));
                own.view(view)
                        .counterpart(aligned, own)
                        .find(figure.cell())
                        .ifPresent(cell -> figures.add(figure.withContent(cell.content())));
            }
        }
        return figures;
    }

    public Ruleset ruleset() {
        return evaluator.settings().ruleset();
    }
}
