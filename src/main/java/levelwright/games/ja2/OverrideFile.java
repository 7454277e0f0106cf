package levelwright.games.ja2;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import levelwright.core.io.FileNames;
import levelwright.core.io.TextFile;
import levelwright.files.PatchableText;
import levelwright.games.ja2.text.OptionKeys;
import levelwright.games.ja2.text.OptionsIni;

/**
 * A {@code Ja2_Options.Override}, whose keys the game applies after those of the INI.
 *
 * @param values only the options for learning
 * @param warnings about its own lines
 */
record OverrideFile(String name, Map<OptionKeys.Option, OptionValue> values, List<String> warnings) {
    private static final String NAME = "Ja2_Options.Override";
    private static final OverrideFile NONE = new OverrideFile(NAME, Map.of(), List.of());

    static boolean isOne(Path file) {
        return FileNames.endsIn(file, "override");
    }

    /** The one in an INI's folder, in any letter case. It has no values if there is none. */
    static OverrideFile beside(Path ini, Optional<Charset> encoding) {
        Path folder = ini.toAbsolutePath().getParent();
        if (folder == null || isOne(ini)) {
            return NONE;
        }
        try (Stream<Path> files = Files.list(folder)) {
            return files.filter(file ->
                            String.valueOf(file.getFileName()).equalsIgnoreCase(NAME) && Files.isRegularFile(file))
                    .sorted()
                    .findFirst()
                    .map(file -> read(file, encoding))
                    .orElse(NONE);
        } catch (IOException | UncheckedIOException e) {
            return new OverrideFile(
                    NAME,
                    Map.of(),
                    List.of("The file's folder cannot be listed, so any " + NAME + " in it was not read"));
        }
    }

    private static OverrideFile read(Path file, Optional<Charset> encoding) {
        String name = String.valueOf(file.getFileName());
        return TextFile.read(file, bytes -> {
            OptionsIni ini = new OptionsIni(PatchableText.inUtf8(bytes, encoding));
            Map<OptionKeys.Option, OptionValue> values = new LinkedHashMap<>();
            OptionKeys.ALL.forEach(option -> OptionValue.of(option, ini).ifPresent(value -> values.put(option, value)));
            List<String> warnings = new ArrayList<>(ini.problems());
            values.values().forEach(value -> value.warning().ifPresent(warnings::add));
            warnings.replaceAll(warning -> name + ", " + warning);
            return new OverrideFile(name, values, warnings);
        });
    }

    /** The start of a message that lists what it sets. */
    String describe() {
        return name + " is beside this file, and the game applies it last. It sets "
                + values.values().stream()
                        .map(value ->
                                value.entry().key() + " = " + value.entry().value())
                        .collect(Collectors.joining(", "));
    }
}
