package levelwright.files.sheets;

import static java.util.stream.Collectors.joining;

import java.text.Normalizer;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import levelwright.core.BadInputException;
import levelwright.core.Names;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Scalar;
import levelwright.ruleset.Ruleset;
import levelwright.ruleset.capability.HeaderSynonyms;

/**
 * Which of a sheet's columns fills which of a list's fields.
 *
 * @param header the header's index among the sheet's lines; −1 if there is none
 * @param fields one for each column of the sheet
 */
public record ColumnMapping(Sheet sheet, ListParameter list, int header, List<Optional<Scalar>> fields) {
    private static final int SEARCHED = 30;
    private static final int MOST_NAMED = 20;

    public ColumnMapping {
        fields = List.copyOf(fields);
    }

    /** The sheet and list whose names fit best. Where two lists fit alike, the one that is more fully covered wins. */
    public static ColumnMapping best(List<Sheet> sheets, Ruleset ruleset, List<ListParameter> lists) {
        return sheets.stream()
                .flatMap(sheet -> lists.stream().map(list -> of(sheet, ruleset, list)))
                .max(byFit())
                .orElseThrow();
    }

    public static Comparator<ColumnMapping> byFit() {
        return Comparator.comparingLong(ColumnMapping::named)
                .thenComparingInt(mapping -> -mapping.list().fields().size());
    }

    /** Finds the header under any title. With none, the columns are taken in the order of the list's fields. */
    public static ColumnMapping of(Sheet sheet, Ruleset ruleset, ListParameter list) {
        Map<String, Scalar> names = new HashMap<>();
        ruleset.capability(HeaderSynonyms.class)
                .map(HeaderSynonyms::fieldByHeader)
                .orElse(Map.of())
                .forEach((name, id) -> Names.<Scalar>find(id, list.fields(), Scalar::id)
                        .ifPresent(field -> names.put(normalised(name), field)));
        Stream.of(list.noun(), list.id(), list.noun() + " name")
                .forEach(name -> names.put(normalised(name), ListParameter.NAME));
        list.fields()
                .forEach(field ->
                        Stream.of(field.label(), field.id()).forEach(name -> names.put(normalised(name), field)));
        int width = sheet.width();
        return IntStream.range(0, Math.min(SEARCHED, sheet.lines().size()))
                .mapToObj(index -> new ColumnMapping(
                        sheet,
                        list,
                        index,
                        IntStream.range(0, width)
                                .mapToObj(column ->
                                        Optional.ofNullable(names.get(normalised(sheet.heading(index, column)))))
                                .toList()))
                // A lone "Monster" beside numbers is a row of data.
                .filter(mapping -> mapping.fields().stream()
                        .flatMap(Optional::stream)
                        .anyMatch(field -> !field.equals(ListParameter.NAME)))
                .max(Comparator.comparingLong(ColumnMapping::named))
                .orElseGet(() -> new ColumnMapping(
                        sheet,
                        list,
                        -1,
                        IntStream.range(0, width)
                                .mapToObj(column -> column < list.fields().size()
                                        ? Optional.of(list.fields().get(column))
                                        : Optional.<Scalar>empty())
                                .toList()));
    }

    /** A header without its case, punctuation, or a unit in brackets. */
    static String normalised(String header) {
        return header.length() > 100
                ? ""
                : Names.fold(Normalizer.normalize(header, Normalizer.Form.NFKC))
                        .replaceAll("\\(.*\\)|\\[.*]|[^\\p{L}\\d]", "");
    }

    public ColumnMapping with(int column, Optional<Scalar> field) {
        return new ColumnMapping(
                sheet,
                list,
                header,
                IntStream.range(0, fields.size())
                        .mapToObj(each -> each == column
                                ? field
                                : fields.get(each).filter(other -> !field.equals(Optional.of(other))))
                        .toList());
    }

    public ColumnMapping withHeader(int index) {
        return new ColumnMapping(sheet, list, index, fields);
    }

    public List<Sheet.SheetRow> rows() {
        return sheet.under(header);
    }

    /** A column's header; empty if it has none. */
    public String heading(int column) {
        return sheet.heading(header, column);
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

    /** A note on the columns that hold something and fill no field. */
    Optional<String> leftOut() {
        String unused = IntStream.range(0, fields.size())
                .filter(column -> fields.get(column).isEmpty()
                        && rows().stream()
                                .anyMatch(line -> !line.get(column).text().isEmpty()))
                .limit(MOST_NAMED)
                .mapToObj(column -> Sheet.letter(column)
                        + (heading(column).isEmpty() ? "" : " (" + Names.quote(heading(column)) + ")"))
                .collect(joining(", "));
        return unused.isEmpty() ? Optional.empty() : Optional.of("Left out: column " + unused);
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
        return header < 0
                ? 0
                : fields.stream().flatMap(Optional::stream).distinct().count();
    }
}
