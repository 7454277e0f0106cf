package levelwright.ui.settings.field;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import levelwright.core.Names;
import levelwright.parameter.Catalogue;
import levelwright.parameter.CatalogueList;
import levelwright.parameter.ListParameter;
import levelwright.parameter.Parameter;
import levelwright.parameter.ParameterInfo;
import levelwright.parameter.Scalar;

/** The words typed into "Find a setting". A setting must hold them all, in its name, id, group or help. */
public record SettingFilter(List<String> words) {
    public static SettingFilter of(String text) {
        return new SettingFilter(Pattern.compile("\\s+")
                .splitAsStream(Names.fold(text))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    public boolean finds(Parameter parameter) {
        ParameterInfo info = parameter.info();
        String text = Names.fold(
                String.join(" ", info.label(), info.id(), info.group().title(), info.help()));
        return words.stream().allMatch(text::contains)
                || (parameter instanceof ListParameter list
                        && (list.fields().stream().anyMatch(this::finds)
                                || (list instanceof CatalogueList fixed
                                        && fixed.catalogue().definitions().stream()
                                                .anyMatch(this::finds))));
    }

    public boolean finds(String name) {
        return words.stream().allMatch(Names.fold(name)::contains);
    }

    public boolean finds(Catalogue.EntryDefinition definition) {
        String text = Names.fold(String.join(
                " ",
                definition.title(),
                definition.name(),
                definition.section(),
                definition.fields().stream().map(Scalar::label).collect(joining(" "))));
        return words.stream().allMatch(text::contains);
    }
}
