package levelwright.reports;

import java.util.List;
import java.util.stream.Stream;
import levelwright.core.Names;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.parameter.Value;
import levelwright.parameter.Values;
import levelwright.ruleset.Settings;
import levelwright.ruleset.View;
import levelwright.table.Cell;
import levelwright.table.Column;
import levelwright.table.Format;
import levelwright.table.Shading;
import levelwright.table.Table;

/** A preset's settings, as the tables at the end of a report. */
record SettingsTables(Settings settings) {
    List<Report.Part> parts() {
        Stream<Report.Part> lists = settings.ruleset().lists().stream()
                .filter(list -> !list.initial().isEmpty()
                        || !settings.values().entries(list).isEmpty())
                .map(list -> list instanceof CatalogueList fixed ? catalogue(fixed) : entries(list));
        return Stream.concat(Stream.of(Report.Part.plain("settings", "Settings", scalars())), lists)
                .toList();
    }

    /** Every setting but the lists, with whose number it is. */
    private Table scalars() {
        Values values = settings.values();
        List<Table.Row> rows = settings.ruleset().parameters().stream()
                .filter(Scalar.class::isInstance)
                .map(Scalar.class::cast)
                .map(parameter -> new Table.Row(
                        parameter.id(),
                        List.of(
                                words(parameter.label()),
                                value(parameter, values),
                                words(
                                        parameter instanceof NumberParameter number
                                                ? number.meaningOf(values.get(number))
                                                        .orElse(number.unit())
                                                : ""),
                                words(parameter.info().group().title()),
                                words(parameter.info().origin().label()))))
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

    /** In the shape that an import reads back. */
    private Report.Part entries(ListParameter list) {
        List<Scalar> fields = list.fields().stream()
                .skip(1)
                .filter(field -> !field.info().isInternal())
                .toList();
        List<Column> columns = fields.stream()
                .map(field -> new Column(
                        field.id(), field.label(), "", field instanceof NumberParameter ? Format.EXACT : Format.TEXT))
                .toList();
        List<Table.Row> rows = settings.values().entries(list).stream()
                .map(entry -> new Table.Row(
                        ListParameter.nameOf(entry),
                        fields.stream().map(field -> value(field, entry)).toList()))
                .toList();
        boolean alsoAView = Names.find(list.id(), settings.views(), View::id).isPresent();
        return Report.Part.plain(
                alsoAView ? list.id() + " list" : list.id(),
                list.label(),
                new Table(text("name", "Name"), columns, rows, Shading.NONE));
    }

    /** Its entries differ in their fields, so each field takes a row. */
    private Report.Part catalogue(CatalogueList list) {
        List<Table.Row> rows = settings.values().entries(list).stream()
                .flatMap(entry -> list.catalogue().definition(entry).fields().stream()
                        .map(field -> new Table.Row(
                                list.id() + "." + ListParameter.nameOf(entry) + "." + field.id(),
                                list.title(entry),
                                List.of(words(field.label()), value(field, entry)))))
                .toList();
        return Report.Part.plain(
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
                : words(parameter.brief(values.get(parameter)));
    }

    private static Cell words(String text) {
        return Cell.of(text, List::of);
    }

    private static Column text(String id, String label) {
        return new Column(id, label, "", Format.TEXT);
    }
}
