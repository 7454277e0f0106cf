package levelwright.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import levelwright.analysis.Change;
import levelwright.analysis.Comparison;
import levelwright.analysis.Side;
import levelwright.analysis.ViewCharts;
import levelwright.analysis.checks.Bands;
import levelwright.model.Cell;
import levelwright.model.Chart;
import levelwright.model.Column;
import levelwright.model.Format;
import levelwright.model.GridParameter;
import levelwright.model.ListParameter;
import levelwright.model.Notice;
import levelwright.model.NumberParameter;
import levelwright.model.Preset;
import levelwright.model.Results;
import levelwright.model.Scalar;
import levelwright.model.Shading;
import levelwright.model.Table;
import levelwright.model.Value;
import levelwright.model.Values;
import levelwright.model.View;

/** What a report holds, whether it is written as a page or as a workbook. */
public record Report(Preset preset, Side side, Optional<Side> baseline) {
    /** One table, with the words and charts that go with it. */
    public record Part(String id, String title, String summary, Table table, Supplier<List<Chart>> charts) {
        public static Part plain(String id, String title, Table table) {
            return new Part(id, title, "", table, List::of);
        }
    }

    public static Report of(Preset preset, Optional<Preset> baseline) {
        return new Report(preset, Side.of(preset), baseline.map(Side::of));
    }

    /** Every view; with a baseline, each is followed by its difference. */
    public List<Part> views() {
        Results results = side.results();
        List<Part> parts = new ArrayList<>();
        for (View view : preset.settings().views()) {
            Table table = results.table(view);
            parts.add(new Part(
                    view.id(),
                    view.heading().title(),
                    (table.subject().isEmpty() ? "" : table.subject() + ". ")
                            + view.heading().summary(),
                    table,
                    () -> Bands.of(
                            ViewCharts.of(
                                    results,
                                    view,
                                    ViewCharts.start(results, view),
                                    baseline.stream().toList(),
                                    preset.overlays()),
                            preset.checks(),
                            results)));
            baseline.ifPresent(other -> parts.add(new Part(
                    view.id() + " change",
                    view.heading().title() + ": the change",
                    side.name() + " minus " + other.name() + ".",
                    Change.DIFFERENCE.between(other.results(), results, view),
                    List::of)));
        }
        return parts;
    }

    public Optional<Comparison> comparison() {
        return baseline.map(other -> new Comparison(List.of(other, side)));
    }

    public List<Notice> notices() {
        return preset.ruleset().notices(side.results(), preset.settings().views());
    }

    /** Every setting but the lists, with whose number it is. */
    public Table settings() {
        Values values = preset.settings().values();
        List<Table.Row> rows = preset.ruleset().parameters().stream()
                .filter(Scalar.class::isInstance)
                .map(Scalar.class::cast)
                .map(parameter -> new Table.Row(
                        parameter.id(),
                        List.of(
                                words(parameter.label()),
                                value(parameter, values),
                                words(parameter instanceof NumberParameter number ? number.unit() : ""),
                                words(parameter.about().group().title()),
                                words(parameter.about().origin().label()))))
                .toList();
        return new Table(
                text("parameter", "Id"),
                List.of(
                        text("setting", "Setting"),
                        new Column("value", "Value", "", Format.EXACT),
                        text("unit", "Unit"),
                        text("group", "Group"),
                        text("origin", "The default is")),
                rows,
                Shading.NONE);
    }

    /** Each list, in the shape that an import reads back. */
    public List<Part> lists() {
        return preset.ruleset().lists().stream()
                .filter(list -> !list.initial().isEmpty()
                        || !preset.settings().values().entries(list).isEmpty())
                .map(list -> {
                    List<Scalar> fields = list.fields().subList(1, list.fields().size());
                    if (list.kind() == ListParameter.Kind.CATALOGUE) {
                        return catalogue(list);
                    }
                    return Part.plain(
                            side.results().has(list.id()) ? list.id() + " list" : list.id(),
                            list.label(),
                            new Table(
                                    text("name", "Name"),
                                    fields.stream()
                                            .map(field -> new Column(
                                                    field.id(),
                                                    field.label(),
                                                    "",
                                                    field instanceof NumberParameter ? Format.EXACT : Format.TEXT))
                                            .toList(),
                                    preset.settings().values().entries(list).stream()
                                            .map(entry -> new Table.Row(
                                                    ListParameter.nameOf(entry),
                                                    fields.stream()
                                                            .map(field -> value(field, entry))
                                                            .toList()))
                                            .toList(),
                                    Shading.NONE));
                })
                .toList();
    }

    /** Its entries differ in their fields, so each field takes a row. */
    private Part catalogue(ListParameter list) {
        List<Table.Row> rows = preset.settings().values().entries(list).stream()
                .flatMap(entry -> list.catalogue().form(entry).fields().stream()
                        .map(field -> new Table.Row(
                                list.id() + "." + ListParameter.nameOf(entry) + "." + field.id(),
                                list.title(entry),
                                List.of(words(field.label()), value(field, entry)))))
                .toList();
        return Part.plain(
                list.id() + " settings",
                list.label(),
                new Table(
                        text("parameter", list.label()),
                        List.of(text("setting", "Setting"), new Column("value", "Value", "", Format.EXACT)),
                        rows,
                        Shading.NONE));
    }

    private static Cell value(Scalar parameter, Values values) {
        return values.get(parameter) instanceof Value.Amount amount
                ? Cell.of(amount.number().toDouble(), List::of)
                : words(
                        parameter instanceof GridParameter
                                ? parameter.show(values.get(parameter))
                                : values.text(parameter));
    }

    private static Cell words(String text) {
        return Cell.of(text, List::of);
    }

    private static Column text(String id, String label) {
        return new Column(id, label, "", Format.TEXT);
    }
}
