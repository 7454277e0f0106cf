package levelwright.dist;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Compiles the stylesheets to JavaFX's binary form, without the rules for controls that Levelwright does not use. Matching those rules takes a fifth of the
 * launch time. {@code ShippedThemeTest} checks that the window looks the same without them.
 */
public final class Themes {
    private static final Pattern UNUSED = Pattern.compile(
            "\\.(default-color|split-menu-button|tree-|spinner|notification|custom-color|date-picker|combo-box|titled-pane|progress-indicator|message|tool-bar|"
                    + "chart|card|pagination|toggle-switch|calendar|color-p|tile|ring-progress|modal-|html-editor|bb-code|title-\\d|elevated-|breadcrumbs|accordion|bg-|border-|"
                    + "floating|classic|input-group|password-field|.*-legend-symbol|(stacked-)?bar-chart|large|rounded|outlined|success|danger|warning|striped|"
                    + "font-icon|axis|button-(outlined|icon|circle)|progress-slider|caption-menu-item|alert|interactive|alt-icon|edge-to-edge|no-header|no-arrow|align-|"
                    + "text-(caption|small|bold|normal|lighter|italic|oblique|underlined|strikethrough|muted|subtle|on-emphasis|input-dialog|field-table-cell))|"
                    + "\\.tab(-pane)?:(left|right|bottom)");
    private static final Pattern RULE = Pattern.compile("([^{}]+)(\\{[^{}]*})");

    private Themes() {}

    /** {@code root} is the top of the jar, or of a folder that is laid out like it. */
    public static void prepare(Path root, Path work) throws IOException {
        Path own = root.resolve("levelwright/ui/theme/workbench.css");
        compile(Files.readString(own), own.resolveSibling("workbench.bss"), work);
        Path themes = root.resolve("atlantafx/base/theme");
        for (String name : List.of("primer-light", "primer-dark")) {
            String rules = RULE.matcher(
                            Files.readString(themes.resolve(name + ".css")).replaceAll("(?s)/\\*.*?\\*/", ""))
                    .results()
                    .map(rule -> {
                        String kept = Stream.of(rule.group(1).split(",", -1))
                                .filter(Themes::keeps)
                                .collect(joining(","));
                        return kept.isEmpty() ? "" : kept + rule.group(2);
                    })
                    .collect(joining());
            compile(rules, themes.resolve(name + ".bss"), work);
        }
    }

    public static boolean keeps(String selector) {
        return !UNUSED.matcher(selector).find();
    }

    private static void compile(String rules, Path target, Path work) throws IOException {
        Path binary = work.resolve("styles.bss");
        javafx.css.Stylesheet.convertToBinary(
                Files.writeString(work.resolve("styles.css"), rules).toFile(), binary.toFile());
        Files.copy(binary, target, StandardCopyOption.REPLACE_EXISTING);
    }
}
