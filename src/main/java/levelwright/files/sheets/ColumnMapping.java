package levelwright.files.sheets;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.NumberParameter;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.HeaderSynonyms;

/**
 * Which of a sheet's columns fills which of a list's fields.
 *
 * @param fields one for each column of the sheet
 */
public record ColumnMapping(Sheet sheet, ListParameter list, int header, List<Optional<Scalar>> fields)
        implements HeadedSheet {

    /** The sheet and list whose names fit best. Where two lists fit alike, the one that is more fully covered wins. */
    public static ColumnMapping best(List<Sheet> sheets, Ruleset ruleset, List<ListParameter> lists) {
        return sheets.stream()
                .flatMap(sheet -> lists.stream().map(list -> of(sheet, ruleset, list)))
                .max(byFit())
                .orElseThrow();
    }

    public static Comparator<ColumnMapping> byFit() {
        return Comparator.comparingLong(ColumnMapping::named)
                .thenComparing(mapping -> !mapping.list().info().optional())
                // "name, value" fits several lists, and means sliders.
                .thenComparing(mapping -> mapping.list()
                        .sliderList()
                        .filter(sliders -> mapping.filled().contains(sliders.field()))
                        .isPresent())
                .thenComparingLong(mapping -> -mapping.list().fields().stream()
                        .filter(field -> !field.info().optional())
                        .count());
    }

    /** Finds the header under any title. With none, the columns are taken in the order of the list's fields. */
    public static ColumnMapping of(Sheet sheet, Ruleset ruleset, ListParameter list) {
        Map<String, Scalar> names = fieldsByHeading(ruleset, list);
        int width = sheet.width();
        return IntStream.range(0, Math.min(Sheet.MAX_ABOVE_HEADER, sheet.lines().size()))
                .mapToObj(index -> byHeadings(sheet, list, index, width, names))
                // A lone "Monster" beside numbers is a row of data.
                .filter(mapping -> mapping.filled().stream().anyMatch(field -> !field.equals(ListParameter.NAME)))
                .max(Comparator.comparingLong(ColumnMapping::named))
                .orElseGet(() -> inOrder(sheet, list, -1));
    }

    /** With the header at a given index among the sheet's lines, or with none at −1. */
    public static ColumnMapping at(Sheet sheet, Ruleset ruleset, ListParameter list, int header) {
        ColumnMapping named = byHeadings(sheet, list, header, sheet.width(), fieldsByHeading(ruleset, list));
        return named.filled().size() > 1 ? named : inOrder(sheet, list, header);
    }

    private static ColumnMapping byHeadings(
            Sheet sheet, ListParameter list, int header, int width, Map<String, Scalar> names) {
        IntFunction<Optional<Scalar>> field =
                column -> Optional.ofNullable(names.get(HeaderRow.normalised(sheet.heading(header, column))));
        return new ColumnMapping(
                sheet, list, header, IntStream.range(0, width).mapToObj(field).toList());
    }

    private static ColumnMapping inOrder(Sheet sheet, ListParameter list, int header) {
        List<Optional<Scalar>> fields = new ArrayList<>(Collections.nCopies(sheet.width(), Optional.empty()));
        for (int column = 0; column < Math.min(fields.size(), list.fields().size()); column++) {
            fields.set(
                    column,
                    Optional.of(list.fields().get(column))
                            .filter(field -> !field.info().optional()));
        }
        return new ColumnMapping(sheet, list, header, fields);
    }

    private static Map<String, Scalar> fieldsByHeading(Ruleset ruleset, ListParameter list) {
        Map<String, Scalar> names = new HashMap<>();
        ruleset.capability(HeaderSynonyms.class)
                .map(HeaderSynonyms::fieldByHeader)
                .orElse(Map.of())
                .forEach((name, id) -> Names.<Scalar>find(id, list.fields(), Scalar::id)
                        .ifPresent(field -> names.put(HeaderRow.normalised(name), field)));
        Stream.of(list.noun(), list.id(), list.noun() + " name")
                .forEach(name -> names.put(HeaderRow.normalised(name), ListParameter.NAME));
        list.fields()
                .forEach(field -> Stream.of(field.label(), field.id())
                        .forEach(name -> names.put(HeaderRow.normalised(name), field)));
        return names;
    }

    public ColumnMapping with(int column, Optional<Scalar> field) {
        List<Optional<Scalar>> changed = new ArrayList<>(fields);
        changed.replaceAll(other -> other.equals(field) ? Optional.empty() : other);
        changed.set(column, field);
        return new ColumnMapping(sheet, list, header, changed);
    }

    /** A problem for each column whose field an earlier one fills. */
    List<String> clashes() {
        return IntStream.range(0, fields.size())
                .filter(column -> fields.get(column).isPresent() && fields.indexOf(fields.get(column)) < column)
                .mapToObj(column -> "columns " + Sheet.letter(fields.indexOf(fields.get(column))) + " and "
                        + Sheet.letter(column) + " both fill "
                        + fields.get(column).orElseThrow().label() + "; keep one")
                .toList();
    }

    /** A reader of the rows, which has noted the columns that fill no field. */
    TableReader reader() {
        List<Integer> numbers = sheet.columns(column -> fields.get(column).orElse(null) instanceof NumberParameter);
        TableReader reader =
                new TableReader(sheet, header, fields.indexOf(Optional.<Scalar>of(ListParameter.NAME)), numbers);
        reader.noteUnused(column -> fields.get(column).isPresent());
        return reader;
    }

    /** The fields that a column fills. */
    List<Scalar> filled() {
        return fields.stream().flatMap(Optional::stream).toList();
    }

    /** Whether two or more headings, and at least half of them, name fields of the list. */
    public boolean fitsWell() {
        return named() > 1 && named() * 2 >= sheet.lines().get(header).filledCells();
    }

    /** The problem with a row that runs past the header. */
    Optional<String> mismatch(Sheet.SheetRow line) {
        try {
            sheet.checkFit(header, line, column -> fields.get(column).isPresent());
            return Optional.empty();
        } catch (BadInputException e) {
            return Optional.of(e.reason());
        }
    }

    private long named() {
        return header < 0 ? 0 : filled().stream().distinct().count();
    }
}
