package levelwright.ui.settings;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import levelwright.model.About;
import levelwright.model.Catalogue;
import levelwright.model.ListParameter;
import levelwright.model.Names;
import levelwright.model.Parameter;
import levelwright.model.Scalar;

/** The words typed into "Find a setting". A setting must hold them all, in its name, id, group or help. */
record Search(List<String> words) {
    static Search of(String text) {
        return new Search(Pattern.compile("\\s+")
                .splitAsStream(Names.fold(text))
                .filter(word -> !word.isEmpty())
                .toList());
    }

    boolean finds(Parameter parameter) {
        About about = parameter.about();
        String text = Names.fold(
                String.join(" ", about.label(), about.id(), about.group().title(), about.help()));
        return words.stream().allMatch(text::contains)
                || (parameter instanceof ListParameter list
                        && (list.fields().stream().anyMatch(this::finds)
                                || list.catalogue().forms().stream().anyMatch(this::finds)));
    }

    boolean finds(String name) {
        return words.stream().allMatch(Names.fold(name)::contains);
    }

    boolean finds(Catalogue.Form form) {
        String text = Names.fold(String.join(
                " ",
                form.title(),
                form.name(),
                form.section(),
                form.fields().stream().map(Scalar::label).collect(joining(" "))));
        return words.stream().allMatch(text::contains);
    }
}
